// Totals are stored, so that no page has to count games. They always equal `totalsOf` the player's games.
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Game, Setting } from '../game.ts';
import { COUNTED, emptyTotals, type Totals, totalsOf } from '../totals.ts';
import { type Db, givenUpAtOf, type Times, type TotalsRow } from './schema.ts';

export type StoredTotals = Totals & Times;

/** Nobody wins faster, except by typing a whole solution. */
const SHORTEST_TIME_MS = 1000;

// eslint-disable-next-line @typescript-eslint/explicit-module-boundary-types -- the query's type is Kysely's to infer
export const winsOf = (db: Db, player: string, { game, cells }: Setting) =>
  db.selectFrom('games').where((where) => where.and({ player, result: 'won', game, cells }));

const totalsRow = (db: Db, player: string, { game, cells }: Setting): Promise<TotalsRow | undefined> =>
  db
    .selectFrom('totals')
    .selectAll()
    .where((where) => where.and({ player, game, cells }))
    .executeTakeFirst();

async function timesOf(db: Db, player: string, setting: Setting): Promise<Times> {
  const timed = winsOf(db, player, setting).where('playedMs', '>=', SHORTEST_TIME_MS);
  const { count, bestMs } = await timed
    .select(({ fn }) => [fn.countAll<number>().as('count'), fn.min('playedMs').as('bestMs')])
    .executeTakeFirstOrThrow();
  if (count === 0) return { bestMs: null, medianMs: null };
  const middle = await timed
    .select('playedMs')
    .orderBy('playedMs')
    .limit(2 - (count % 2))
    .offset(Math.ceil(count / 2) - 1)
    .execute();
  const sum = middle.reduce((total, { playedMs }) => total + (playedMs ?? 0), 0);
  return { bestMs, medianMs: Math.round(sum / middle.length) };
}

async function write(
  db: Db,
  player: string,
  totals: Totals,
  releasedBest: number | null,
  times?: Times,
): Promise<void> {
  const row = {
    ...totals,
    ...(times ?? (await timesOf(db, player, totals))),
    bestStreak: Math.max(totals.bestStreak, releasedBest ?? 0),
    marks: deflateRawSync(totals.marks, { level: 1 }).toString('base64'),
    releasedBest,
  };
  await db
    .insertInto('totals')
    .values({ ...row, player })
    .onConflict((conflict) => conflict.columns(['player', 'game', 'cells']).doUpdateSet(row))
    .execute();
}

async function countAfresh(db: Db, player: string, { game, cells }: Setting): Promise<Totals> {
  const rows = await db
    .selectFrom('games')
    .select(COUNTED)
    .where((where) => where.and({ player, game, cells }))
    .execute();
  const games = rows.map((row) => ({ ...row, givenUpAt: givenUpAtOf(row) }));
  return totalsOf(games, emptyTotals({ game, cells }));
}

/** A row of the first release has no marks, and its own best streak is the released one. */
export const releasedBestOf = (row: TotalsRow | undefined): number | null =>
  row?.marks === null ? row.bestStreak : (row?.releasedBest ?? null);

export async function recount(db: Db, player: string, setting: Setting, leastBest = 0): Promise<void> {
  const best = Math.max(leastBest, releasedBestOf(await totalsRow(db, player, setting)) ?? 0);
  await write(db, player, await countAfresh(db, player, setting), best || null);
}

/** The first release forgot a give-up once that game was won, so its streaks stand and only the rest is counted. */
async function unpack(db: Db, player: string, row: TotalsRow): Promise<StoredTotals> {
  const { marks, streak, bestStreak } = row;
  if (marks !== null) return { ...row, marks: new Uint8Array(inflateRawSync(Buffer.from(marks, 'base64'))) };
  const counted = await countAfresh(db, player, row);
  return {
    ...{ ...counted, streak, bestStreak, bestMs: null, medianMs: null },
    cleanStreak: Math.min(counted.cleanStreak, streak),
    bestCleanStreak: Math.min(counted.bestCleanStreak, bestStreak),
  };
}

export const totalsRows = (db: Db, player: string): Promise<TotalsRow[]> =>
  db.selectFrom('totals').selectAll().where('player', '=', player).execute();

/** Under every set of rules that the player has tried, or only under `setting`. */
export async function readTotals(db: Db, player: string, setting?: Setting): Promise<StoredTotals[]> {
  const rows = setting ? [(await totalsRow(db, player, setting)) ?? []].flat() : await totalsRows(db, player);
  return Promise.all(rows.map((row) => unpack(db, player, row)));
}

/** Completes the rows of the first release, so that they are counted only once. The player must be locked. */
export async function completeTotals(db: Db, player: string): Promise<void> {
  for (const row of await totalsRows(db, player))
    if (row.marks === null) await write(db, player, await unpack(db, player, row), row.bestStreak);
}

const isAlike = (old: Game, game: Game): boolean =>
  old.result === 'playing' && game.result === 'playing'
    ? true
    : old.result === 'lost'
      ? old.result === game.result && old.givenUpAt === game.givenUpAt
      : COUNTED.every((field) => old[field] === game[field]) && old.playedMs === game.playedMs;

/**
 * Brings the totals in line with a game that is about to be written by `writeGame`. A game that ends after all others
 * is added to them. Any other change may move a streak's end, so all are counted again.
 */
export async function countChange(
  db: Db,
  player: string,
  { old, game }: { old: Game | undefined; game: Game },
  writeGame: () => Promise<unknown>,
): Promise<void> {
  if (old && isAlike(old, game)) return void (await writeGame());
  const row = await totalsRow(db, player, game);
  const earlier = row ? await unpack(db, player, row) : emptyTotals(game);
  const wonBefore = await winsOf(db, player, game)
    .select('deal')
    .where('deal', '=', game.deal)
    .limit(1)
    .execute();
  await writeGame();

  const isLatest = (game.givenUpAt ?? game.endedAt ?? Infinity) >= earlier.endedAt;
  if (!isLatest || (old && old.result !== 'playing')) return recount(db, player, game);
  const without = { ...earlier, played: earlier.played - (old ? 1 : 0) };
  const deals = wonBefore.map(({ deal }) => deal);
  // Only a win moves the times.
  const times =
    game.result === 'won' ? undefined : { bestMs: row?.bestMs ?? null, medianMs: row?.medianMs ?? null };
  await write(db, player, totalsOf([game], without, deals), releasedBestOf(row), times);
}
