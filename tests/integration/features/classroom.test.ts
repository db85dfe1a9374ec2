// Many people behind one address.
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { handleAnalysis } from '../../../src/features/analysis/handle-analysis.ts';
import { handleMake } from '../../../src/features/challenges/handle-challenge.ts';
import { handlePlay } from '../../../src/features/play/handle-play.ts';
import { RATIONS, Rations, SUSTAINED_REFUSALS } from '../../../src/platform/rations.ts';
import { SolverQueue } from '../../../src/platform/solver-queue.ts';
import { LOST } from '../../support/games.ts';
import { openTab, showRecord } from '../../support/tab.ts';
import { openSite } from '../../support/visit.ts';

const site = await openSite();
afterAll(site.close);
const faulty = (name) => ({ module: '../tests/support/faulty-jobs', name });
const pupils = (count = 30) => Array.from({ length: count }, () => site.device('school'));

test('thirty pupils all get a hint and an analysis at once, and all make a challenge', async () => {
  const hints = pupils().map((pupil, seat) =>
    handlePlay(pupil.post(`/play?deal=${50_000 + seat}`, { do: 'hint' })),
  );
  const analyses = pupils().map((pupil) =>
    handleAnalysis(pupil.post(`/analysis?${LOST.freecell.query}`, { do: 'analyse' })),
  );
  expect((await Promise.all(hints)).map(({ reply }) => reply.status)).toEqual(Array(30).fill(200));
  expect((await Promise.all(analyses)).map(({ status }) => status)).toEqual(Array(30).fill(200));
  for (const pupil of pupils()) {
    const tab = openTab(pupil, { deal: 1 }, true);
    await tab.play();
    expect((await handleMake(pupil.post(tab.path().replace('/play', '/challenge')))).kind).toBe('redirect');
  }
});

test('a greedy pupil is refused before the others are', async () => {
  const [greedy, other] = pupils(2);
  greedy.cookies.set('player', 'greedy');
  const gate = new Int32Array(new SharedArrayBuffer(12));
  const ask = (device, index) => {
    const visit = device.post('/play');
    return visit.solver.run(visit, faulty('workUntilGate'), { gate, usedMs: 1000, index });
  };
  const held = Array.from({ length: RATIONS.searchesOfOnePlayer.usual }, (_, index) => ask(greedy, index));
  expect((await ask(greedy, -1)).error.status).toBe(429);
  expect((await handlePlay(other.post('/play?deal=60001', { do: 'hint' }))).reply.status).toBe(200);
  Atomics.store(gate, 0, 1);
  await Promise.all(held);
  expect((await ask(greedy, -1)).ok).toBe(true);
});

test('a review is searched for once, however many ask and however often', async () => {
  const queued = vi.spyOn(SolverQueue.prototype, 'run');
  onTestFinished(() => queued.mockRestore());
  const review = async () =>
    (await handlePlay(site.device().post(`/play?${LOST.bakers.query}`, { do: 'review' }))).reply.answer.advice
      .review;
  const first = await review();
  queued.mockClear();
  expect([first.losingMove, await review(), queued.mock.calls]).toEqual([LOST.bakers.move, first, []]);
});

test('a job that fills its thread costs one request, which is told why', async () => {
  const visit = site.device().post('/play');
  expect((await visit.solver.run(visit, faulty('hoard'), 0)).error).toMatchObject({
    code: 'out-of-memory',
    status: 503,
  });
  expect((await handlePlay(site.device().post('/play?deal=60002', { do: 'hint' }))).reply.status).toBe(200);
});

test('wins past the ration wait on the server, and all reach the record', async () => {
  const crowded = await openSite({ NEW_PLAYER_LIMIT: '1' });
  onTestFinished(crowded.close);
  const [first, late] = [crowded.device('school'), crowded.device('school')];
  await openTab(first, { deal: 1 }, false).play(1);
  for (let deal = 1; deal <= 20; deal++) {
    const tab = openTab(late, { deal }, false);
    for (const count of [1, Infinity]) {
      late.now += 60_000;
      await tab.play(count);
      expect((await handlePlay(late.get(tab.path()))).reply.record.note.kind).toBe('rationed');
    }
  }
  await late.get('/').records.rations.giveBack('newPlayers', 'school');
  expect((await showRecord(late)).record.totals).toMatchObject([{ won: 20, streak: 20 }]);
});

test('a page does not promise to save what the server has no room for', async () => {
  const crowded = await openSite({ NEW_PLAYER_LIMIT: '1' });
  onTestFinished(crowded.close);
  const late = crowded.device('school');
  await openTab(crowded.device('school'), { deal: 1 }, false).play(1);
  const notes = [];
  for (let deal = 1; deal <= 101; deal++) {
    const tab = openTab(late, { deal }, false);
    late.now += 60_000;
    await tab.play(1);
    notes.push((await handlePlay(late.get(tab.path()))).reply.record.note.kind);
  }
  expect(notes).toEqual([...Array(100).fill('rationed'), 'not-kept']);
});

test('sustained refusals are logged once, with the setting and no address', async () => {
  const log = { warn: vi.fn() };
  const rations = new Rations(Object.fromEntries(Object.keys(RATIONS).map((name) => [name, 1])), log);
  for (let asked = 0; asked < 3 * SUSTAINED_REFUSALS; asked++) await rations.take('loads', '192.0.2.7');
  expect(log.warn.mock.calls).toEqual([
    [{ cause: 'loads', setting: 'LOAD_LIMIT' }, expect.not.stringContaining('192')],
  ]);
});
