import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../support/folders.ts';
import { fixture, freecell } from '../support/released.ts';

function copyOfSurvey() {
  const folder = scratchFolder(onTestFinished);
  cpSync(fixture('survey'), folder, { recursive: true });
  return folder;
}

const rowsOf = (folder, game) =>
  readFileSync(join(folder, `${game}.csv`), 'utf8')
    .trimEnd()
    .split('\n')
    .map((row) => row.split(',').slice(0, 7));

// Each deal has two lines: its win with the fewest cells, and par.
test('verify replays every line of a released survey', async () => {
  expect(await freecell(['verify', copyOfSurvey()])).toContain('10 of 10 solutions won');
});

test('survey resumes a released folder, and keeps what it holds', async () => {
  const folder = copyOfSurvey();
  const search = ['--budget', '20000', '--effort', '5', '--threads', '1'];
  expect(await freecell(['survey', '1..4', '--dir', folder, ...search])).toContain('Surveyed 1 of the 1 ');
  expect(rowsOf(folder, 'freecell').slice(0, -1)).toEqual(rowsOf(fixture('survey'), 'freecell'));
  expect(rowsOf(folder, 'eight-off')).toEqual(rowsOf(fixture('survey'), 'eight-off'));
  expect(await freecell(['verify', folder])).toContain('12 of 12 solutions won');
});

test('a released folder, with a journal that a killed run left, merges and takes proofs', async () => {
  const [folder, merged] = [copyOfSurvey(), scratchFolder(onTestFinished)];
  const lines = { fewestCellsLine: '', parLine: '' };
  const record = {
    deal: 9,
    lostWith: 0,
    fewestCells: null,
    fewestCellsMoves: null,
    par: null,
    budget: 1,
    effort: 0,
  };
  writeFileSync(join(folder, 'freecell.killed.journal'), `${JSON.stringify({ ...record, ...lines })}\n`);
  await freecell(['survey', '--dir', merged, '--merge', folder]);
  expect(rowsOf(merged, 'freecell')).toEqual([
    ...rowsOf(fixture('survey'), 'freecell'),
    '9,0,,,,1,0'.split(','),
  ]);

  const proof = ['--budget', '0', '--effort', '0', '--proof', '100000', '--threads', '1'];
  const deal = rowsOf(merged, 'eight-off')[1][0];
  expect(await freecell(['survey', deal, '--game', 'eight-off', '--dir', merged, ...proof])).toContain(
    'Proved the shortest: 1 of 1',
  );
  expect(await freecell(['verify', merged])).toContain('10 of 10 solutions won');
});
