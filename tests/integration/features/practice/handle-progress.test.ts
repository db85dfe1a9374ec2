import { afterAll, describe, expect, test, vi } from 'vitest';
import { exportRecord } from '../../../../src/features/exports/handle-export.ts';
import { handleRecord } from '../../../../src/features/record-page/handle-record.ts';
import { handleLoad } from '../../../../src/features/exports/handle-load.ts';
import {
  handInPuzzles,
  MOST_WAITING_PUZZLES,
  puzzleProgress,
} from '../../../../src/features/practice/handle-progress.ts';
import { MOST_PUZZLES } from '../../../../src/features/practice/shared.ts';
import { removeFolder, scratchFolder } from '../../../support/folders.ts';
import { emptyDatabase, KINDS, settingsFor } from '../../../support/databases.ts';
import { openSite } from '../../../support/visit.ts';

function solve(device, puzzle) {
  device.now += 1000;
  return handInPuzzles(device.post('/practice'), puzzle);
}
const solvedBy = async (device) =>
  (await puzzleProgress(device.get('/practice'))).solved.map(({ puzzle }) => puzzle);
const exported = async (device) => (await exportRecord(device.get('/record/export.json'), 'json')).json();
const join = (device, other) => handleRecord(device.post('/record', { code: other.cookies.get('player') }));
const erase = (device) => handleRecord(device.post('/record', { do: 'delete' }));

function load(device, file) {
  const form = new FormData();
  form.set('file', new Blob([JSON.stringify(file)]), 'record.json');
  return handleLoad(device.post('/record/load', form));
}

describe.each(KINDS)('on %s', { timeout: 60_000 }, async (kind) => {
  const folder = scratchFolder();
  const site = await openSite({ NEW_PLAYER_LIMIT: '2', ...settingsFor(await emptyDatabase(kind, folder)) });
  afterAll(() => site.close().finally(() => removeFolder(folder)));
  const { database } = site.device().get('/').records;

  async function duringOutage(work) {
    const down = vi.spyOn(database, 'ask').mockResolvedValue({ ok: false, error: 'unavailable' });
    await work().finally(() => down.mockRestore());
  }

  test('reading sets no cookie', async () => {
    const device = site.device();
    expect(await solvedBy(device)).toEqual([]);
    expect(device.cookies.size).toBe(0);
  });

  test('a puzzle counts once, at its first time, is no game, and comes back from an export', async () => {
    const [device, other] = [site.device(), site.device()];
    await solve(device, 'trap-1');
    const solved = new Date(device.now).toISOString();
    await solve(device, 'trap-1');
    const file = await exported(device);
    expect(file).toEqual({ games: [], puzzles: [{ puzzle: 'trap-1', solved }] });
    expect(await handleRecord(device.get('/record'))).toMatchObject({
      record: { totals: [] },
      puzzlesSolved: 1,
    });

    other.now = device.now;
    expect(await load(other, file)).toEqual({ added: 0, known: 0, puzzles: 1 });
    expect(await load(other, file)).toEqual({ added: 0, known: 0, puzzles: 0 });
    expect(await exported(other)).toEqual(file);
  });

  test('a file with bad puzzles, or too many, changes nothing', async () => {
    const device = site.device();
    const good = { puzzle: 'trap-1', solved: '2026-01-02T00:00:00Z' };
    for (const puzzles of [[{ ...good, puzzle: '<b>' }], Array(MOST_PUZZLES + 1).fill(good)])
      expect((await load(device, { games: [], puzzles })).error.code).toBe('bad-puzzles');
    expect(device.cookies.size).toBe(0);
  });

  test('joined records pool their puzzles, and no device brings deleted ones back', async () => {
    const [phone, laptop] = [site.device(), site.device()];
    for (const name of ['trap-1', 'trap-2']) await solve(phone, name);
    for (const name of ['trap-2', 'trap-3']) await solve(laptop, name);
    await join(phone, laptop);
    expect((await solvedBy(laptop)).sort()).toEqual(['trap-1', 'trap-2', 'trap-3']);

    await duringOutage(() => solve(phone, 'trap-4'));
    phone.now = laptop.now += 60_000;
    await erase(laptop);
    expect(await solvedBy(phone)).toEqual([]);
    await solve(phone, 'trap-5');
    expect(await solvedBy(phone)).toEqual(['trap-5']);
    expect([...phone.cookies.keys()]).toEqual(['player']);
  });

  test('in an outage puzzles wait in a cookie, and reach the record afterwards', async () => {
    const device = site.device();
    await duringOutage(async () => {
      await solve(device, 'trap-1');
      expect(await puzzleProgress(device.get('/practice'))).toMatchObject({ waiting: 1, isPartial: true });
      expect((await exportRecord(device.get('/record/export.json'), 'json')).status).toBe(503);
      for (let deal = 2; deal <= MOST_WAITING_PUZZLES; deal++) await solve(device, `finish-${30_000 + deal}`);
      expect(device.cookies.get('puzzles').length).toBeLessThan(2400);
    });
    expect((await handleRecord(device.get('/record'))).puzzlesSolved).toBe(MOST_WAITING_PUZZLES);
    expect(device.cookies.has('puzzles')).toBe(false);
  });

  test('beyond the limit on new records they wait too, and go with a deletion', async () => {
    const device = site.device();
    for (const name of ['trap-1', 'trap-2', 'trap-3']) {
      device.cookies.clear();
      await solve(device, name);
    }
    expect([...device.cookies.keys()]).toEqual(['puzzles']);
    expect((await exported(device)).puzzles).toMatchObject([{ puzzle: 'trap-3' }]);
    await erase(device);
    expect(await solvedBy(device)).toEqual([]);
  });

  test('pruning spares whoever solved one', async () => {
    const device = site.device();
    await solve(device, 'trap-1');
    expect((await database.ask(5000, 'prunePlayers', device.now + 1)).ok).toBe(true);
    expect(await solvedBy(device)).toEqual(['trap-1']);
  });
});
