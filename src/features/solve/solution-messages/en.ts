import type { Card } from '../../../engine/cards.ts';
import { excerpt, grammarOf } from '../../../ui/format.ts';
import { names } from '../../../ui/game-messages/en.ts';

const { number } = grammarOf('en');

export const solutions = {
  problems: {
    'which-deal': 'Which deal do these moves belong to? Give its number, or have its board read first.',
    'no-moves-printed': 'This output of fc-solve has positions but no moves. Run it again with -m -snx.',
    'not-solved': 'This output says that fc-solve found no solution, so there is nothing to watch.',
    'bad-json': 'It is not valid JSON.',
    'no-move-list': 'It has no list of "moves".',
    'bad-quotes': 'A quotation mark is opened and never closed.',
    'no-deal-number': 'It has no deal number.',
    'no-empty-cell': 'No cell is empty.',
    'no-empty-column': 'No column is empty.',
  },
  onLine: (line: number, cause: string): string => `Line ${line} is not a solution. ${cause}`,
  tooLong: (limit: number): string =>
    `A solution may have ${number(limit)} characters, and this has more. From fc-solve, take the moves alone (-m -snx).`,
  whichSolution: (count: number): string =>
    `This is a list of ${number(count)} solutions. Give the deal number of one of them.`,
  clash: (title: string, asked: string): string =>
    `The solution says “${title}”, but the form says “${asked}”. Change the one that is wrong.`,
  unknownNotation: (move: number, text: string): string =>
    `“${excerpt(text)}”, at move ${move}, is not in a notation that is known here, so the solution cannot be checked. Write a move like 3a or 7h, or like “6S to free cell”.`,
  passedOver: (text: string): string =>
    `“${excerpt(text)}” was not understood, and the moves as read do not win, so the solution cannot be checked. Write it as a move, or remove it.`,
  otherGame: (game: string): string =>
    `These moves win by the rules of ${game}, but no game was named. Choose that game, or name it in a line above the moves.`,
  wrongMove: (move: number, text: string, cause: string): string =>
    `Move ${move}, “${excerpt(text)}”, is wrong. ${cause}`,
  notExposed: (card: Card): string => `the ${names.card(card)} is not at the end of a column.`,
  lostFromStart: 'The solver proves that this game cannot be won at all.',
  lostAt: (move: number): string =>
    `The game was already lost at move ${move}: it is legal, but the solver proves that no win is left after it.`,
  lostBy: (move: number): string => `The solver proves that the game was already lost by move ${move}.`,
};
