import { type Card, cardName, parseCard, RANK_LETTERS, rankOf, suitOf } from '../../engine/cards.ts';

/** Such as 10♥. U+FE0E keeps a phone from drawing the suit as an emoji. */
export const cardSign = (card: Card): string =>
  `${RANK_LETTERS.charAt(rankOf(card) - 1).replace('T', '10')}${'♣♦♥♠'.charAt(suitOf(card))}\uFE0E`;

/** Stands for a card in a sentence, until `WithCards` draws it. */
export const cardToken = (card: Card): string => `{${cardName(card)}}`;

/** Such a sentence as plain text. */
export const withSigns = (text: string): string =>
  text.replace(/\{(\w\w)\}/g, (token, name: string) => {
    const card = parseCard(name);
    return card === undefined ? token : cardSign(card).replace('\uFE0E', '');
  });

/**
 * Ace to king as pen strokes, 20 high. The sprite stretches them sideways, which makes the uprights
 * heavier than the bars, as in a printed face.
 */
export const RANK_STROKES: readonly string[] = [
  'M2 18.5 5.9 1.5h.6l3.9 17M3.2 13.3h6M-.3 18.5h5m3 0h5',
  'M2.2 6.6C1.8 0 10.3-.5 10.3 5.9c0 4.7-7.8 6.6-8.2 12.6h8.3V15',
  'M2.4 5V1.5h7.4L5.5 8.4c6.5-1 6.7 10.3.5 10.3-2.3 0-3.8-1.4-4.2-4',
  'M12.4 13.8H1.3v-.5l6.6-11.8h.7v17m-3 0h6',
  'M10.6 1.5H3.2l-.6 8.7c3-4.2 7.9-2.7 7.9 2.9 0 6.9-7.9 7.3-8.7 1.7',
  'M10.1 4.2C8.4-.6 1.9-.3 1.9 10.8c0 10.4 8.7 10 8.7 2.4 0-7-8.1-7-8.6 0',
  'M2 5.5v-4h8.5v.5C7.3 7.6 5.5 13 5.4 20',
  'M6.2 9.3c-5-1.7-4.7-8 0-8s5 6.3 0 8c-5.8 1.7-5.8 9.4 0 9.4s5.8-7.7 0-9.4z',
  'M2.3 15.8c1.7 4.8 8.2 4.5 8.2-6.6 0-10.4-8.7-10-8.7-2.4 0 7 8.1 7 8.6 0',
  'M-1 4.3 1.4 1.5h.3V20M9.8 1.3c-4.7 0-4.7 17.4 0 17.4s4.7-17.4 0-17.4z',
  'M5 1.5h7m-3.3 0v12.2c0 6.6-6.9 6.8-6.7-.7',
  'M6.2 1.3c-6.4 0-6.4 17.4 0 17.4s6.4-17.4 0-17.4zM5 13.4c3.5-.5 2.5 7.6 7.5 6.8',
  'M2.6 1.5v17M0 1.5h5.2M0 18.5h5.2M7.3 1.5h5M7.6 18.5h5.2M10 1.5 2.6 12.5m3.2-4.7 4.6 10.7',
];

/** Clubs, diamonds, hearts and spades, each 20 high and centred on the origin. */
export const SUIT_PATHS: readonly string[] = [
  'M-3.6 10Q-.9 7.8-.7 2.4C-1.8 8.2-10 7.4-10 1.8-10-3-5.2-3.8-1.7-1-6-4.2-5.2-10.2 0-10.2S6-4.2 1.7-1C5.2-3.8 10-3 10 1.8 10 7.4 1.8 8.2.7 2.4Q.9 7.8 3.6 10z',
  'M0-10.5Q3.6-4.6 8.3 0 3.6 4.6 0 10.5-3.6 4.6-8.3 0-3.6-4.6 0-10.5',
  'M0 10C-2.6 5-9.5 1-9.5-4.3-9.5-10.5-1.4-11.2 0-5 1.4-11.2 9.5-10.5 9.5-4.3 9.5 1 2.6 5 0 10',
  'M0-10.3C2.6-5.6 9-2.8 9 2.2 9 7 2.7 8 .7 3.8Q.9 8 3.5 10h-7Q-.9 8-.7 3.8C-2.7 8-9 7-9 2.2-9-2.8-2.6-5.6 0-10.3',
];
