import { once } from 'node:events';
import { expect, test } from 'vitest';
import { dealPosition } from '../../../src/engine/deals.ts';
import { FREECELL } from '../../../src/engine/rules.ts';
import { writeBoard } from '../../../src/formats/board-text/write.ts';
import { freecell, startFreecell } from '../../support/run-freecell.ts';

const jsonLines = (stdout) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

test('--json gives a line a deal, in order, and the same on any number of threads', async () => {
  const one = await freecell(['solve', '11900..12100', '--json', '--threads', '1']);
  const lines = jsonLines(one.stdout);
  expect(lines.map(({ deal }) => deal)).toEqual(Array.from({ length: 201 }, (_, index) => 11900 + index));
  expect(Object.keys(lines[0])).toEqual(['deal', 'verdict', 'moves']);
  expect(lines[0].moves.filter((move) => move.endsWith('-h'))).toHaveLength(52);
  expect(lines.filter(({ verdict }) => verdict !== 'winnable')).toEqual([
    { deal: 11982, verdict: 'unwinnable', moves: [] },
  ]);
  expect(await freecell(['solve', '11900..12100', '--json', '--threads', '3'])).toEqual({
    ...one,
    status: 0,
    stderr: '',
  });
});

test('the readable output is notation that verify accepts', async () => {
  const [title, ...moves] = (
    await freecell(['solve', '617', '--effort', '20', '--game', 'eight-off'])
  ).stdout.split('\n');
  const count = /^Deal 617: winnable in (\d+) moves$/.exec(title)[1];
  const verified = await freecell(['verify', '617', '-', '--game', 'eight-off'], moves.join('\n'));
  expect(verified.stdout).toBe(`Deal 617: won in ${count} moves.\n`);
});

test('--shortest says what it has proved, and claims no more when the budget runs out', async () => {
  const range = ['solve', '20016..20019', '--shortest', '--budget', '20000'];
  const lines = jsonLines((await freecell([...range, '--json', '--threads', '2'])).stdout);
  expect(Object.keys(lines[0])).toEqual(['deal', 'verdict', 'moves', 'shortest', 'atLeast']);
  expect(lines[0]).toMatchObject({ deal: 20016, shortest: true, atLeast: 29 });
  expect(lines[1]).toMatchObject({ deal: 20017, verdict: 'winnable', shortest: false });
  expect(lines[1].atLeast).toBeLessThan(30);

  const { stdout } = await freecell([...range, '--threads', '1']);
  expect(stdout).toContain('Deal 20016: winnable in 29 moves, proved the shortest\n');
  expect(stdout).toContain(`the shortest win takes at least ${lines[1].atLeast}, at most 31\n`);
  expect(stdout).toContain(`${lines.filter(({ shortest }) => shortest).length} of the 4 wins are proved`);
});

test('every verdict exits with 0', async () => {
  expect(await freecell(['solve', '-1'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Deal -1: unwinnable'),
  });
  expect(await freecell(['solve', '11982', '--budget', '1e3'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('unknown after 1000 positions'),
  });
});

test('a board on standard input gets its deal number, or null', async () => {
  const position = dealPosition(617, FREECELL);
  expect(JSON.parse((await freecell(['solve', '-', '--json'], writeBoard(position))).stdout)).toMatchObject({
    deal: 617,
    verdict: 'winnable',
  });
  const changed = {
    ...position,
    columns: position.columns.with(0, position.columns[1]).with(1, position.columns[0]),
  };
  expect(JSON.parse((await freecell(['solve', '-', '--json'], writeBoard(changed))).stdout)).toMatchObject({
    deal: null,
    verdict: 'winnable',
  });
});

test.each([
  [['0'], 'not a deal number'],
  [['1..8589934592'], 'not a deal number'],
  [['1..x'], 'not a deal number'],
  [['9..3'], 'runs backwards'],
  [['no-such-board.txt'], 'no such file'],
  [['-'], 'error: '],
  [['1', '--game', 'spider'], 'spider'],
  [['1', '--cells', '9'], '0 to 8'],
  [['1', '--threads', '0'], '--threads'],
  [['1', '--budget', '1.5'], '--budget'],
])('solve %j is refused with status 2', async (args, cause) => {
  expect(await freecell(['solve', ...args])).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test('Ctrl+C prints every deal that was finished, whole and in order', async () => {
  const { child, finished } = startFreecell(['solve', '1..1000000', '--json', '--threads', '1']);
  await once(child.stdout, 'data');
  child.kill('SIGINT');
  const { status, stdout, stderr } = await finished;
  const deals = jsonLines(stdout).map(({ deal }) => deal);
  expect(deals).toEqual(deals.map((_, index) => index + 1));
  expect({ status, stderr }).toEqual({
    status: 130,
    stderr: `Stopped after ${deals.length} of 1000000 deals.\n`,
  });
});
