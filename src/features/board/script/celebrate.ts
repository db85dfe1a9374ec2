import { wantsMotion } from './animate.ts';
import { all, byId, table } from './elements.ts';

/** Once the last card is home, the deck opens into a wheel, turns and closes again. Any key or touch ends it. */
export function celebrate(): void {
  if (!wantsMotion()) return;
  const endTimes = document
    .getAnimations()
    .map((flight) => Number(flight.effect?.getComputedTiming().endTime));
  const landed = Math.max(0, ...endTimes.filter(Number.isFinite));
  // The touch that skips the show must not press a button that cannot be seen yet.
  const panel = byId('win').animate(
    { opacity: [0, 1], pointerEvents: ['none', 'auto'] },
    { delay: landed + 500, duration: 400, fill: 'backwards' },
  );

  const cards = all('.card', table);
  const radius = Math.min(table.offsetWidth, table.offsetHeight) * 0.38;
  const wheel = cards.map((card, index) => {
    const x = (table.offsetWidth - card.offsetWidth) / 2 - card.offsetLeft;
    const y = (table.offsetHeight - card.offsetHeight) / 2 - card.offsetTop;
    const inWheel = (turn: number): string =>
      `translate(${x}px,${y}px) rotate(${turn + index / cards.length}turn) translateY(${-radius}px)`;
    const atHome = (turn: number): string => `translate(0,0) rotate(${turn}turn) translateY(0)`;
    return card.animate(
      {
        transform: [atHome(0), inWheel(0), inWheel(0.35), atHome(1)],
        offset: [0, 0.25, 0.75],
        easing: ['ease-out', 'linear', 'ease-in-out'],
      },
      { delay: landed + index * 8, duration: 2600 },
    );
  });

  const over = new AbortController();
  const skip = (): void => {
    over.abort();
    for (const animation of [panel, ...wheel, ...cards.flatMap((card) => card.getAnimations())])
      animation.cancel();
  };
  for (const type of ['pointerdown', 'keydown', 'board:changed'])
    document.addEventListener(type, skip, { capture: true, signal: over.signal });
  wheel.at(-1)?.addEventListener('finish', () => over.abort());
}
