import { board, byId, form } from './board.ts';
import { recall, remember } from './session.ts';

const hasStarted = (): boolean => form.action.includes('&moves=');

/** Counts the seconds that the game is in view, from the first move to the win. */
export function startClock(): void {
  const clock = byId('clock');
  if (!clock) return;
  const key = `clock${new URL(form.action).search.replace(/&moves=.*/, '')}`;
  let seconds = hasStarted() ? Number(recall(key)) : 0;

  const show = (): void => {
    clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  };
  show();
  setInterval(() => {
    if (document.hidden || !hasStarted() || board.dataset.state === 'won') return;
    remember(key, String(++seconds));
    show();
  }, 1000);
}
