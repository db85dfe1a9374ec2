// Moves along any line, by the buttons of `Stepper` and their keys.
import { type StepName, type Steps } from '../status-view.ts';
import { setAttributes } from './elements.ts';

export interface SteppedLine {
  /** Shows the position there. */
  go(step: StepName): void;
  ends(): Omit<Steps<unknown>, 'values'>;
  onPause?(): void;
}

export interface Stepper {
  readonly step: (name: StepName) => void;
  /** For when something else has moved the board. It also pauses. */
  readonly refresh: () => void;
}

const MOVE_MS = 700;
const KEYS: Readonly<Record<string, StepName | 'toggle'>> = {
  Home: 'first',
  ArrowLeft: 'back',
  ' ': 'toggle',
  ArrowRight: 'next',
  End: 'last',
};

export function mountStepper(root: HTMLElement, line: SteppedLine): Stepper {
  let timer: number | undefined;
  /** After a click or a tap, the focus is wherever that left it, and does not claim the keys. */
  let wasPointed = false;
  const isPlaying = (): boolean => root.hasAttribute('data-playing');

  function refresh(playOn = false): void {
    const { isAtStart, isAtEnd } = line.ends();
    root
      .querySelectorAll('button[id^=go-]')
      .forEach((button, place) =>
        setAttributes(button, { 'aria-disabled': (place < 2 ? isAtStart : isAtEnd) && 'true' }),
      );
    const wasPlaying = isPlaying();
    clearTimeout(timer);
    if (root.toggleAttribute('data-playing', playOn && !isAtEnd))
      timer = window.setTimeout(() => (line.go('next'), refresh(true)), MOVE_MS);
    else if (wasPlaying) line.onPause?.();
  }

  function press(name: StepName | 'toggle'): void {
    if (name === 'toggle') return refresh(!isPlaying());
    refresh();
    line.go(name);
    refresh();
  }

  root.addEventListener('click', (event) => {
    const button = (event.target as Element).closest('button[id^=go-]');
    if (!button) return;
    event.preventDefault();
    press(button.id.replace('go-', '') as StepName | 'toggle');
  });
  document.addEventListener('pointerdown', () => (wasPointed = true));
  // It comes before the board's own listener, which has the arrows and Space only while a card has the focus.
  const onKey = (event: KeyboardEvent): void => {
    const name = KEYS[event.key];
    const target = event.target as Element;
    const isClaimed =
      !wasPointed && target.closest(name === 'toggle' ? '.table, button, input, summary' : '.table');
    if (!name) wasPointed = false;
    if (!name || isClaimed || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (target.closest('textarea, [popover]')) return;
    event.preventDefault();
    event.stopPropagation();
    if (name !== 'toggle' || !event.repeat) press(name);
  };
  document.addEventListener('keydown', onKey, { capture: true });
  // Firefox clicks a focused button when Space comes up, even if going down was prevented.
  document.addEventListener('keyup', (event) => wasPointed && event.key === ' ' && event.preventDefault());

  refresh(isPlaying());
  return { step: press, refresh: () => refresh() };
}
