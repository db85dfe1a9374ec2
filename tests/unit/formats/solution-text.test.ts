import { describe, expect, test } from 'vitest';
import { cardName, rankOf, suitOf } from '../../../src/engine/cards.ts';
import { dealPosition } from '../../../src/engine/deals.ts';
import { goTo, playedMoves, positionOf, stateOf } from '../../../src/engine/game.ts';
import { moveName } from '../../../src/engine/moves.ts';
import { isCell } from '../../../src/engine/piles.ts';
import { cardsIn } from '../../../src/engine/position.ts';
import { makeRules } from '../../../src/engine/rules.ts';
import { findLoss } from '../../../src/features/solve/loss-worker.ts';
import { readPastedSolution } from '../../../src/features/solve/pasted-solution.ts';
import { playNotation, writeNotation } from '../../../src/formats/notation.ts';
import { MAX_SOLUTION_SIZE, readSolutions } from '../../../src/formats/solution-text.ts';
import { newControl } from '../../../src/solver/job.ts';
import { solve } from '../../../src/solver/solve.ts';
import { names } from '../../../src/ui/game-messages/en.ts';
import { DEAL_1_SOLUTION, dealGame, linkAt, LOST } from '../../support/games.ts';

const WIN = playNotation(dealGame(1), DEAL_1_SOLUTION).value;
const MOVES = writeNotation(WIN.rules, WIN.start, playedMoves(WIN));
const LINE = MOVES.join(' ');

const paste = (solution, deal = '', chosen = {}) => readPastedSolution({ deal, board: '', solution }, chosen);
const eachTurn = (write) =>
  WIN.turns.map(({ move }, index) => write(move, positionOf(goTo(WIN, index)), index + 1)).join('\n');

function inWords({ card, to }, before, name) {
  if (to === 'h') return `${name(card)} to the foundation`;
  if (isCell(to)) return `${name(card)} to cell ${to}`;
  const onto = cardsIn(before, to).at(-1);
  return `${name(card)} ${onto === undefined ? `to column ${to}` : `onto ${name(onto)}`}`;
}

const signed = (card) => (rankOf(card) === 10 ? '10' : cardName(card)[0]) + '♣♦♥♠'[suitOf(card)];
const pile = (name) => (name === 'h' ? 'home' : `${isCell(name) ? 'cell' : 'column'} ${name}`);

test.each(
  Object.entries({
    notation: LINE,
    'closing remarks': `${LINE}\n\nGood luck!\nBad deal, this one`,
    'a remark on the last line': `${LINE} Good luck!`,
    'a title on the same line': `Game 1: ${LINE}`,
    'figures around the moves': `1, ${MOVES.length}, ${LINE}, 90417`,
    'a length before the moves': `1: ${MOVES.length} ${LINE}`,
    'f for the foundation': LINE.replaceAll('h', 'F'),
    'columns from 0': MOVES.map((move) =>
      move.replace(/v(.)|\d/g, (digit, count) => (count ? `{${parseInt(count, 16)}}` : digit - 1)),
    ).join(''),
    'card movements': playedMoves(WIN).map(moveName).join(' '),
    words: eachTurn((move, before) => `Move ${inWords(move, before, cardName)}`),
    'numbered words with suit signs': eachTurn(
      (move, before, n) => `${n}. ${inWords(move, before, signed)}.`,
    ),
    'cards in full': eachTurn((move, before) => `Put the ${inWords(move, before, names.card)}`),
    'piles in words': eachTurn(({ from, to }) => `${pile(from)} -> ${pile(to)}`),
    'a numbered table': `| No. | Move | Card |\n|---|---|---|\n${eachTurn(({ card }, _, n) => `| ${n} | ${MOVES[n - 1]} | ${cardName(card)} |`)}`,
    'a table with the card first': eachTurn(({ card }, _, n) => `${n}\t${cardName(card)}\t${MOVES[n - 1]}`),
    'a table with spaces': eachTurn(({ card }, _, n) => `${n}  ${MOVES[n - 1]}  ${cardName(card)}`),
    'a numbered list': eachTurn((_, __, n) => `${n}) ${MOVES[n - 1]}`),
    'one row of a list': `deal,moves\n2,1a\n1,"${MOVES.join(', ')}"`,
  }),
)('%s gives the very same game', (_, text) => {
  const read = paste(text, '1');
  expect(read.error?.error).toBeUndefined();
  expect(playedMoves(goTo(read.value.game, Infinity))).toEqual(playedMoves(WIN));
});

test('r and "free cell" are the first empty cell', () => {
  for (const text of ['1r 2r', '6S to a free cell\n9C to freecell']) {
    const { legal } = paste(text, '1').error;
    expect(legal.game.turns.map(({ move }) => move.to)).toEqual(['a', 'b']);
  }
});

test('words may send home a card that went by itself', () => {
  const said = eachTurn((move, before, n) =>
    [move, ...WIN.turns[n - 1].automatic].map((one) => inWords(one, before, cardName)).join('\n'),
  );
  expect(stateOf(goTo(paste(said, '1').value.game, Infinity))).toBe('won');
});

