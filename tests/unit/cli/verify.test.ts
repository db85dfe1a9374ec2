import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { dealPosition } from '../../../src/engine/deals.ts';
import { moveName } from '../../../src/engine/moves.ts';
import { FREECELL } from '../../../src/engine/rules.ts';
import { writeBoard } from '../../../src/formats/board-text/write.ts';
import { writeNotation } from '../../../src/formats/notation.ts';
import { solve } from '../../../src/solver/solve.ts';
import { scratchFolder } from '../../support/folders.ts';
import { freecell } from '../../support/run-freecell.ts';

const START = dealPosition(1, FREECELL);
// A short win sends safe cards home first, as notation does, so both ways of writing it have one length.
const { moves, moveCount } = solve(FREECELL, START, { short: true, effort: 10 });
const NOTATION = writeNotation(FREECELL, START, moves);

test.each([[NOTATION], [moves.map(moveName)]])('a deal and its moves on the command line', async (words) => {
  expect(await freecell(['verify', '1', ...words])).toMatchObject({
    status: 0,
    stdout: `Deal 1: won in ${moveCount} moves.\n`,
  });
});

test('a table names each failing move, and exits with 1', async () => {
  const table = [
    'deal\tcredit\tmoves',
    `1\tone\t${NOTATION.join(' ')}`,
    '1\ttwo\t1a 2a',
    '1\tthree\t1a',
  ].join('\r\n');
  const { status, stdout } = await freecell(['verify', '-'], table);
  expect(status).toBe(1);
  expect(stdout.split('\n')).toEqual([
    expect.stringMatching(/^Deal 1 \(line 3\): Move 2, .2a., is wrong\. Cell a already holds/),
    expect.stringMatching(/^Deal 1 \(line 4\): The game is not won after 1 move/),
    '1 of 3 solutions won.',
    '',
  ]);
});

test('the output of solve --json is accepted, and a changed move is caught', async () => {
  const { stdout } = await freecell(['solve', '11981..11983', '--json']);
  expect(await freecell(['verify', '-'], stdout)).toMatchObject({
    status: 0,
    stdout: '2 of 2 solutions won; 1 deal had none to check.\n',
  });
  const tampered = await freecell(['verify', '-'], stdout.replace('["', '["KS-h", "'));
  expect(tampered).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('Deal 11981 (line 1): Move 1'),
  });
});

test('--board takes the place of a deal', async () => {
  const file = join(scratchFolder(onTestFinished), 'board.txt');
  writeFileSync(file, writeBoard(START));
  expect((await freecell(['verify', '--board', file, ...NOTATION])).status).toBe(0);
  const json = JSON.stringify({ deal: null, verdict: 'winnable', moves: moves.map(moveName) });
  expect((await freecell(['verify', '-', '--board', file], json)).status).toBe(0);
});

test.each([
  [['no-such-file'], '', 'no such file'],
  [['1'], '', 'Give the moves'],
  [['0', '1a'], '', 'not a deal number'],
  [['-'], '', 'no solutions'],
  [['-'], '%PDF-1.4\n', 'not a plain text file'],
  [['-'], '{"deal": 1', 'Line 1'],
  [['-'], '{"deal": null, "moves": []}', '--board'],
])('verify %j with input %j is refused with status 2', async (args, input, cause) => {
  expect(await freecell(['verify', ...args], input)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test('a spreadsheet in UTF-16 is checked to its end, and a row that cannot be read gives status 2', async () => {
  const file = join(scratchFolder(onTestFinished), 'wins.csv');
  const table = `\ufeffMy wins,\r\ndeal,moves\r\n#N/A,1a\r\n1,"${NOTATION.join(', ')}"\r\n`;
  writeFileSync(file, table, 'utf16le');
  expect(await freecell(['verify', file])).toEqual({
    status: 2,
    stdout: '1 of 1 solution won; 1 more could not be read.\n',
    stderr: expect.stringMatching(/^error: Line 3 is not a solution\. .#N\/A. is not a deal number/),
  });
});

test('a clash with the title, and a game that was lost already, are noted', async () => {
  const { status, stdout, stderr } = await freecell(['verify', '11982', '-'], '#5\n1a 2a');
  expect([status, stdout]).toEqual([1, expect.stringContaining('Deal 11982: Move 2')]);
  expect(stderr).toMatch(/says "deal 5", but it is checked as "deal 11982".*cannot be won at all/s);
});
