// The cards' flight. It comes from the difference between two positions, so it serves moves, undo, autoplay and replays.
import { type Card, DECK, rankOf } from '../../../engine/cards.ts';
import { type Game, positionOf } from '../../../engine/game.ts';
import { HOME } from '../../../engine/piles.ts';
import { cardsIn, isHome, pileOf, pilesOf } from '../../../engine/position.ts';
import { all, type ShownBoard } from './elements.ts';

const FLIGHT_MS = 210;
const LONGEST_CASCADE_MS = 1400;

const wantsMotion = (): boolean => !matchMedia('(prefers-reduced-motion: reduce)').matches;

/** Where the layout puts a card. A running animation does not change this. */
const placeOf = (card: HTMLElement): string => `${card.offsetLeft} ${card.offsetTop} ${card.style.translate}`;

/** Those in a column or cell that changes, before or after, and those that are being dragged. Measuring all would be slow. */
function cardsAffected(board: ShownBoard, game: Game): Card[] {
  const [before, after] = [board.position, positionOf(game)];
  const changed = pilesOf(after)
    .filter((pile) => pile !== HOME)
    .map((pile) => [cardsIn(before, pile), cardsIn(after, pile)] as const)
    .filter(([one, other]) => one.join() !== other.join());
  return [...new Set([...changed.flat(2), ...DECK.filter((card) => board.card(card).style.translate)])];
}

/** Makes a change that leaves `game` on the table, and flies each card from where it was seen. One in mid-flight keeps flying. */
export function animateChange(board: ShownBoard, game: Game, change: () => void): void {
  if (!wantsMotion()) return change();
  const [from, to] = [board.position, positionOf(game)];
  const depthIn = (position: typeof from, card: Card): number =>
    isHome(position, card) ? rankOf(card) : cardsIn(position, pileOf(position, card)).indexOf(card);
  const before = cardsAffected(board, game).map((card) => {
    const element = board.card(card);
    return { card, element, seen: element.getBoundingClientRect(), place: placeOf(element) };
  });
  change();

  const origin = board.table.getBoundingClientRect();
  const flights = before
    .filter(({ element, place }) => place !== placeOf(element))
    .map(({ card, element, seen }) => ({
      ...{ card, element },
      x: seen.left - origin.left - element.offsetLeft,
      y: seen.top - origin.top - element.offsetTop,
    }));
  const homeward = flights.filter(({ card }) => isHome(to, card)).sort((a, b) => a.card - b.card);
  const interval = Math.min(70, LONGEST_CASCADE_MS / homeward.length);
  for (const flight of flights) {
    const { card, element, x, y } = flight;
    const delay = Math.max(0, homeward.indexOf(flight)) * interval;
    // A card that only closes up within its column must not rise above the cards that lie on it.
    const travels = pileOf(from, card) !== pileOf(to, card) || Math.abs(x) > 1;
    const layer = 100 + depthIn(to, card);
    for (const running of element.getAnimations()) running.cancel();
    element.animate(
      {
        transform: [`translate(${x}px,${y}px)`, 'none'],
        ...(travels && { zIndex: [delay ? 10 + depthIn(from, card) : layer, layer] }),
      },
      { duration: FLIGHT_MS, delay, easing: 'cubic-bezier(.2,.7,.3,1)', fill: 'backwards' },
    );
  }
}

/** Once the last card is home, the deck opens into a wheel, turns and closes again, and `panel` appears. Any key or touch ends it. */
export function celebrate({ table }: ShownBoard, panel: HTMLElement): void {
  if (!wantsMotion()) return;
  const endTimes = document
    .getAnimations()
    .map((flight) => Number(flight.effect?.getComputedTiming().endTime));
  const landed = Math.max(0, ...endTimes.filter(Number.isFinite));
  // The touch that skips the show must not press a button that cannot be seen yet.
  const arrival = panel.animate(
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
    for (const animation of [arrival, ...wheel, ...cards.flatMap((card) => card.getAnimations())])
      animation.cancel();
  };
  for (const type of ['pointerdown', 'keydown', 'submit'])
    document.addEventListener(type, skip, { capture: true, signal: over.signal });
  wheel.at(-1)?.addEventListener('finish', () => over.abort());
}
