import type { Card } from '../../../../engine/cards.ts';
import type { Pile } from '../../../../engine/piles.ts';
import { FORMATS } from '../../../../ui/format.ts';
import { names } from '../../../../ui/game-messages/en.ts';

const { number, plural } = FORMATS.en;
const after = (left: number): string =>
  `Whatever you do with the ${left === 1 ? 'move' : names.moves(left)} left,`;

export const puzzles = {
  intro:
    'Short puzzles taken from real deals, from easy to hard. Any way of meeting the goal is right, and a wrong try shows you where it went wrong.',
  smallPrint:
    'Cards that go home by themselves cost no move. Solved puzzles are kept with your record, and never touch your games or streaks.',
  kinds: {
    save: {
      name: 'Keep the win',
      about: 'The tempting move loses. Find two or three in a row that do not.',
    },
    column: {
      name: 'Empty a column',
      about: 'Nothing gives more room than an empty column. Find the shortest way to one.',
    },
    carry: {
      name: 'Carry the run',
      about: 'The run fits, but it is too long to carry. Make room, and get it across.',
    },
    trap: {
      name: 'Avoid the trap',
      about: 'At least half of the moves lose the game. Find one that keeps the win.',
    },
    finish: {
      name: 'Finish the game',
      about: 'The win is near. Bring every card home without wasting a move.',
    },
  },
  levels: { easy: 'Easy', medium: 'Medium', hard: 'Hard' },
  rules: { bakers: 'Build down in one suit', 'eight-off': 'Build in one suit; only kings fill a column' },
  numbered: (kind: string, count: number): string => `${kind}, no. ${count}`,
  progress: (solved: number, total: number): string => `${number(solved)} of ${number(total)} solved`,
  share: (solved: number, total: number): string => `${solved} of ${total}`,
  allSolved: 'You have solved them all.',
  solved: 'solved',
  waiting: 'Your progress is kept on this device until your record can take it.',
  variants: 'Puzzles of Baker’s Game and Eight Off',
  begin: 'First puzzle',
  next: 'Next puzzle',
  start: 'Start',
  carryOn: 'Continue',
  another: 'Another like it',
  playOn: 'Play on',
  retry: 'Take it back',
  watch: 'Watch it fail',
  better: 'Show a better move',
  hintLead: 'Hint:',
  skip: 'Next',
  all: 'Puzzles',
  tasks: {
    save: (moves: number): string =>
      `Make ${names.moves(moves)} in a row that keep the win. Going back does not count.`,
    column: (moves: number): string => `Empty any column in ${names.moves(moves)}.`,
    carry: (card: Card, to: Pile, moves: number): string =>
      `Get the run from the ${names.card(card)} to ${names.pile(to)} in ${names.moves(moves)}.`,
    trap: (losing: number, all: number): string =>
      `${losing} of the ${all} moves here lose the game. Make one that does not.`,
    finish: (moves: number): string => `Win the game in ${names.moves(moves)}.`,
  },
  right: {
    lead: 'Solved.',
    trap: 'The game can still be won from here.',
    goal: (moves: number): string => `It cannot be done in fewer than ${names.moves(moves)}.`,
  },
  wrong: {
    repeats: 'That only leads back to where you have been.',
    loses: 'That loses.',
    at: (move: number): string => `Move ${move} was the mistake.`,
    stuck: 'After it, no move changes anything.',
    lost: (positions: number, card: Card): string =>
      `Only ${number(positions)} positions are left to reach, and the ${names.card(card)} gets home in none of them.`,
    lastMove: 'That used your last move, and the goal is not met.',
    column: (left: number, cards: number): string =>
      `${after(left)} every column keeps at least ${names.cards(cards)}.`,
    finish: (left: number, cards: number): string =>
      `${after(left)} at least ${plural(cards, { one: '# card does', other: '# cards do' })} not get home.`,
    noRoom: (left: number, limit: number, size: number): string =>
      `${after(left)} you can carry at most ${limit} of the run’s ${size} cards at once.`,
    noTime: (left: number): string => `${after(left)} the run does not get there in time.`,
  },
};

declare global {
  interface Messages {
    readonly puzzles: typeof puzzles;
  }
}
