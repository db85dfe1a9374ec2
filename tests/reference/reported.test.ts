// Inputs that were once misread, in `reported/` of the folder that REFERENCE names. `expected.tsv` says in words what
// each should give.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readBoardInput } from '../../src/cli/board-input.ts';
import { dealPosition } from '../../src/engine/deals.ts';
import { lastTurn, positionOf } from '../../src/engine/game.ts';
import { isCell } from '../../src/engine/piles.ts';
import { FREECELL, makeRules } from '../../src/engine/rules.ts';
import { applyGesture } from '../../src/features/board/intents.ts';
import { parseAction } from '../../src/formats/actions.ts';
import { afterMoves, boardGame, dealGame, position, valueOf } from '../support/games.ts';
import { freecell } from '../support/run-freecell.ts';

const { REFERENCE } = process.env;
const pathOf = (name) => join(REFERENCE, 'reported', name);
const boardIn = (file) => valueOf(readBoardInput(readFileSync(pathOf(file))));

const ROWS = (REFERENCE ? readFileSync(pathOf('expected.tsv'), 'utf8').trim().split('\n').slice(1) : []).map(
  (line) => line.split('\t'),
);

function run(command, file) {
  const [words, input] = command.split(' < ');
  const args = words.split(' ').map((word) => (word === 'FILE' ? pathOf(file) : word));
  return freecell(args.slice(1), input ? readFileSync(pathOf(file)) : '');
}

/** The command prints no position, so that is asked of the function that it reads with. */
function expectSolved({ file, status, stdout, stderr }, expected, verdict, rules = FREECELL) {
  expect(status, stderr).toBe(0);
  expect(boardIn(file)).toMatchObject({ position: expected, rules });
  expect(stdout).toMatch(new RegExp(`^(Board|Deal \\d+): ${verdict} `));
}

function expectWon({ status, stdout, stderr }, count) {
  expect(status, stdout + stderr).toBe(0);
  expect(stdout).toMatch(count === 1 ? /: won in |^1 of 1 /m : new RegExp(`^${count} of ${count} `, 'm'));
}

const after = (deal, moves, rules = FREECELL) => positionOf(afterMoves(dealGame(deal, rules), moves));

/** What the words of an expected result ask for. */
const CHECKS = [
  [
    /(\w*winnable); position Foundations: .*? \/ Freecells: (.*?) \/ (.*)/,
    (ran, verdict, cells, columns) => {
      // A line that only lists the cells' cards cannot say which cells are empty.
      const held = cells.split(' ').filter((name) => name !== '-');
      const isListed = readFileSync(pathOf(ran.file), 'utf8').split('\n').includes(held.join(' '));
      const shown = isListed ? [...held, ...'----'].slice(0, 4).join(' ') : cells;
      expectSolved(ran, position(columns.replaceAll(':', '').replaceAll('/', '|'), shown), verdict);
    },
  ],
  [/^deal (\d+)$/, (ran, deal) => expectSolved(ran, dealPosition(Number(deal), FREECELL), 'winnable')],
  [
    /game of seven columns/,
    ({ status, stderr }) => {
      expect(status).toBe(2);
      expect(stderr).toMatch(/(seven|7) columns/i);
    },
  ],
  [
    /eight lines are the eight columns, with (\w\w) in cell a/,
    (ran, card) => {
      const columns = readFileSync(pathOf(ran.file), 'utf8').trim().split('\n').slice(1);
      expectSolved(ran, position(columns.join('|'), `${card} - - -`), '\\w*winnable');
    },
  ],
  [
    /deal 1 with two cells, after 1a: (\w+)/,
    (ran, verdict) => {
      const rules = makeRules('freecell', 2);
      expectSolved(ran, after(1, '6S-a', rules), verdict, rules);
    },
  ],
  [
    /is won, or a refusal that says that the columns count from 0/,
    (ran) => {
      if (ran.status === 0) return expectWon(ran, 1);
      expect(ran.stdout + ran.stderr).toMatch(/from (0|zero)/);
      expect(ran.stdout + ran.stderr).not.toMatch(/Move \d+, /);
    },
  ],
  [/^deal \d+ is won/, (ran) => expectWon(ran, 1)],
  [/^deals \d+ and \d+ are won/, (ran) => expectWon(ran, 2)],
  [
    /^line (\d+) is reported as having no deal number/,
    ({ status, stdout, stderr }, line) => {
      expect(status).not.toBe(0);
      expect(stdout + stderr).toMatch(new RegExp(`line ${line}\\b.*deal number`, 'i'));
    },
  ],
];

describe.runIf(REFERENCE)('reported inputs', () => {
  const isCommand = ([, command]) => command.startsWith('freecell ');

  test.each(ROWS.filter(isCommand))('%s: %s', async (file, command, expected) => {
    const [pattern, check] = CHECKS.find(([words]) => words.test(expected)) ?? [];
    expect(pattern, `No check for "${expected}"`).toBeDefined();
    check({ file, ...(await run(command, file)) }, ...pattern.exec(expected).slice(1));
  });

  test.each(ROWS.filter((row) => !isCommand(row)))('%s: %s', (file, steps, expected) => {
    const [, card] = /tap (\w\w) again and again/.exec(steps);
    const [, ...columns] = /columns (\d) and (\d), a cell, home/.exec(expected);
    const [tap] = valueOf(parseAction(new URLSearchParams({ burst: `${card}-best` }))).intents;
    let game = boardGame(boardIn(file).position);
    const visited = [];
    while (visited.length < 8 && !visited.includes('h')) {
      game = valueOf(applyGesture(game, tap, 'safe'));
      const { to } = lastTurn(game).move;
      visited.push(isCell(to) ? 'cell' : to);
    }
    expect(visited).toEqual(expect.arrayContaining([...columns, 'cell', 'h']));
  });
});
