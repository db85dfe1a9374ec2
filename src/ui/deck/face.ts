import { type Card, cardName, DECK, RANK_LETTERS, rankOf, SUIT_LETTERS, suitOf } from '../../engine/cards.ts';
import { use } from './drawing.ts';

// Ids are short because each face repeats them, and a board has 52 faces.
export const rankId = (rank: number): string => `r${RANK_LETTERS[rank - 1]}`;
export const suitId = (suit: number): string => `s${SUIT_LETTERS[suit]}`;
export const pictureId = (card: Card): string => `p${cardName(card)}`;
export const portraitId = (name: string): string => `f${name}`;

/** cards.css places the parts by their order: the index, the picture, the far corner's index, a court's portrait. */
function drawFace(card: Card): string {
  const index = use(rankId(rankOf(card))) + use(suitId(suitOf(card)));
  const portrait = rankOf(card) > 10 ? use(portraitId(cardName(card))) : '';
  return `<svg class="face suit-${SUIT_LETTERS[suitOf(card)]}" viewBox="0 0 100 140" aria-hidden="true">${index}${use(pictureId(card))}${index}${portrait}</svg>`;
}

const FACES = DECK.map(drawFace);

/** A card's markup. It points into the sprite, which must be on the page. */
export const faceMarkup = (card: Card): string => FACES[card] ?? '';
