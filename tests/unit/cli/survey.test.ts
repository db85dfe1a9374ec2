import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { dealsToSurvey } from '../../../src/cli/survey-run.ts';
import { dayOf, dealOfDay } from '../../../src/survey/days.ts';
import { readRecords, readRuns } from '../../../src/survey/files.ts';
import { SurveyStore } from '../../../src/survey/store.ts';
import { scratchFolder } from '../../support/folders.ts';
import { freecell, startFreecell } from '../../support/run-freecell.ts';

const quick = (folder, budget = 2000, effort = 2) => [
  '--dir',
  folder,
  '--budget',
  `${budget}`,
  '--effort',
  `${effort}`,
  '--threads',
  '1',
];
const journalsIn = (folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.journal'))
    .map((name) => join(folder, name));
const journalled = (folder) =>
  journalsIn(folder)
    .flatMap((file) => readFileSync(file, 'utf8').split('\n').slice(0, -1))
    .map((line) => JSON.parse(line));

test('ranges done apart merge into what one run gives', async () => {
  const [whole, low, high, merged] = [1, 2, 3, 4].map(() => scratchFolder(onTestFinished));
  await freecell(['survey', '995..1006', ...quick(whole)]);
  await freecell(['survey', '995..1002', ...quick(low)]);
  await freecell(['survey', '1001..1006', ...quick(high)]);
  expect((await freecell(['survey', '--dir', merged, '--merge', high, low])).status).toBe(0);
  expect(readRecords(merged, 'freecell')).toHaveLength(12);
  expect(readRecords(merged, 'freecell')).toEqual(readRecords(whole, 'freecell'));
  expect(readRuns(merged).map(({ first }) => first)).toEqual([1001, 995]);
  expect(await freecell(['verify', merged])).toMatchObject({
    status: 0,
    stdout: '24 of 24 solutions won.\n',
  });
});

test('unknown is never a loss, and a larger budget retries only what is undecided', async () => {
  const folder = scratchFolder(onTestFinished);
  expect((await freecell(['survey', '11982', ...quick(folder, 1000, 0)])).stdout).toContain(
    'undecided: 1 of 1',
  );
  expect(readRecords(folder, 'freecell')[0].lostWith).toBeLessThan(4);
  await freecell(['survey', '11982', ...quick(folder, 1e6)]);
  expect(readRecords(folder, 'freecell')).toMatchObject([{ lostWith: 4, fewestCells: 5, par: null }]);
  expect((await freecell(['survey', '11982', ...quick(folder, 2e6, 9)])).stdout).toContain(
    'Surveyed 0 of the 0',
  );
});

test('a larger proof retries only the unproved, and verify holds the wins to the bound', async () => {
  const folder = scratchFolder(onTestFinished);
  const prove = (positions) => freecell(['survey', '20016', ...quick(folder, 0, 1), '--proof', positions]);
  expect((await prove('1')).stdout).toContain('Proved the shortest: 0 of 1');
  expect((await prove('1')).stdout).toContain('Surveyed 0 of the 0');
  expect((await prove('50000')).stdout).toContain('Proved the shortest: 1 of 1');
  expect(readRecords(folder, 'freecell')).toMatchObject([{ par: 29, atLeast: 29, proof: 50_000 }]);
  expect((await prove('60000')).stdout).toContain('Surveyed 0 of the 0');
  expect((await freecell(['verify', folder])).status).toBe(0);

  const file = join(folder, 'freecell.csv');
  writeFileSync(file, readFileSync(file, 'utf8').replace(',29,50000', ',30,50000'));
  expect(await freecell(['verify', folder])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('no win is so short'),
  });
});

test('proofs take the coming daily deals first, and then the rest in order', () => {
  const plan = { game: 'freecell', first: 1, last: 32_000, budget: 0, effort: 1, proof: 1 };
  const deals = dealsToSurvey(plan, new SurveyStore(scratchFolder(onTestFinished), 'freecell'));
  const dailies = Array.from({ length: 366 }, (_, days) => dealOfDay(dayOf(Date.now()) + days));
  expect(deals.slice(0, 366)).toEqual(dailies);
  expect(deals.slice(366)).toEqual(
    deals.toSorted((one, other) => one - other).filter((deal) => !dailies.includes(deal)),
  );
});

test.each(['SIGINT', 'SIGKILL'])('%s loses no finished deal', async (signal) => {
  const folder = scratchFolder(onTestFinished);
  const { child, finished } = startFreecell(['survey', '1..100000', ...quick(folder)]);
  await vi.waitUntil(() => journalled(folder).length >= 5, { timeout: 100_000 });
  const done = journalled(folder).slice(0, 5);
  child.kill(signal);
  await finished;
  for (const journal of journalsIn(folder)) appendFileSync(journal, '{"deal": 9');

  expect((await freecell(['survey', '1..5', ...quick(folder)])).stdout).toContain('Surveyed 0 of the 0');
  expect(readRecords(folder, 'freecell').slice(0, 5)).toEqual(done);
  expect(journalsIn(folder)).toEqual([]);
});

test('verify catches a par that its line does not bear out, and a damaged file is named', async () => {
  const folder = scratchFolder(onTestFinished);
  const file = join(folder, 'freecell.csv');
  await freecell(['survey', '1', ...quick(folder)]);
  writeFileSync(file, readFileSync(file, 'utf8').replace(/,\d+,2000,2/, ',9,2000,2'));
  expect(await freecell(['verify', folder])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('not the number on record'),
  });
  appendFileSync(file, 'nonsense\n');
  expect(await freecell(['survey', '1', ...quick(folder)])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('line 3 is damaged'),
  });
});

test.each([
  [[], 'Give a range'],
  [['5..1'], 'runs backwards'],
  [['1..2000000'], 'at most 1000000'],
  [['1..5', '--game', 'spider'], 'spider'],
  [['1..5', '--budget', '0', '--effort', '0'], 'nothing to do'],
  [['--merge', 'no-such-folder'], 'runs.json'],
])('survey %j is refused with status 2', async (args, cause) => {
  expect(await freecell(['survey', ...args])).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});
