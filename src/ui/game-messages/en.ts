import type { ErrorWords } from '../explain.ts';
import { namesFrom, type NameWords } from '../names.ts';

export const nameWords: NameWords = {
  locale: 'en',
  ranks: 'ace two three four five six seven eight nine ten jack queen king'.split(' '),
  suits: ['clubs', 'diamonds', 'hearts', 'spades'],
  card: '{rank} of {suit}',
  column: 'column {pile}',
  cell: 'cell {pile}',
  home: 'foundations',
  homeAfterTo: 'foundations',
  destination: '{pile}',
  games: { freecell: 'FreeCell', bakers: 'Baker’s Game', 'eight-off': 'Eight Off' },
  deal: 'deal {deal}',
  negativeDeal: 'deal {deal}',
  noCells: 'no cells',
  cells: { one: '# cell', other: '# cells' },
  cards: { one: '# card', other: '# cards' },
  moves: { one: '# move', other: '# moves' },
  empty: 'empty',
  pastedBoard: 'your own board',
};

export const names = namesFrom(nameWords);

const sentences: ErrorWords = {
  'already-home': 'the {card} is home, and nothing comes back from a foundation.',
  buried: 'the {card} is buried: the cards on it are not a run.',
  'same-pile': 'the {card} is already there.',
  'kings-only': 'the {card} cannot go there: an empty column takes only a king.',
  'no-such-cell': 'This game has no {pile}.',
  'cell-full': '{pile} already holds the {holder}.',
  'one-card-only': 'the {card} has cards on it, and a cell holds only one.',
  'one-card-only-home': 'the {card} has cards on it, and cards go home one at a time.',
  'not-next-home': 'the {card} cannot go home yet: the {next} comes first.',
  'does-not-fit':
    'the {card} does not fit on the {onto}. Build down one rank at a time, in alternating colours.',
  'does-not-fit-suit': 'the {card} does not fit on the {onto}. Build down one rank at a time, in one suit.',
  'run-too-long': 'That run has {count}, and you can carry only {limit} onto a column.',
  'run-too-long-empty': 'That run has {count}, and you can carry only {limit} into an empty column.',
  'no-move': 'the {card} has nowhere to go.',
  'none-safe': 'No card is safe to send home just now.',
  'game-won': 'The game is already won.',
  'game-too-long':
    'A game may have {limit} card movements, and that would be more. Undo some moves, or restart.',
  'empty-pile': '{pile} is empty.',
  'too-few-cards': '{pile} does not have {count}.',
  'from-home': 'Nothing comes back from a foundation.',
  'not-notation':
    'A move is where from and where to, like 3a or 7h: columns 1 to 8, a cell’s letter, or h for home.',
  'bad-written-move': 'Move {number}, “{text}”, is wrong. {reason}',
  'no-written-moves': 'Type some moves first, such as 3a 32 7b.',
  'not-a-win': 'The game is not won after {moves}, though nothing in them is illegal.',
  'no-card': 'Choose a card first, and then where it goes.',
  'no-destination': 'Choose where the card goes.',
  'no-action': 'No move was sent. Choose a card, and then where it goes.',
  'burst-too-long': 'At most {limit} moves can be sent at once. Send them in smaller parts.',
  'bad-card': '“{text}” is not a card. A card is a rank and a suit, like 6H or TS.',
  'bad-pile': '“{text}” is not a pile. Use 1 to 8, a cell’s letter, or h for home.',
  'bad-control': 'The board has no control called “{text}”.',
  'too-many-fields': 'A form may have at most {limit} fields.',
  'body-too-large':
    'That is more than the {kilobytes} kB that can be sent at once. Send it in smaller parts.',
  'not-a-form': 'The request was not a form that could be read. Try again from this page.',
  'bad-deal': '“{text}” is not a deal number. Deals run from 1 to {lastDeal}, and there are -1 and -2.',
  'bad-game': '“{text}” is not one of the games here: freecell, bakers and eight-off.',
  'bad-cells': '{game} is played with {min} to {max} cells, not “{text}”.',
  'bad-cells-fixed': '{game} is played with {max} cells, not “{text}”.',
  'bad-board': 'The board in this link is damaged or cut off. Ask for the link again, or choose a deal.',
  'link-too-long':
    'This link is longer than the {limit} card movements that a game may have. Start the deal again.',
};

export const errors = { names, sentences };

declare global {
  interface Messages {
    readonly nameWords: typeof nameWords;
    readonly names: typeof names;
    readonly errors: typeof errors;
  }
}
