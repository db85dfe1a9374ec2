import { once } from 'node:events';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { dealPosition } from '../../../src/engine/deals.ts';
import { FREECELL, makeRules } from '../../../src/engine/rules.ts';
import { SolverPool } from '../../../src/platform/solver-pool.ts';
import { solve } from '../../../src/solver/solve.ts';
import { scratchFolder } from '../../support/folders.ts';

const DEAL_1 = dealPosition(1, FREECELL);
const TWO_CELLS = makeRules('freecell', 2);
/** Millions of positions leave it undecided. */
const HARD = dealPosition(982, TWO_CELLS);

const faulty = (name) => ({ module: '../tests/support/faulty-jobs', name });

function startPool(options = {}) {
  const pool = new SolverPool({ threads: 1, ...options });
  onTestFinished(() => pool.close());
  return pool;
}

test('a thread gives the same answer as the solver', async () => {
  expect(await startPool().solve(FREECELL, DEAL_1)).toEqual({ ok: true, value: solve(FREECELL, DEAL_1) });
});

test('running out of memory is unknown', async () => {
  const { value } = await startPool({ memoryMb: 1 }).solve(TWO_CELLS, HARD);
  expect(value).toMatchObject({ verdict: 'unknown', positions: Math.floor(2 ** 20 / 32) });
});

test('a dead thread fails only its own job, and is replaced', async () => {
  const pool = startPool();
  const [died, next] = await Promise.all([pool.run(faulty('die')), pool.solve(FREECELL, DEAL_1)]);
  expect(died.error.code).toBe('worker-failed');
  expect(next.value.verdict).toBe('winnable');
});

test('a thread that dies between jobs is replaced', async () => {
  const pool = startPool();
  const channel = new BroadcastChannel('die');
  onTestFinished(() => channel.close());
  const { value: doomed } = await pool.run(faulty('dieWhenIdle'), channel.name);
  expect((await pool.run(faulty('whichThread'))).value).toBe(doomed);

  const started = once(process, 'worker');
  channel.postMessage('now');
  const [{ threadId }] = await started;
  expect(threadId).not.toBe(doomed);
  expect(await pool.run(faulty('whichThread'))).toEqual({ ok: true, value: threadId });
});

test('a long run tries a job again after its thread dies, but only once', async () => {
  const folder = scratchFolder(onTestFinished);
  const pool = startPool();
  expect((await pool.runWithRetry(faulty('dieOnce'), join(folder, 'marker'))).value).toBe('second try');
  expect((await pool.runWithRetry(faulty('die'))).error.code).toBe('worker-failed');
});

test('closing answers the jobs in hand, and refuses new ones', async () => {
  const pool = startPool();
  const running = pool.run(faulty('hang'));
  await pool.close();
  expect((await running).error).toEqual({ code: 'closed' });
  expect((await pool.solve(FREECELL, DEAL_1)).error).toEqual({ code: 'closed' });
});
