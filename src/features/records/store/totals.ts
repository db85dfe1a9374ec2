// Totals are stored, so that no page has to count games. A change to a game reads one stretch of them, however many there are.
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { sql } from 'kysely';
import type { RecordedGame, Variant } from '../game.ts';
import { streakEventsOf, PLACED, type Streaks, type Stretch, stretchesOf } from '../streak.ts';
import { count, countAll, COUNTED, type Counts, noCounts, type Totals, totalsFrom } from '../totals.ts';
import type { Db, TotalsRow } from './schema.ts';

/** Spelled out, so that the index of such games can be used. */
const WON_AFTER_ALL = sql<boolean>`result = 'won' and given_up_at is not null`;

const SHOWN = [
  ...['game', 'cells', 'played', 'lost', 'won', 'wonWithUndo', 'wonWithCoach', 'wonWithPar', 'overPar'],
  ...['classicsWon', 'nextClassic', 'marks', 'bestMs', 'medianMs'],
  ...['streak', 'waiting', 'bestStreak', 'cleanStreak', 'bestCleanStreak', 'streakSince', 'blockedAt'],
] as readonly (keyof Totals)[];

const marksOf = (row: Pick<TotalsRow, 'marks'>): Uint8Array =>
  new Uint8Array(inflateRawSync(Buffer.from(row.marks, 'base64')));

const gamesUnder = (db: Db, player: string, { game, cells }: Variant) =>
  db.selectFrom('games').where((where) => where.and({ player, game, cells }));

const totalsUnder = (db: Db, player: string, variant?: Variant) =>
  db.selectFrom('totals').where((where) => where.and({ player, game: variant?.game, cells: variant?.cells }));

/** Under every set of rules that the player has tried, or only under `variant`. */
export async function readTotals(db: Db, player: string, variant?: Variant): Promise<Totals[]> {
  const rows = await totalsUnder(db, player, variant).select(SHOWN).execute();
  return rows.map((row) => ({ ...row, marks: marksOf(row) }));
}

type Bests = Pick<Streaks, 'bestStreak' | 'bestCleanStreak'>;

/** A best streak once reached never falls. */
export async function writeTotals(
  db: Db,
  player: string,
  {
    counts,
    stretches,
    carriedUntil = null,
  }: { counts: Counts; stretches: readonly Stretch[]; carriedUntil?: number | null },
  earlier: readonly Bests[],
): Promise<void> {
  const totals = totalsFrom(counts, stretches);
  const row = {
    ...totals,
    bestStreak: Math.max(totals.bestStreak, ...earlier.map(({ bestStreak }) => bestStreak)),
    bestCleanStreak: Math.max(
      totals.bestCleanStreak,
      ...earlier.map(({ bestCleanStreak }) => bestCleanStreak),
    ),
    marks: deflateRawSync(totals.marks, { level: 1 }).toString('base64'),
    times: JSON.stringify(counts.times),
    stretches: JSON.stringify(stretches),
    carriedUntil,
  };
  await db
    .insertInto('totals')
    .values({ ...row, player })
    .onConflict((conflict) => conflict.columns(['player', 'game', 'cells']).doUpdateSet(row))
    .execute();
}

/** Counts all of a player's games afresh. `inherited` are the totals of a record that has been joined to theirs. */
export async function recountAll(db: Db, player: string, inherited: readonly Totals[] = []): Promise<void> {
  const earlier = [...(await readTotals(db, player)), ...inherited];
  for (const variant of await db
    .selectFrom('games')
    .select(['game', 'cells'])
    .distinct()
    .where('player', '=', player)
    .execute()) {
    const games = await gamesUnder(db, player, variant).select(COUNTED).execute();
    const own = earlier.filter(({ game, cells }) => game === variant.game && cells === variant.cells);
    await writeTotals(db, player, countAll(games, variant), own);
  }
}

async function readStretches(
  db: Db,
  player: string,
  variant: Variant,
  from: number,
  until: number,
): Promise<Stretch[]> {
  const games = gamesUnder(db, player, variant).select(PLACED);
  const placed = await games.where('placedAt', '>=', from).where('placedAt', '<', until).execute();
  const wonLate = await games
    .where(WON_AFTER_ALL)
    .where('endedAt', '>=', from)
    .where('endedAt', '<', until)
    .execute();
  const events = [
    ...placed,
    ...wonLate.filter(({ placedAt }) => placedAt < from || placedAt >= until),
  ].flatMap((game) => streakEventsOf(game, variant));
  return stretchesOf(
    events.filter(({ at }) => at >= from && at < until),
    from,
  );
}

/** A move in mid-game changes none of this. */
const countedAs = (game: RecordedGame): string =>
  JSON.stringify(
    game.result === 'won' ? COUNTED.map((field) => game[field]) : [game.result, streakEventsOf(game, game)],
  );

/** Brings the totals in line with games of one deal that have just been replaced. */
export async function countChanges(
  db: Db,
  player: string,
  removed: readonly RecordedGame[],
  added: readonly RecordedGame[],
): Promise<void> {
  const [variant] = [...removed, ...added];
  if (!variant || removed.map(countedAs).sort().join() === added.map(countedAs).sort().join()) return;
  const row = await totalsUnder(db, player, variant).selectAll().executeTakeFirst();
  const counts = noCounts(variant);
  if (row) {
    for (const name of [
      'played',
      'lost',
      'won',
      'wonWithUndo',
      'wonWithCoach',
      'wonWithPar',
      'overPar',
      'classicsWon',
    ] as const)
      counts[name] = row[name];
    Object.assign(counts, { marks: marksOf(row), times: JSON.parse(row.times) as Counts['times'] });
  }
  for (const game of removed) count(counts, game, -1);
  for (const game of added) count(counts, game, 1);

  const stretches = row ? (JSON.parse(row.stretches) as Stretch[]) : stretchesOf([], 0);
  const carriedUntil = row?.carriedUntil ?? null;
  const places = [...removed, ...added]
    .flatMap((game) => streakEventsOf(game, game))
    .filter(({ at }) => at > (carriedUntil ?? -1));
  const touched = new Set(places.map(({ at }) => stretches.findLastIndex(([from]) => from <= at)));
  // The last first, so that a stretch that splits leaves the others where they are.
  for (const index of [...touched].sort((one, other) => other - one)) {
    const [from, until] = [stretches[index]?.[0] ?? 0, stretches[index + 1]?.[0] ?? Number.MAX_SAFE_INTEGER];
    stretches.splice(index, 1, ...(await readStretches(db, player, variant, from, until)));
  }
  await writeTotals(db, player, { counts, stretches, carriedUntil }, row ? [row] : []);
}
