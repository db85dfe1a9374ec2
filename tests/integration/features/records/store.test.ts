import { randomUUID } from 'node:crypto';
import * as fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { Database, PATIENCE } from '../../../../src/features/records/database.ts';
import { gamesInHand } from '../../../../src/features/records/store/games.ts';
import { openStore } from '../../../../src/features/records/store/open.ts';
import {
  deletePlayer,
  hasRecord,
  joinRecord,
  prunePlayers,
} from '../../../../src/features/records/store/players.ts';
import { readDay, readGames, readRecord } from '../../../../src/features/records/store/read.ts';
import { saveReports } from '../../../../src/features/records/store/save.ts';
import { emptyTotals, totalsOf as count } from '../../../../src/features/records/totals.ts';
import { removeFolder, scratchFolder } from '../../../support/folders.ts';
import { emptyDatabase, KINDS } from '../../../support/databases.ts';
import { anyReports, report as game, START } from '../../../support/reports.ts';

const folder = scratchFolder();
afterAll(() => removeFolder(folder));

const NOW = START + 86_400_000;

describe.each(KINDS)('%s', (kind) => {
  let db;
  beforeAll(async () => void (db = await openStore(await emptyDatabase(kind, folder))));
  afterAll(() => db.destroy());

  const save = async (player, report, now = NOW) =>
    (await saveReports(db, [{ player, reports: [report], mayAdd: true }], now))[0].fates[0];
  async function playerWith(...games) {
    const player = randomUUID();
    for (const each of games) await save(player, each);
    return player;
  }
  const totalsOf = async (player) => (await readRecord(db, player, NOW)).totals[0];
  const resultsOf = async (player) =>
    (await readGames(db, player, 100)).map(({ deal, result }) => `${deal} ${result}`);

  test('a game comes back as it was saved, the largest deal too', async () => {
    const saved = game(1, 'won', { deal: 8_589_934_591, day: 20_812 });
    const [{ sittings, ...fields }] = await readGames(db, await playerWith(saved), 10);
    expect(sittings).toMatchObject([{ id: saved.id }]);
    expect({ ...saved, result: 'won', endedAt: saved.movedAt, isLoaded: false }).toMatchObject(fields);
  });

  test('a win keeps the par of its day when the survey finds a shorter one', async () => {
    const player = await playerWith(
      game(1, 'won'),
      game(1, 'won', { par: 39 }),
      game(1, 'won', { par: 39, steps: 3, movedAt: NOW }),
      game(2, 'won', { deal: 1, par: 39 }),
    );
    expect((await readGames(db, player, 10)).map(({ par }) => par)).toEqual([40, 39]);
    expect(await totalsOf(player)).toMatchObject({ wonWithPar: 2, overPar: 21 });
  });

  test('totals count wins, losses, streaks, par and the 32,000', async () => {
    const player = await playerWith(
      game(1, 'won'),
      game(2, 'won', { help: 'undo', moveCount: 38 }),
      game(3, 'lost'),
      game(4, 'won', { help: 'coach', deal: 40_000, par: null }),
      game(5, 'playing'),
    );
    expect(await totalsOf(player)).toMatchObject({
      ...{ played: 5, won: 3, lost: 1, wonWithUndo: 1, wonWithCoach: 1 },
      ...{ streak: 1, bestStreak: 2, wonWithPar: 2, overPar: 8, classicsWon: 2, nextClassic: 3 },
    });
  });

  test('each game and cell count has totals of its own', async () => {
    const player = await playerWith(
      game(1, 'won'),
      game(2, 'won', { cells: 2 }),
      game(3, 'won', { game: 'bakers' }),
    );
    expect((await readRecord(db, player, NOW)).totals.map(({ won }) => won)).toEqual([1, 1, 1]);
  });

  test('a win counts once: saved again, saved at once from two places, or followed by its own start', async () => {
    const player = await playerWith(game(1, 'playing'));
    await Promise.all([1, 2, 3].map(() => save(player, game(1, 'won'))));
    await save(player, game(1, 'playing'));
    await save(player, game(1, 'lost'));
    expect(await totalsOf(player)).toMatchObject({ played: 1, won: 1, lost: 0, streak: 1 });
  });

  test('the same win played over is left out, and another win of that deal counts, but not for the streak', async () => {
    const player = await playerWith(game(1, 'won'), game(2, 'playing', { deal: 1 }));
    expect(await save(player, game(2, 'won', { deal: 1, moves: 'moves1' }))).toBe('repeat');
    await save(player, game(3, 'won', { deal: 1 }));
    expect(await totalsOf(player)).toMatchObject({ played: 2, won: 2, classicsWon: 1, streak: 1 });
  });

  test('a start on another device gives up the game in hand', async () => {
    expect(await resultsOf(await playerWith(game(1, 'playing'), game(2, 'playing')))).toEqual([
      '1 lost',
      '2 playing',
    ]);
  });

  test('other rules and the daily deal each have a game in hand', async () => {
    const games = [{}, { cells: 2 }, { game: 'bakers' }, { day: 5 }].map((own, n) =>
      game(n + 1, 'playing', own),
    );
    for (const order of [games, games.toReversed()])
      expect(await gamesInHand(db, await playerWith(...order))).toHaveLength(4);
  });

  test('winning a game that was given up does not mend the streak', async () => {
    const late = game(2, 'won', { movedAt: game(4, 'won').movedAt });
    const player = await playerWith(game(1, 'won'), game(2, 'playing'), game(3, 'playing'), late);
    expect(await totalsOf(player)).toMatchObject({ won: 2, lost: 0, streak: 1, bestStreak: 1 });
  });

  test('a win that was made in time mends it, though another device has won that game since', async () => {
    const late = game(2, 'won', {
      id: 'other',
      inherited: 'moves',
      moves: 'moves2b',
      movedAt: game(4, 'won').movedAt,
    });
    const player = await playerWith(
      game(1, 'won'),
      game(2, 'playing'),
      game(3, 'playing'),
      late,
      game(2, 'won'),
    );
    expect(await totalsOf(player)).toMatchObject({ won: 2, lost: 0, streak: 2 });
  });

  test('stored totals agree with a fresh count, in whatever order reports arrive', async () => {
    const property = fc.asyncProperty(anyReports, async (reports) => {
      const player = await playerWith(...reports);
      const stored = await totalsOf(player);
      const { marks, ...counted } = count(await readGames(db, player, 100), emptyTotals(stored));
      expect(stored).toMatchObject(counted);
      expect(Buffer.compare(stored.marks, marks)).toBe(0);
    });
    await fc.assert(property, { seed: 617, numRuns: 40 });
  });

  test('the best and median times are those of the timed wins', async () => {
    const player = await playerWith(game(1, 'won', { playedMs: null }), game(2, 'lost', { playedMs: 2000 }));
    const times = [];
    for (const [index, playedMs] of [9000, 3000, 50_000, 4000].entries()) {
      await save(player, game(3 + index, 'playing'));
      const { bestMs, medianMs } = await totalsOf(player);
      times.push([bestMs, medianMs]);
      await save(player, game(3 + index, 'won', { playedMs }));
    }
    expect(times).toEqual([
      [null, null],
      [9000, 9000],
      [3000, 6000],
      [3000, 9000],
    ]);
    expect(await totalsOf(player)).toMatchObject({ bestMs: 3000, medianMs: 6500 });
  });

  test('games are read a page at a time', async () => {
    const player = await playerWith(game(1, 'won'), game(2, 'won'), game(3, 'won'));
    const first = await readGames(db, player, 2);
    expect([...first, ...(await readGames(db, player, 2, first[1]))].map(({ deal }) => deal)).toEqual([
      1, 2, 3,
    ]);
  });

  test('a day shows the other unaided winners, each by their first win', async () => {
    const win = (moveCount, help) => game(1, 'won', { day: 7, moveCount, help });
    await playerWith(win(50, 'undo'), game(2, 'won', { deal: 1, day: 7, moveCount: 41 }));
    await playerWith(win(45, 'coach'));
    const player = await playerWith(win(50, 'none'));
    expect(await readDay(db, player, 7, 1)).toEqual({
      others: [{ moveCount: 50, winners: 1 }],
      best: [{ deal: 1, moveCount: 50 }],
      daysWon: [7],
    });
  });

  test('joining a record brings the games along, and an unknown code changes nothing', async () => {
    const kept = await playerWith(game(1, 'won', { day: 8 }), game(4, 'playing'));
    const joining = await playerWith(game(2, 'won', { day: 8 }), game(3, 'won', { day: 9 }));
    expect(await joinRecord(db, 'nobody', joining, NOW)).toBe(false);
    expect(await resultsOf(joining)).toEqual(['2 won', '3 won']);
    expect(await joinRecord(db, kept, joining, NOW)).toBe(true);
    expect(await gamesInHand(db, kept)).toMatchObject([{ deal: 4 }]);
    expect(await readRecord(db, kept, NOW)).toMatchObject({
      totals: [{ played: 4, won: 3, bestStreak: 3, nextClassic: 4 }],
      daysWon: [8, 9],
    });
    expect(await resultsOf(joining)).toEqual([]);
  });

  test('deleting leaves no row of that player, and all of another', async () => {
    const [player, other] = [await playerWith(game(1, 'won', { day: 3 })), await playerWith(game(1, 'won'))];
    await deletePlayer(db, player, NOW, kind === 'sqlite');
    expect(await save(player, game(1, 'won'))).toBe('deleted');
    expect(await readRecord(db, player, NOW)).toMatchObject({
      exists: false,
      recent: [],
      totals: [],
      daysWon: [],
    });
    expect(await joinRecord(db, player, undefined, NOW)).toBe(false);
    expect(await resultsOf(other)).toEqual(['1 won']);
  });

  test('pruning takes only those who never finished a game and have stayed away', async () => {
    const seen = { idle: ['playing', 1], winner: ['won', 1], loser: ['lost', 1], recent: ['playing', 3] };
    for (const [player, [result, at]] of Object.entries(seen)) await save(player, game(1, result), at);
    expect(await prunePlayers(db, 2)).toBe(false);
    expect(await Promise.all(Object.keys(seen).map((player) => hasRecord(db, player)))).toEqual([
      false,
      true,
      true,
      true,
    ]);
    expect(await readRecord(db, 'idle', NOW)).toMatchObject({ recent: [], totals: [] });
  });

  test('instances that start together migrate once, and agree on the key', async () => {
    const location = await emptyDatabase(kind, folder);
    const problems = [];
    const instances = [1, 2, 3].map(() => new Database(location, (problem) => problems.push(problem)));
    onTestFinished(async () => void (await Promise.all(instances.map((instance) => instance.close()))));
    const keys = await Promise.all(
      instances.map((instance, index) => instance.ask(PATIENCE.bulk, 'shareKey', `key${index}`)),
    );
    expect(problems).toEqual([]);
    expect(keys).toEqual(Array(3).fill({ ok: true, value: keys[0].value }));
  });
});
