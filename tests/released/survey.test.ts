import { cpSync, readFileSync } from 'node:fs';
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
