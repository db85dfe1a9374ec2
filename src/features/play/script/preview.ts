import { byId, canGoTo, cardsIn, nameOf, runOf } from './board.ts';

/** How well the table shows the position that an intent will meet. */
export type Knowledge = 'exact' | 'all-but-autoplay' | 'behind';

const isColumn = (pile: string): boolean => /\d/.test(pile);

/** The card that an intent such as `6H-a` or `3-5` moves, if the markup tells. */
function cardMeant(source: string, to: string, knowledge: Knowledge): HTMLElement | undefined {
  if (source.length > 1) return byId(`card-${source}`) ?? undefined;
  if (knowledge === 'behind') return undefined;
  const cards = cardsIn(source);
  if (!isColumn(source) || !isColumn(to)) return cards.at(-1);
  if (knowledge !== 'exact') return undefined;
  const able = cards.filter((card) => canGoTo(card, to));
  return able.length > 1 ? able.find((card) => card.hasAttribute('data-usual')) : able[0];
}

/** The card movements that an intent should lead to: none if the server is sure to refuse it, or only it can tell. */
export function expectedMoves(intent: string, knowledge: Knowledge): string[] {
  const isExact = knowledge === 'exact';
  const [source = '', wanted] = intent.split('-');
  if (!wanted) return (isExact && byId(`do-${intent}`)?.dataset.preview?.split(' ')) || [];

  const card = cardMeant(source, wanted, knowledge);
  const to = wanted !== 'best' ? wanted : isExact && card?.dataset.best;
  if (!card || !to || (isExact && !canGoTo(card, to))) return [];
  // Autoplay may have taken the card since the gesture. The server passes over such a move.
  return card.closest('#stack-h') ? [] : [`${nameOf(card)}-${to}`];
}

export function showMoves(moves: readonly string[]): void {
  for (const move of moves) {
    const card = byId(`card-${move.slice(0, 2)}`);
    if (card) byId(`stack-${move.slice(3)}`)?.append(...runOf(card));
  }
}
