import { randomUUID } from 'node:crypto';
import * as fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { Database, PATIENCE } from '../../../../src/features/records/database.ts';
import { unfinishedGames } from '../../../../src/features/records/store/games.ts';
import { openStore } from '../../../../src/features/records/store/open.ts';
import { hasRecord } from '../../../../src/features/records/store/players.ts';
import { readDay, readGames, readRecord } from '../../../../src/features/records/store/read.ts';
import { giveUpAll, saveReports } from '../../../../src/features/records/store/save.ts';
import { countAll, totalsFrom } from '../../../../src/features/records/totals.ts';
import { OPERATIONS } from '../../../../src/server/database-worker.ts';
import { dayOf } from '../../../../src/survey/days.ts';
import { removeFolder, scratchFolder } from '../../../support/folders.ts';
import { emptyDatabase, KINDS } from '../../../support/databases.ts';
import { anyReports, report as game, START } from '../../../support/reports.ts';

const folder = scratchFolder();
afterAll(() => removeFolder(folder));

const { deletePlayer, joinRecord, prunePlayers } = OPERATIONS;

const NOW = START + 86_400_000;

describe.each(KINDS)('%s', (kind) => {
  let db;
  beforeAll(async () => void (db = await openStore(await emptyDatabase(kind, folder))));
  afterAll(() => db.destroy());

  const save = async (player, report, now = NOW) =>
    (await saveReports(db, [{ player, reports: [report], mayAdd: true }], now))[0].saveResults[0];
  async function playerWith(...games) {
    const player = randomUUID();
    for (const each of games) await save(player, each);
    return player;
  }
  const totalsOf = async (player) => (await readRecord(db, player)).totals[0];
  const resultsOf = async (player) =>
    (await readGames(db, player, 100)).map(({ deal, result }) => `${deal} ${result}`);

  test('a game comes back as it was saved, the largest deal too', async () => {
    const saved = game(1, 'won', { deal: 8_589_934_591, day: 20_812 });
    const [{ sittings, ...fields }] = await readGames(db, await playerWith(saved), 10);
    expect(sittings).toMatchObject([{ id: saved.id }]);
    const added = { result: 'won', endedAt: saved.movedAt, placedAt: saved.startedAt, dealWonAt: null };
    expect({ ...saved, ...added, isLoaded: false }).toMatchObject(fields);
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
    expect((await readRecord(db, player)).totals.map(({ won }) => won)).toEqual([1, 1, 1]);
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

  test('a start on another device leaves the first game unfinished', async () => {
    expect(await resultsOf(await playerWith(game(1, 'playing'), game(2, 'playing')))).toEqual([
      '1 playing',
      '2 playing',
    ]);
  });

  test('a deal has an unfinished game under each set of rules', async () => {
    const games = [{}, { cells: 2 }, { game: 'bakers' }, {}].map((own, n) =>
      game(n + 1, 'playing', { ...own, deal: 1 }),
    );
    for (const order of [games, games.toReversed()])
      expect(await unfinishedGames(db, await playerWith(...order), 10)).toHaveLength(3);
  });

  test('winning a game that was given up does not mend the streak', async () => {
    const late = game(2, 'won', { movedAt: game(4, 'won').movedAt });
    const player = await playerWith(game(1, 'won'), game(2, 'lost'), late);
    expect(await totalsOf(player)).toMatchObject({ won: 2, lost: 0, streak: 1, bestStreak: 1 });
  });

  test('a win that was made in time mends it, though another device has won that game since', async () => {
    const late = game(2, 'won', {
      id: 'other',
      inherited: 'moves',
      moves: 'moves2b',
      movedAt: game(4, 'won').movedAt,
    });
    const player = await playerWith(game(1, 'won'), game(2, 'lost'), late, game(2, 'won'));
    expect(await totalsOf(player)).toMatchObject({ won: 2, lost: 0, streak: 2 });
  });

  test('stored totals agree with a fresh count, in whatever order reports arrive', async () => {
    const property = fc.asyncProperty(anyReports, async (reports) => {
      const player = await playerWith(...reports);
      const stored = await totalsOf(player);
      const { counts, stretches } = countAll(await readGames(db, player, 100), stored);
      const { marks, bestStreak, bestCleanStreak, ...counted } = totalsFrom(counts, stretches);
      // A best once reached stays, though an earlier game arrives later.
      expect(stored.bestStreak).toBeGreaterThanOrEqual(bestStreak);
      expect(stored.bestCleanStreak).toBeGreaterThanOrEqual(bestCleanStreak);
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

  test('a helped win sets no time and no figure against par', async () => {
    const player = await playerWith(
      game(1, 'won', { help: 'undo', playedMs: 90_000 }),
      game(2, 'won', { help: 'coach', playedMs: 7000, moveCount: 40 }),
    );
    expect(await totalsOf(player)).toMatchObject({
      bestMs: 90_000,
      medianMs: 90_000,
      wonWithPar: 1,
      overPar: 10,
    });
  });

  test('a deal that cannot be won blocks no streak, and giving it up ends none', async () => {
    const hopeless = (result) => game(2, result, { deal: 11_982 });
    const player = await playerWith(game(1, 'won'), hopeless('playing'), game(3, 'won'));
    expect(await totalsOf(player)).toMatchObject({ streak: 2, waiting: 0 });
    await save(player, hopeless('lost'));
    expect(await totalsOf(player)).toMatchObject({ streak: 2, lost: 1 });
  });

  test('giving up all spares a game that has moved since, and a late move revives none', async () => {
    const player = await playerWith(game(1, 'playing'), game(2, 'won'), game(3, 'playing'));
    await giveUpAll(db, player, game(2, 'won').movedAt, NOW);
    await save(player, game(1, 'playing', { steps: 2, moves: 'moves on' }));
    expect(await resultsOf(player)).toEqual(['1 lost', '2 won', '3 playing']);
    expect(await totalsOf(player)).toMatchObject({ lost: 1, streak: 1, waiting: 0 });
  });

  test('a long record is counted from one stretch as it is from all its games', async () => {
    const results = Array.from({ length: 450 }, (_, index) =>
      [100, 300].includes(index) ? 'playing' : 'won',
    );
    const player = randomUUID();
    const reports = results.map((result, index) => game(index + 1, result));
    await saveReports(db, [{ player, reports, mayAdd: true }], NOW);
    expect(await totalsOf(player)).toMatchObject({ streak: 100, waiting: 348, bestStreak: 199 });
    await save(player, game(101, 'won'));
    expect(await totalsOf(player)).toMatchObject({ streak: 300, waiting: 149, bestStreak: 300 });
    await save(player, game(301, 'lost'));
    expect(await totalsOf(player)).toMatchObject({ streak: 149, waiting: 0, bestStreak: 300 });
  });

  test('games are read a page at a time', async () => {
    const player = await playerWith(game(1, 'won'), game(2, 'won'), game(3, 'won'));
    const first = await readGames(db, player, 2);
    expect([...first, ...(await readGames(db, player, 2, first[1]))].map(({ deal }) => deal)).toEqual([
      1, 2, 3,
    ]);
  });

  test('a day shows the other unaided winners, each by their first win', async () => {
    const day = dayOf(START);
    const win = (moveCount, help) => game(1, 'won', { day, moveCount, help });
    await playerWith(win(50, 'undo'), game(2, 'won', { deal: 1, day, moveCount: 41 }));
    await playerWith(win(45, 'coach'));
    const player = await playerWith(win(50, 'none'));
    expect(await readDay(db, player, day, 1)).toEqual({
      others: [{ moveCount: 50, winners: 1 }],
      best: [{ deal: 1, moveCount: 50, isHelped: false }],
      daysWon: [day],
    });
  });

  test('joining a record brings the games along, and an unknown code changes nothing', async () => {
    const kept = await playerWith(game(1, 'won', { day: 8 }), game(4, 'playing'));
    const joining = await playerWith(game(2, 'won', { day: 8 }), game(3, 'won', { day: 9 }));
    expect(await joinRecord(db, 'nobody', joining, NOW)).toBe(false);
    expect(await resultsOf(joining)).toEqual(['2 won', '3 won']);
    expect(await joinRecord(db, kept, joining, NOW)).toBe(true);
    expect(await unfinishedGames(db, kept, 10)).toMatchObject([{ deal: 4 }]);
    expect(await readRecord(db, kept)).toMatchObject({
      totals: [{ played: 4, won: 3, bestStreak: 3, nextClassic: 4 }],
      daysWon: [8, 9],
    });
    expect(await resultsOf(joining)).toEqual([]);
  });

  test('deleting leaves no row of that player, and all of another', async () => {
    const [player, other] = [await playerWith(game(1, 'won', { day: 3 })), await playerWith(game(1, 'won'))];
    await deletePlayer(db, player, NOW, kind === 'sqlite');
    expect(await save(player, game(1, 'won'))).toBe('deleted');
    expect(await readRecord(db, player)).toMatchObject({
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
    expect(await readRecord(db, 'idle')).toMatchObject({ recent: [], totals: [] });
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