test.each([
  ['#1', [1]],
  ['Game #617\r\n', [617]],
  ['#11,982 by a friend', [11982]],
  ['617', [617]],
  ['# Tried first: 1a 2b\nDeal 9\nDate: 2024-03-12', [9]],
  ['Baker’s Game, deal 1', [1, 'bakers']],
  ['FreeCell, deal 11982, 5 cells', [11982, 'freecell', 5]],
  ['Eight Off\nDeal 7', [7, 'eight-off']],
  ['FreeCell, spel 3, geen cellen', [3, 'freecell', 0]],
  ['פריסל, חלוקה 3, שני תאים', [3, 'freecell', 2]],
  ['Found with Freecell Solver', []],
])('the title %j names %j', (title, [deal, game, cells]) => {
  const [entry, ...more] = readSolutions(`${title}\n3a 32`, true);
  expect(more).toEqual([]);
  expect(entry.solution.value).toMatchObject({ deal, game, cells, parsed: { moves: { length: 2 } } });
});

test.each([
  [`Game 2\n${LINE}`, {}, { code: 'clash', title: { deal: 2 }, asked: { deal: 1 } }],
  [`Baker's Game\n${LINE}`, { game: 'freecell' }, { code: 'clash', title: { game: 'bakers' } }],
  [`#1, 5 cells\n${LINE}`, { cells: 4 }, { code: 'clash', title: { cells: 5 } }],
  ['1a 2a 3b', {}, { code: 'illegal', number: 2, reason: { code: 'cell-full' } }],
  ['6S to 7D', {}, { code: 'illegal', number: 1, reason: { code: 'not-exposed' } }],
  ['1r 2r 3r 4r 5r', {}, { code: 'illegal', number: 5, reason: { code: 'no-empty-cell' } }],
  ['1a 2b\nGood luck!', {}, { code: 'not-a-win', moves: 2 }],
  ['1a Café 2b 3c', {}, { code: 'unknown-notation', number: 2, text: 'Café' }],
  ['1a 2z 3b', {}, { code: 'unknown-notation', number: 2, text: '2z' }],
  ['1a 2a 1w 2x 3y', {}, { code: 'unknown-notation', text: '1w' }],
  ['1a\nthen shuffle everything\n2b', {}, { code: 'unknown-notation', number: 2 }],
  ['1a 2a 2z', {}, { code: 'unknown-notation', text: '2z' }],
  ['6S to temp\n9C to temp\n6D to 7C', {}, { code: 'unknown-notation', number: 1, text: '6S to temp' }],
  ['First park the 6S somewhere\n1a 1a', {}, { code: 'passed-over', text: 'First park the 6S somewhere' }],
  ['1a 2b\nNow send everything home', {}, { code: 'passed-over', text: 'Now send everything home' }],
  [`1: 999 ${LINE}`, {}, { code: 'unknown-notation', text: '999' }],
  ['64, 1a 2b 3c', {}, { code: 'passed-over', text: '64' }],
  ['I could not solve this game.', {}, { code: 'not-solved' }],
  [`2: ${LINE}\n3: ${LINE}`, {}, { code: 'which-solution', count: 2 }],
  [' '.repeat(MAX_SOLUTION_SIZE + 1), {}, { code: 'too-long' }],
])('refusal %#', (text, chosen, error) => {
  expect(paste(text, '1', chosen).error.error).toMatchObject(error);
});

test('moves that win another game are called wrong only if a game was named', () => {
  const rules = makeRules('bakers');
  const start = dealPosition(1, rules);
  const text = writeNotation(rules, start, solve(rules, start).moves).join(' ');
  expect(paste(text, '1').error.error).toEqual({ code: 'other-game', game: 'bakers' });
  expect(paste(text, '1', { game: 'freecell' }).error.error.code).toBe('illegal');
});

describe('a list', () => {
  const rows = (text) =>
    readSolutions(text, false).map(({ line, solution: { value, error } }) =>
      error ? `${line}: ${error.code}` : `${line}: #${value.deal} ${value.parsed.moves.length}`,
    );

  test.each([
    ['1 3a 32\n83 1a', ['1: #1 2', '2: #83 1']],
    ['# mine\n617:3a32\n#618 1a', ['2: #617 2', '3: #618 1']],
    ['My wins,,\n,,\nDeal,By,Moves\n"11,982","A, B","3a, 32"', ['4: #11982 2']],
    ['Rows: 12\nDate,2024-03-12\ndeal,moves\n5,3a', ['4: #5 1']],
    ['Game;Solution\n5;"3a\n32"\n6;1a', ['2: #5 2', '4: #6 1']],
    ['#5\n3a 32\n12 1a\n\n#6\n1a\nEnjoy!', ['1: #5 4', '5: #6 1']],
    [
      'deal\tmoves\n#N/A\t3a\n\t3a\n#REF!\t3a\n7\t1a',
      ['2: bad-deal', '3: no-deal-number', '4: bad-deal', '5: #7 1'],
    ],
    ['1 3a\noops 3a 32\n2 1a', ['1: #1 1', '2: no-deal-number', '3: #2 1']],
    ['deal,moves\n1,"3a\n2,1a', ['2: bad-quotes']],
  ])('%j accounts for every line', (text, expected) => {
    expect(rows(text)).toEqual(expected);
  });
});

test('the move that lost the game is found behind a later illegal one', () => {
  const { deal, game } = linkAt(LOST.freecell.query);
  const written = writeNotation(game.rules, game.start, playedMoves(game));
  const { error, positions } = paste(`${written.join(' ')} h1`, String(deal)).error;
  expect(error).toMatchObject({ code: 'illegal', number: written.length + 1 });
  const limits = { cpuMs: Infinity, maxPositions: Infinity, control: newControl() };
  expect(findLoss({ input: { rules: game.rules, positions }, limits })).toEqual({
    move: game.turns.findIndex(({ moveCount }) => moveCount === LOST.freecell.move) + 1,
    isExact: true,
  });
});
