import { type Card, cardName, DECK, RANK_LETTERS, rankOf, SUIT_LETTERS, suitOf } from '../../engine/cards.ts';
import { COURT_PARTS, drawCourt, portraitId } from './courts.ts';
import { use } from './drawing.ts';
import { RANK_STROKES, SUIT_PATHS } from './indices.ts';
import { ACE_WREATH, drawAce, drawPips, PIP_LAYOUTS } from './pips.ts';

// Ids are short because each face repeats them, and a board has 52 faces.
const rankId = (rank: number): string => `r${RANK_LETTERS[rank - 1]}`;
const suitId = (suit: number): string => `s${SUIT_LETTERS[suit]}`;
const pictureId = (card: Card): string => `p${cardName(card)}`;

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

/** cards.css places the parts by their order: the index, the picture, the far corner's index, a court's portrait. */
function drawFace(card: Card): string {
  const index = use(rankId(rankOf(card))) + use(suitId(suitOf(card)));
  const portrait = rankOf(card) > 10 ? use(portraitId(cardName(card))) : '';
  return `<svg class="face suit-${SUIT_LETTERS[suitOf(card)]}" viewBox="0 0 100 140" aria-hidden="true">${index}${use(pictureId(card))}${index}${portrait}</svg>`;
}

const FACES = DECK.map(drawFace);

/** A card's markup. It points into the sprite, which must be on the page. */
export const faceMarkup = (card: Card): string => FACES[card] ?? '';
