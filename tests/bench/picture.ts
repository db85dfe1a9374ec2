// How well, how fast and in how much memory pictures are read. Arguments: how many screenshots to take of our own board,
// 100 if left out, and then any folders of other pictures, each of which needs its position in a .txt file.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { quantile, sum } from '../../src/picture/numbers.ts';
import { judge, screenshotsIn } from '../support/pictures.ts';
import { ownBoards } from './picture/own-board.ts';
import { heading, row } from './table.ts';

const READ_ONE = join(import.meta.dirname, 'picture/read-one.ts');
const OUTCOMES = ['right', 'right, marked', 'wrong, marked', 'wrong', 'refused'];

const [count = 100, ...folders] = process.argv.slice(2);
const sets = {
  'Our own board': await Array.fromAsync(ownBoards(Number(count), 1)),
  ...Object.fromEntries(folders.map((folder) => [folder, screenshotsIn(folder)])),
};

const notes: string[] = [];
heading(
  'Pictures',
  ...OUTCOMES,
  'Marks on right ones',
  'CPU ms p50',
  'p95',
  'Peak MB p95',
  'Of which the reading',
);
for (const [set, screenshots] of Object.entries(sets)) {
  const runs = screenshots.map(({ name, picture, position }) => {
    const run = JSON.parse(execFileSync(process.execPath, [READ_ONE], { input: picture, encoding: 'utf8' }));
    const outcome = judge(run.reading, position);
    if (outcome !== 'right') notes.push(`${name}: ${outcome}`);
    if (outcome === 'wrong') process.exitCode = 1;
    return { ...run, outcome };
  });
  const at = (field: string, share: number) =>
    Math.round(
      quantile(
        runs.map((run) => run[field]),
        share,
      ),
    );
  const marks = sum(
    runs.map(({ outcome, reading }) => (outcome === 'right, marked' ? reading.doubtful.length : 0)),
  );
  const counts = OUTCOMES.map((outcome) => runs.filter((run) => run.outcome === outcome).length);
  row(set, ...counts, marks, at('ms', 0.5), at('ms', 0.95), at('peak', 0.95), at('added', 0.95));
}
console.log(`\n${notes.join('\n')}`);
