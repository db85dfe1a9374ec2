const FLIGHT_MS = 210;
const LONGEST_CASCADE_MS = 1400;
const RANKS = 'A23456789TJQK';

export const wantsMotion = (): boolean => !matchMedia('(prefers-reduced-motion: reduce)').matches;

const isHome = (card: HTMLElement): boolean => card.parentElement?.id === 'stack-h';

const rankOf = (card: HTMLElement): number => RANKS.indexOf(card.dataset.card?.[0] ?? '');

/** Where the layout puts a card. A running animation does not change this. */
const placeOf = (card: HTMLElement): string => `${card.offsetLeft} ${card.offsetTop} ${card.style.translate}`;

/**
 * Makes a change to the table and flies each card from where it was seen to where it now lies. A card whose
 * place is the same is left alone, so one in mid-flight keeps flying.
 */
export function animateChange(table: HTMLElement, change: () => void): void {
  if (!wantsMotion()) return change();
  const cards = (): HTMLElement[] => [...table.querySelectorAll<HTMLElement>('.card')];
  const before = new Map(
    cards().map((card, depth) => [
      card.id,
      { seen: card.getBoundingClientRect(), place: placeOf(card), stack: card.parentElement?.id, depth },
    ]),
  );
  change();

  const origin = table.getBoundingClientRect();
  const flights = cards().flatMap((card, depth) => {
    const was = before.get(card.id);
    if (!was || was.place === placeOf(card)) return [];
    const x = was.seen.left - origin.left - card.offsetLeft;
    const y = was.seen.top - origin.top - card.offsetTop;
    // A card that only closes up within its column must not rise above the cards that lie on it.
    const travels = was.stack !== card.parentElement?.id || Math.abs(x) > 1;
    return [
      {
        card,
        x,
        y,
        travels,
        fromLayer: 10 + was.depth,
        toLayer: 100 + (isHome(card) ? rankOf(card) : depth),
      },
    ];
  });

  const homeward = flights.filter(({ card }) => isHome(card)).sort((a, b) => a.toLayer - b.toLayer);
  const interval = Math.min(70, LONGEST_CASCADE_MS / homeward.length);
  for (const flight of flights) {
    const { card, x, y, travels, fromLayer, toLayer } = flight;
    const delay = Math.max(0, homeward.indexOf(flight)) * interval;
    for (const running of card.getAnimations()) running.cancel();
    card.animate(
      {
        transform: [`translate(${x}px,${y}px)`, 'none'],
        ...(travels && { zIndex: [delay ? fromLayer : toLayer, toLayer] }),
      },
      { duration: FLIGHT_MS, delay, easing: 'cubic-bezier(.2,.7,.3,1)', fill: 'backwards' },
    );
  }
}
