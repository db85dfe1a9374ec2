import { type Card, rankOf, suitOf } from '../../engine/cards.ts';
import { MAX_DEAL } from '../../engine/deals.ts';
import { HOME, isColumn, type Pile } from '../../engine/piles.ts';
import { type ErrorTable, type GestureRefusal, type RequestRefusal } from '../explain.ts';
import { excerpt, grammarOf } from '../format.ts';
import { withTypedMoves } from './typed-moves.ts';

const { number, plural } = /* @__PURE__ */ grammarOf('en');
const RANKS = 'ace two three four five six seven eight nine ten jack queen king'.split(' ');
const SUITS = ['clubs', 'diamonds', 'hearts', 'spades'];

export const names = {
  card: (card: Card): string => `${RANKS[rankOf(card) - 1]} of ${SUITS[suitOf(card)]}`,
  pile: (pile: Pile): string =>
    pile === HOME ? 'foundations' : `${isColumn(pile) ? 'column' : 'cell'} ${pile}`,
  games: { freecell: 'FreeCell', bakers: 'Baker’s Game', 'eight-off': 'Eight Off' },
  deal: (deal: number): string => `deal ${deal}`,
  cells: (count: number): string =>
    count === 0 ? 'no cells' : plural(count, { one: '# cell', other: '# cells' }),
  cards: (count: number): string => plural(count, { one: '# card', other: '# cards' }),
  moves: (count: number): string => plural(count, { one: '# move', other: '# moves' }),
  empty: 'empty',
  pastedBoard: 'your own board',
};

const the = (card: number): string => `the ${names.card(card)}`;
const quote = (text: string): string => `“${excerpt(text)}”`;

export const gestureErrors: ErrorTable<GestureRefusal> = {
  'already-home': ({ card }) => `${the(card)} is home, and nothing comes back from a foundation.`,
  buried: ({ card }) => `${the(card)} is buried: the cards on it are not a run.`,
  'same-pile': ({ card }) => `${the(card)} is already there.`,
  'kings-only': ({ card }) => `${the(card)} cannot go there: an empty column takes only a king.`,
  'no-such-cell': ({ pile }) => `This game has no ${names.pile(pile)}.`,
  'cell-full': ({ pile, holder }) => `${names.pile(pile)} already holds ${the(holder)}.`,
  'one-card-only': ({ card, to }) =>
    `${the(card)} has cards on it, and ${to === HOME ? 'cards go home one at a time' : 'a cell holds only one'}.`,
  'not-next-home': ({ card, next }) => `${the(card)} cannot go home yet: ${the(next)} comes first.`,
  'does-not-fit': ({ card, onto, building }) =>
    `${the(card)} does not fit on ${the(onto)}. Build down one rank at a time, ${building === 'suit' ? 'in one suit' : 'in alternating colours'}.`,
  'run-too-long': ({ count, limit, intoEmpty }) =>
    `That run has ${names.cards(count)}, and you can carry only ${limit} ${intoEmpty ? 'into an empty column' : 'onto a column'}.`,
  'no-move': ({ card }) => `${the(card)} has nowhere to go.`,
  'game-won': () => 'The game is already won.',
  'game-too-long': ({ limit }) =>
    `A game may have ${number(limit)} card movements, and that would be more. Undo some moves, or restart.`,
  'empty-pile': ({ pile }) => `${names.pile(pile)} is empty.`,
  'too-few-cards': ({ pile, count }) => `${names.pile(pile)} does not have ${names.cards(count)}.`,
  'from-home': () => 'Nothing comes back from a foundation.',
};

const requestErrors: ErrorTable<RequestRefusal> = {
  'no-card': () => 'Choose a card first, and then where it goes.',
  'no-destination': () => 'Choose where the card goes.',
  'no-action': () => 'No move was sent. Choose a card, and then where it goes.',
  'burst-too-long': ({ limit }) => `At most ${limit} moves can be sent at once. Send them in smaller parts.`,
  'bad-card': ({ text }) => `${quote(text)} is not a card. A card is a rank and a suit, like 6H or TS.`,
  'bad-pile': ({ text }) => `${quote(text)} is not a pile. Use 1 to 8, a cell’s letter, or h for home.`,
  'bad-control': ({ text }) => `The board has no control called ${quote(text)}.`,
  'too-many-fields': ({ limit }) => `A form may have at most ${limit} fields.`,
  'body-too-large': ({ limit }) =>
    `That is more than the ${limit / 1024} kB that can be sent at once. Send it in smaller parts.`,
  'not-a-form': () => 'The request was not a form that could be read. Try again from this page.',
  'bad-deal': ({ text }) =>
    `${quote(text)} is not a deal number. Deals run from 1 to ${number(MAX_DEAL)}, and there are -1 and -2.`,
  'bad-game': ({ text }) => `${quote(text)} is not one of the games here: freecell, bakers and eight-off.`,
  'bad-cells': ({ text, game, min, max }) =>
    `${names.games[game]} is played with ${min === max ? max : `${min} to ${max}`} cells, not ${quote(text)}.`,
  'bad-board': () =>
    'The board in this link is damaged or cut off. Ask for the link again, or choose a deal.',
  'link-too-long': ({ limit }) =>
    `This link is longer than the ${number(limit)} card movements that a game may have. Start the deal again.`,
};

export const errors: ErrorTable = /* @__PURE__ */ Object.assign(
  /* @__PURE__ */ withTypedMoves('en', names, gestureErrors),
  requestErrors,
);

declare global {
  interface Messages {
    readonly names: typeof names;
    readonly errors: typeof errors;
  }
}
