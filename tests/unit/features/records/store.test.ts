// Runs on SQLite, and on PostgreSQL too when TEST_POSTGRES_URL names a server on which it may make databases.
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { Client } from 'pg';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { Database, PATIENCE } from '../../../../src/features/records/database.ts';
import { openStore } from '../../../../src/features/records/store/migrations.ts';
import { deletePlayer, joinRecord, recount } from '../../../../src/features/records/store/players.ts';
import { readDay, readGames, readRecord } from '../../../../src/features/records/store/read.ts';
import { saveGames } from '../../../../src/features/records/store/save.ts';
import { removeFolder, scratchFolder } from '../../../deploy/support/site.ts';
import * as fc from 'fast-check';

const { TEST_POSTGRES_URL } = process.env;
const folder = scratchFolder();
afterAll(() => removeFolder(folder));

async function emptyDatabase(kind) {
  const name = `records_${randomUUID().slice(0, 8)}`;
  if (kind === 'sqlite') return { kind, path: join(folder, name) };
  const client = new Client(TEST_POSTGRES_URL);
  await client.connect();
  await client.query(`create database ${name}`).finally(() => client.end());
  return { kind, url: new URL(name, TEST_POSTGRES_URL).href };
}

/** Games are numbered in the order in which they start. */
const game = (number, result, fields = {}) => ({
  id: `game${number}`,
  deal: number,
  game: 'freecell',
  cells: 4,
  startedAt: 1_798_000_000_000 + 10 * number,
  endedAt: result === 'playing' ? null : 1_798_000_000_005 + 10 * number,
  result,
  help: 'none',
  moves: `moves${number}`,
  moveCount: 50,
  par: 40,
  day: null,
  ...fields,
});

describe.each(TEST_POSTGRES_URL ? ['sqlite', 'postgres'] : ['sqlite'])('%s', (kind) => {
  let db;
  beforeAll(async () => void (db = await openStore(await emptyDatabase(kind))));
  afterAll(() => db.destroy());

  async function playerWith(...games) {
    const player = randomUUID();
    for (const each of games) await saveGames(db, player, [each]);
    return player;
  }
  const totalsOf = async (player) => (await readRecord(db, player)).totals[0];
  const resultsOf = async (player) =>
    (await readGames(db, player, 100)).map(({ deal, result }) => `${deal} ${result}`);

  test('a game comes back as it was saved, the largest deal too', async () => {
    const saved = game(1, 'won', { deal: 8_589_934_591, day: 20_812 });
    expect(await readGames(db, await playerWith(saved), 10)).toMatchObject([saved]);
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
    await Promise.all([1, 2, 3].map(() => saveGames(db, player, [game(1, 'won')])));
    await saveGames(db, player, [game(1, 'playing')]);
    await saveGames(db, player, [game(1, 'lost')]);
    expect(await totalsOf(player)).toMatchObject({ played: 1, won: 1, lost: 0, streak: 1 });
  });

  test('the same win played over is left out, and another win of that deal counts', async () => {
    const player = await playerWith(game(1, 'won'), game(2, 'playing', { deal: 1 }));
    expect(await saveGames(db, player, [game(2, 'won', { deal: 1, moves: 'moves1' })])).toEqual(['game2']);
    await saveGames(db, player, [game(3, 'won', { deal: 1 })]);
    expect(await totalsOf(player)).toMatchObject({ played: 2, won: 2, classicsWon: 1 });
  });

  test('a start on another device gives up the game in hand', async () => {
    expect(await resultsOf(await playerWith(game(1, 'playing'), game(2, 'playing')))).toEqual([
      '1 lost',
      '2 playing',
    ]);
  });

  test('running totals agree with a fresh count, in whatever order games arrive', async () => {
    const anyGame = fc
      .tuple(
        fc.integer({ min: 1, max: 6 }),
        fc.constantFrom('playing', 'lost', 'won'),
        fc.constantFrom('none', 'undo', 'coach'),
      )
      .map(([number, result, help]) => game(number, result, { help, deal: 1 + (number % 4) }));
    const property = fc.asyncProperty(fc.array(anyGame, { minLength: 1 }), async (games) => {
      const player = await playerWith(...games);
      const running = await totalsOf(player);
      await recount(db, player, [running]);
      expect(await totalsOf(player)).toEqual(running);
    });
    await fc.assert(property, { seed: 617, numRuns: 25 });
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
    expect(await joinRecord(db, 'nobody', joining)).toBeNull();
    expect(await joinRecord(db, kept, joining)).toMatchObject([{ deal: 4 }]);
    expect(await readRecord(db, kept)).toMatchObject({
      totals: [{ played: 4, won: 3, bestStreak: 2, nextClassic: 4 }],
      daysWon: [8, 9],
    });
    expect(await resultsOf(joining)).toEqual([]);
  });

  test('deleting leaves no row of that player, and all of another', async () => {
    const [player, other] = [await playerWith(game(1, 'won', { day: 3 })), await playerWith(game(1, 'won'))];
    await deletePlayer(db, player);
    expect(await readRecord(db, player)).toEqual({ recent: [], totals: [], daysWon: [] });
    expect(await joinRecord(db, player)).toBeNull();
    expect(await resultsOf(other)).toEqual(['1 won']);
  });

  test('instances that start together migrate once, and agree on the key', async () => {
    const location = await emptyDatabase(kind);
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
