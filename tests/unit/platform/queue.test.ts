import { expect, onTestFinished, test } from 'vitest';
import { dealPosition } from '../../../src/engine/deals.ts';
import { FREECELL, makeRules } from '../../../src/engine/rules.ts';
import { SOLVE } from '../../../src/platform/solver-pool.ts';
import { SolverQueue } from '../../../src/platform/solver-queue.ts';
import { solve } from '../../../src/solver/solve.ts';

const POLL = { timeout: 60_000, interval: 10 };
const TWO_CELLS = makeRules('freecell', 2);
const EASY = { rules: FREECELL, position: dealPosition(1, FREECELL), options: {} };
const hard = (budget) => ({ rules: TWO_CELLS, position: dealPosition(982, TWO_CELLS), options: { budget } });
const faulty = (name) => ({ module: '../tests/support/faulty-jobs', name });

function startQueue(limits = {}) {
  const queue = new SolverQueue(1, { silenceMs: Infinity, waitMs: Infinity, ...limits });
  onTestFinished(() => queue.close());
  return queue;
}

/** A job that works until it is let go. */
function held(queue, visitor, usedMs, asking = {}) {
  const gate = new Int32Array(new SharedArrayBuffer(12));
  return {
    answer: queue.run(visitor, faulty('workUntilGate'), { gate, usedMs }, asking),
    runs: () => Atomics.load(gate, 1),
    stops: () => Atomics.load(gate, 2),
    letGo: () => void (Atomics.store(gate, 0, 1), Atomics.notify(gate, 0)),
  };
}

test('a short job passes long ones, even of its own address, and the first long one keeps its work', async () => {
  const queue = startQueue();
  const [first, second] = [held(queue, 'a', 1000), held(queue, 'a', 1000)];
  await expect.poll(second.stops, POLL).toBe(1);
  expect((await queue.run('a', SOLVE, EASY)).value).toEqual(solve(FREECELL, EASY.position));
  for (const job of [first, second]) job.letGo();
  expect([(await first.answer).value, (await second.answer).value]).toEqual(['done', 'done']);
  expect([first.runs(), second.runs()]).toEqual([1, 2]);
});

test('a job of middling length gives up its thread when a long one has the other', async () => {
  const queue = startQueue();
  const [long, middling] = [held(queue, 'a', 1000), held(queue, 'b', 100)];
  await expect.poll(middling.runs, POLL).toBe(1);
  expect((await queue.run('c', SOLVE, EASY)).value.verdict).toBe('winnable');
  middling.letGo();
  expect((await middling.answer).value).toBe('done');
  expect(long.runs()).toBe(1);
});

test('visitors take turns', async () => {
  const queue = startQueue();
  const answered = [];
  const ask = (visitor) => queue.run(visitor, faulty('whichThread'), 0).then(() => answered.push(visitor));
  await Promise.all([...'aaabbc'].map(ask));
  expect(answered.join('')).toBe('abcaba');
});

test('searches that compete give the answers that they give alone', async () => {
  const queue = startQueue();
  const requests = [hard(150_000), hard(120_000), EASY, hard(20_000)];
  const answers = await Promise.all(requests.map((request, index) => queue.run(`${index}`, SOLVE, request)));
  expect(answers.map(({ value }) => value)).toEqual(
    requests.map(({ rules, position, options }) => solve(rules, position, options)),
  );
});

test('an abandoned job stops, and frees its place', async () => {
  const queue = startQueue({ mostJobs: 2 });
  const leaving = new AbortController();
  const jobs = [1, 2].map(() => held(queue, 'a', 0, { signal: leaving.signal }));
  await expect.poll(jobs[0].runs, POLL).toBe(1);
  expect((await queue.run('a', SOLVE, EASY)).error.code).toBe('busy');
  leaving.abort();
  expect((await queue.run('a', SOLVE, EASY)).value.verdict).toBe('winnable');
  await expect.poll(jobs[0].stops, POLL).toBe(1);
  expect((await jobs[1].answer).error.code).toBe('abandoned');
});

test('the same job is done once, and goes on while anybody waits for it', async () => {
  const queue = startQueue();
  const leaving = new AbortController();
  const first = held(queue, 'a', 0, { key: 'same', signal: leaving.signal });
  const second = held(queue, 'b', 0, { key: 'same' });
  await expect.poll(first.runs, POLL).toBe(1);
  leaving.abort();
  expect((await first.answer).error.code).toBe('abandoned');
  first.letGo();
  expect([(await second.answer).value, first.runs(), second.runs()]).toEqual(['done', 1, 0]);
});

test('a flood of jobs from one address does not hold up a longer job of another', async () => {
  const queue = startQueue();
  const other = held(queue, 'b', 100);
  await expect.poll(other.runs, POLL).toBe(1);
  const flood = Array.from({ length: 100 }, () => held(queue, 'a', 100));
  other.letGo();
  flood.slice(0, 16).forEach((job) => job.letGo());
  expect((await other.answer).value).toBe('done');
  expect(flood.filter((job) => job.runs() > 0).length).toBeLessThan(40);
});

test('a full queue still takes a newcomer', async () => {
  const queue = startQueue({ mostJobs: 2 });
  for (const visitor of 'ab') held(queue, visitor, 1000);
  expect((await queue.run('a', SOLVE, EASY)).error.code).toBe('busy');
  expect((await queue.run('c', SOLVE, EASY)).ok).toBe(true);
});

test('a search that uses up its own time is unknown, and one that waits too long is refused', async () => {
  const { value } = await startQueue({ cpuMs: 1 }).run('a', SOLVE, hard(2_000_000));
  expect([value.verdict, value.positions < 2_000_000]).toEqual(['unknown', true]);
  expect((await held(startQueue({ waitMs: 1 }), 'a', 0).answer).error.code).toBe('busy');
});

test('a job that ignores its orders has its thread ended', async () => {
  expect((await startQueue({ silenceMs: 1 }).run('a', faulty('hang'), 0)).error.code).toBe('worker-failed');
});
