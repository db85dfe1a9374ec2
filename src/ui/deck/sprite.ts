import { type Card, cardName, DECK, rankOf, suitOf } from '../../engine/cards.ts';
import { COURT_PARTS, drawCourt } from './courts.ts';
import { pictureId, rankId, suitId } from './face.ts';
import { RANK_STROKES, SUIT_PATHS } from './indices.ts';
import { ACE_WREATH, drawAce, drawPips, PIP_LAYOUTS } from './pips.ts';

function drawPicture(card: Card): string {
  const ids = [pictureId(card), suitId(suitOf(card))] as const;
  if (rankOf(card) === 1) return drawAce(...ids);
  const layout = PIP_LAYOUTS[rankOf(card) - 2];
  return layout ? drawPips(...ids, layout) : drawCourt(...ids, cardName(card));
}

const definitions = [
  ...SUIT_PATHS.map((d, suit) => `<path id="${suitId(suit)}" d="${d}"/>`),
  ...RANK_STROKES.map((d, index) => `<path id="${rankId(index + 1)}" class="d-rank" d="${d}"/>`),
  ACE_WREATH,
  ...COURT_PARTS,
  ...DECK.map(drawPicture),
];

export const SPRITE = `<svg class="deck-sprite" aria-hidden="true"><defs>${definitions.join('')}</defs></svg>`;
