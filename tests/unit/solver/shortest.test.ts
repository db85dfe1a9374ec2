import { expect, test } from 'vitest';
import { isFreeMove } from '../../../src/engine/autoplay.ts';
import { DECK } from '../../../src/engine/cards.ts';
import { countEmptyColumns, countFreeCells } from '../../../src/engine/carry.ts';
import { dealPosition } from '../../../src/engine/deals.ts';
import { replayLine } from '../../../src/engine/line.ts';
import { applyMove, legalMoves } from '../../../src/engine/moves.ts';
import { FREECELL, GAME_NAMES, makeRules } from '../../../src/engine/rules.ts';
import { findShortest } from '../../../src/solver/shortest/shortest.ts';
import { solve } from '../../../src/solver/solve.ts';
import { readRecords } from '../../../src/survey/files.ts';
import { SURVEY_FOLDER } from '../../../src/survey/results.ts';
import { overestimates, positionsAlong, winsOf } from '../../support/bounds.ts';
import { position, valueOf } from '../../support/games.ts';
import { distancesAround, tangle } from './distances.ts';
import { RULE_SETS } from './positions.ts';

// For a longer run after changing a bound or a step, raise SHORTEST_SCALE. BOUND_EVERY=1 takes the whole survey.
const SCALE = Number(process.env.SHORTEST_SCALE ?? 1);
const EVERY = Number(process.env.BOUND_EVERY ?? 1000);

function fewestMoves(rules, start) {
  const { verdict, shortest, moveCount } = findShortest(rules, start);
  return shortest ? moveCount : verdict === 'unwinnable' ? Infinity : NaN;
}

// Each shape is the cells, the cards and the columns that they are dealt to.
test.each([
  ['freecell', [4, 14, 8], [4, 10, 3], [2, 16, 8], [1, 13, 5], [0, 22, 8]],
  ['bakers', [4, 16, 6], [2, 20, 8], [1, 14, 4], [0, 20, 7]],
  ['eight-off', [8, 15, 3], [4, 16, 6], [2, 18, 8]],
])('%s takes as few moves as a breadth-first search by the engine', (game, ...shapes) => {
  const met = { positions: 0, emptyColumn: 0, fullCells: 0, threeMoves: 0 };
  for (const [cells, cards, width] of shapes) {
    const rules = makeRules(game, cells);
    for (let seed = 1; seed <= (20 * SCALE) / shapes.length; seed++) {
      for (const { position, moves } of distancesAround(rules, tangle(rules, seed, cards, width), 350)) {
        if (fewestMoves(rules, position) !== moves)
          expect.fail(`${moves} moves: ${JSON.stringify(position)}`);
        met.positions++;
        met.emptyColumn += Number(countEmptyColumns(position) > 0);
        met.fullCells += Number(cells > 0 && countFreeCells(position) === 0);
        met.threeMoves += Number(moves >= 3 && moves < Infinity);
      }
    }
  }
  expect(met.positions).toBeGreaterThan(2000);
  expect(Math.min(...Object.values(met))).toBeGreaterThan(100);
});

test('holding back a free move home saves nothing', () => {
  let compared = 0;
  for (let seed = 1; seed <= 4 * SCALE; seed++) {
    const rules = makeRules(seed % 2 ? 'freecell' : 'bakers', 1);
    for (const { position, moves } of distancesAround(rules, tangle(rules, seed, 6, 2), 1000, false)) {
      expect(fewestMoves(rules, position), JSON.stringify(position)).toBe(moves);
      compared += Number(moves > 0);
    }
  }
  expect(compared).toBeGreaterThan(50);
});

// Too far from the win for a breadth-first search. A step left out, or a bound too high, shows as a move that gains two.
test.each(RULE_SETS)('in $game with $cells cells, the best of all legal moves gains just itself', (rules) => {
  let compared = 0;
  for (let seed = 1; seed <= 4 * SCALE; seed++) {
    const start = tangle(rules, seed, 28 + (seed % 8), 7 + (seed % 2));
    const { moves, verdict } = findShortest(rules, start);
    if (verdict !== 'winnable') continue;
    const along = positionsAlong(rules, start, moves);
    for (const { position, left } of along
      .filter(({ left }, at) => left > 3 && along[at + 1].left < left)
      .slice(-3)) {
      const after = legalMoves(rules, position).map(
        (move) => fewestMoves(rules, applyMove(position, move)) + Number(!isFreeMove(rules, position, move)),
      );
      expect(Math.min(...after), JSON.stringify(position)).toBe(left);
      compared++;
    }
  }
  expect(compared).toBeGreaterThan(0);
});

test('a column is emptied into the cells where that lets a run move whole', () => {
  const rules = makeRules('freecell', 3);
  const columns =
    '9S 7D 8S TS | JS 5D QS JD TC 9H 8C | 6C 6D KS QH | 9D KH TH 3D JH | KC QD JC TD 9C 8H 7C | 8D | QC | KD 4D';
  expect(fewestMoves(rules, position(columns, '- - -'))).toBe(7);
});

test('under any budget the bound and the win enclose the answer, and come out the same each time', () => {
  const start = dealPosition(20019, FREECELL);
  const short = solve(FREECELL, start, { short: true }).moveCount;
  const found = [500, 3000, 50_000].map((budget) => findShortest(FREECELL, start, { budget }));
  expect(found.map(({ shortest }) => shortest)).toEqual([false, false, true]);
  expect(found[0].atLeast).toBeGreaterThan(15);
  for (const { atLeast, moves, moveCount } of found) {
    expect([atLeast <= 26, 26 <= moveCount, moveCount <= short]).toEqual([true, true, true]);
    expect(valueOf(replayLine(FREECELL, start, moves))).toMatchObject({ won: true, moveCount });
  }
  expect(findShortest(FREECELL, start, { budget: 3000 })).toEqual(found[1]);
});

test('a known win is kept when the search is stopped, or finds none shorter', () => {
  const start = dealPosition(20016, FREECELL);
  const known = solve(FREECELL, start).moves;
  const stopped = findShortest(FREECELL, start, { known, shouldStop: () => true });
  expect(stopped).toMatchObject({ moves: known, shortest: false });
  const { moves } = findShortest(FREECELL, start, { known });
  expect(findShortest(FREECELL, start, { known: moves })).toMatchObject({
    moves,
    shortest: true,
    atLeast: 29,
  });
});

test('a position that is lost or undecided has no shortest win', () => {
  expect(findShortest(FREECELL, dealPosition(-1, FREECELL))).toMatchObject({
    verdict: 'unwinnable',
    shortest: false,
  });
  const undecided = findShortest(FREECELL, dealPosition(11982, FREECELL), { budget: 100 });
  expect(undecided).toMatchObject({ verdict: 'unknown', shortest: false, moves: [] });
});

test('a column of any height is searched', () => {
  // All in order, but for the king of spades on top.
  const columns = [[...DECK.slice(0, -1).toReversed(), 51], [], [], [], [], [], [], []];
  const start = { columns, cells: [null, null, null, null], foundations: [0, 0, 0, 0] };
  expect(fewestMoves(FREECELL, start)).toBe(1);
});

test.each(GAME_NAMES)('the bound never exceeds the moves left along the wins of the %s survey', (game) => {
  const records = readRecords(SURVEY_FOLDER, game).filter(({ deal }) => deal % EVERY === 2 % EVERY);
  let wins = 0;
  for (const record of records) {
    for (const { rules, along } of winsOf(game, record)) {
      expect(overestimates(rules, along), `deal ${record.deal}`).toEqual([]);
      wins++;
    }
  }
  expect(wins).toBeGreaterThan(2);
});
