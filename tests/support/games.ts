// Games and positions for both the unit tests and the browser tests.
import { cardName, parseCard } from '../../src/engine/cards.ts';
import { newGame, play, positionOf } from '../../src/engine/game.ts';
import { legalMoves, parseMove } from '../../src/engine/moves.ts';
import { FREECELL } from '../../src/engine/rules.ts';
import { boardLink, dealLink, playPath, readLink } from '../../src/formats/game-link.ts';

export function valueOf(result) {
  if (!result.ok) throw new Error(`Refused: ${JSON.stringify(result.error)}`);
  return result.value;
}

export const cards = (text) => text.split(' ').filter(Boolean).map(parseCard);

export const names = (list) => list.map(cardName).join(' ');

/** Columns are split by `|`, and an empty cell is `-`. Each suit is home up to its lowest card on the table. */
export function position(columnsText, cellsText = '- - - -') {
  const given = columnsText.split('|').map(cards);
  const columns = Array.from({ length: 8 }, (_, index) => given[index] ?? []);
  const cells = cards(cellsText).map((card) => card ?? null);
  const onTable = [...columns.flat(), ...cells.filter((card) => card !== null)];
  const foundations = [0, 1, 2, 3].map((suit) =>
    Math.min(13, ...onTable.filter((card) => card % 4 === suit).map((card) => card >> 2)),
  );
  return { columns, cells, foundations };
}

export const boardPath = (start, rules = FREECELL) => playPath(boardLink(start, rules));

export const dealGame = (deal, rules = FREECELL) => dealLink(deal, rules).game;

export const boardGame = (start, rules = FREECELL) => newGame(rules, start);

export const linkAt = (query) => valueOf(readLink(new URLSearchParams(query.replace(/^[^?]*\?/, ''))));

/** Plays moves such as `6H-a 8C-b`. */
export const afterMoves = (game, text, autoplay = true) =>
  text.split(' ').reduce((before, move) => valueOf(play(before, parseMove(move), autoplay)), game);

/** Plays one legal move for each choice, until none is left. */
export const afterChoices = (game, choices, autoplay) =>
  choices.reduce((before, choice) => {
    const moves = legalMoves(before.rules, positionOf(before));
    return moves.length > 0 ? valueOf(play(before, moves[choice % moves.length], autoplay)) : before;
  }, game);

/** Released links to won games. They must show the same games for ever. */
export const WON = {
  freecell:
    'deal=1&moves=Wacbq4NcCzGzd2J3EdAzDzEzv7k7g4X8Z2V8b4IhLdMhHzKzS5x8p6s8U6P6n8h8e3LhOzc8a8m1f6r4Bzl4Q1zbwdFzJzNzPzQzRzSzUzu2tcTzVzWzXzZzazbzfzy5Yzczdzezgzhzjzizkzlzmznzozpzqzrzsztzuzvzwzxzyzzz',
  bakers:
    'deal=2&game=bakers&moves=DhKaCzZbGzKzdancOzSzL6T5BzP5ydi3AzR6Fze3q8JzHzLzPzTzXzbzfzjznzlcNzRzVzEzZzdzhzlzY6U6WzIzm8azezizmzqzuzyzv4Mzg3QzUzYzk2zaczgzkzozpzrzsztzvzwzxzzz',
  'eight-off':
    'deal=1&game=eight-off&moves=g8c8fblcQ5v2m7q4NdCzGzu7JeEfAzDzEzVfLkM5HzLzt1dkPzTzXzo6x4l1k6ZabzIzKzMzQzUzfznbh1jznze3OzSzWzrzBzvzzzy8YzczgzkzozszazezizmzqzuzwzFzJzNzRzVzZzdzhzlzpztzxzyz',
};

export const DEAL_1_SOLUTION =
  '4a 7b 74 7c 32 63 6d 47 87 24 18 82 18 84 8h 1d 1h 85 18 16 68 56 36 38 38 53 dh b8 68 41v5 26v3 54 24 21 2b 2d 42v3 4c 75v4';

/** The longest column that there can be: six cards, then a run from king to ace. */
export const LONGEST_COLUMN = position(
  '9C 3D JC 5D 7C 2C KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS | AC KC QC TC 8C | AD KD QD JD TD | AH KH JH 9H 7H | 6C 5C 4C 3C 9D | 8D 7D 6D 4D 2D | 5H 3H QS TS | 8S 6S 4S 2S',
);

/** The run from the nine of spades fits on the ten of hearts, but with the cells full it cannot be carried. */
export const BLOCKED = position(
  'KC 9S 8H 7S | KH TH | 8S QC | KD QD 9H | TS JH | JS KS | QH TC | QS JC',
  '9C JD TD 9D',
);

/** Moving the king of spades to the last cell leaves no legal move. */
export const NEARLY_STUCK = position(
  '8C TC KS | 8D TD | 8H TH | 8S TS | 9C JC QC | 9D JD QD | 9H JH QH | 9S JS QS',
  'KC KD KH -',
);

/** Games that went on after the move that lost them. fc-solve's complete search names the same moves. */
export const LOST = {
  freecell: { query: 'deal=9&moves=daNbacgdE6N5rbI5', move: 7 },
  bakers: { query: 'deal=4&game=bakers&moves=iaBzFzfbqcPdW5S5q7Sc', move: 4 },
  'eight-off': { query: 'deal=1&game=eight-off&moves=kbZ3cdJffkX8Za', move: 5 },
};

/** It has legal moves, and all of them lead back to where it is. */
export const CIRCLING = 'deal=8&moves=paAzBzrbKcHdR1R4';
