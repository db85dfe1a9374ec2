// One player's game rows. Whoever writes must have locked that player.
import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import { without } from '../../../engine/without.ts';
import { dayOf } from '../../../survey/days.ts';
import { type RecordedGame, nameOf, type Opening, type Variant, type Sitting } from '../game.ts';
import { merge } from '../merge.ts';
import { type DayWon, type Db, gameOf, rowOf } from './schema.ts';
import { countChanges, recountAll } from './totals.ts';

/** Of a deal that was played more often than this, the earliest games can no longer be resumed. */
const RESUMABLE = 50;

/** Spelled out, so that the index of unfinished games can be used. */
const UNFINISHED = sql<boolean>`result = 'playing'`;

const wholeGamesUnder = (db: Db, player: string, { game, cells }: Variant) =>
  db
    .selectFrom('games')
    .selectAll()
    // Naming every result lets the index be used.
    .where('result', 'in', ['playing', 'lost', 'won'])
    .where((where) => where.and({ player, game, cells }));

/** The latest first, and always with the first win. */
export async function gamesOn(db: Db, player: string, opening: Opening): Promise<RecordedGame[]> {
  const all = wholeGamesUnder(db, player, opening).where('deal', '=', opening.deal);
  // A sum, or the planner would walk all the player's games in order of time.
  const rows = await all
    .orderBy((order) => order('startedAt', '+', 0), 'desc')
    .limit(RESUMABLE)
    .execute();
  const lacksFirstWin = rows.length === RESUMABLE && rows.every(({ dealWonAt }) => dealWonAt !== null);
  const first = lacksFirstWin
    ? await all.where('dealWonAt', 'is', null).where('result', '=', 'won').execute()
    : [];
  return [...rows, ...first].map(gameOf);
}

/** The latest played first. */
export async function unfinishedGames(db: Db, player: string, limit: number): Promise<RecordedGame[]> {
  const rows = await db
    .selectFrom('games')
    .selectAll()
    .where('player', '=', player)
    .where(UNFINISHED)
    .orderBy('movedAt', 'desc')
    .limit(limit)
    .execute();
  return rows.map(gameOf);
}

/** A game that was begun on its day may end on the next. */
const chartedAs = ({ day, movedAt, help, isLoaded }: RecordedGame): DayWon['help'] =>
  isLoaded ? 'loaded' : dayOf(movedAt) > (day ?? 0) + 1 ? 'late' : help;

async function writeDaysWon(
  db: Db,
  player: string,
  games: readonly RecordedGame[],
  changed: readonly RecordedGame[],
): Promise<void> {
  const wins = games
    .filter(({ result, day }) => result === 'won' && day !== null)
    .sort((one, other) => one.movedAt - other.movedAt);
  for (const [day, [first]] of Map.groupBy(wins, (win) => win.day as number)) {
    if (!first || !changed.includes(first)) continue;
    const won = { moveCount: first.moveCount, help: chartedAs(first) };
    await db
      .insertInto('dailyWins')
      .values({ player, day, ...won })
      .onConflict((conflict) => conflict.columns(['player', 'day']).doUpdateSet(won))
      .execute();
  }
}

/** Writes the rows that differ, and leaves the totals to the caller. */
async function writeGames(
  db: Db,
  player: string,
  before: readonly RecordedGame[],
  after: readonly RecordedGame[],
): Promise<{ removed: RecordedGame[]; added: RecordedGame[] }> {
  const keyOf = ({ startedAt, id }: RecordedGame): string => `${startedAt} ${id}`;
  const left = new Map(before.map((game) => [keyOf(game), game]));
  const [removed, added, fresh]: [RecordedGame[], RecordedGame[], RecordedGame[]] = [[], [], []];
  for (const game of after) {
    const old = left.get(keyOf(game));
    left.delete(keyOf(game));
    if (old && isDeepStrictEqual(rowOf(old), rowOf(game))) continue;
    added.push(game);
    (old ? removed : fresh).push(old ?? game);
    const { startedAt, id } = game;
    if (old)
      await db
        .updateTable('games')
        .set(rowOf(game))
        .where((where) => where.and({ player, startedAt, id }))
        .execute();
  }
  for (const { startedAt, id } of left.values())
    await db
      .deleteFrom('games')
      .where((where) => where.and({ player, startedAt, id }))
      .execute();
  if (fresh.length > 0)
    await db
      .insertInto('games')
      .values(fresh.map((game) => ({ ...rowOf(game), player })))
      .execute();
  await writeDaysWon(db, player, after, added);
  return { removed: [...removed, ...left.values()], added };
}

/** Replaces the games of one deal, and counts the change. */
export async function replaceGames(
  db: Db,
  player: string,
  before: readonly RecordedGame[],
  after: readonly RecordedGame[],
): Promise<void> {
  const { removed, added } = await writeGames(db, player, before, after);
  await countChanges(db, player, removed, added);
}

const outline = (games: readonly RecordedGame[]): unknown[] =>
  games
    .map((game) => without(game, 'sittings', 'lines'))
    .sort((one, other) => one.startedAt - other.startedAt);

/**
 * Merges sittings of many deals, from an export or another record, and answers with how many games are new or have
 * ended. Call `recountAll` afterwards.
 */
export async function mergeMany(db: Db, player: string, sittings: readonly Sitting[]): Promise<number> {
  const [before, after]: [RecordedGame[], RecordedGame[]] = [[], []];
  for (const ofVariant of Map.groupBy(sittings, ({ game, cells }) => `${game} ${cells}`).values()) {
    const deals = [...new Set(ofVariant.map(({ deal }) => deal))];
    const rows = await wholeGamesUnder(db, player, ofVariant[0] as Sitting)
      .where('deal', 'in', deals)
      .execute();
    const stored = Map.groupBy(rows.map(gameOf), nameOf);
    for (const [name, arrived] of Map.groupBy(ofVariant, nameOf)) {
      const old = stored.get(name) ?? [];
      const merged = merge(old, arrived);
      // A copy of what is here already need not be kept beside it.
      if (arrived.every(({ isLoaded }) => isLoaded) && isDeepStrictEqual(outline(old), outline(merged)))
        continue;
      before.push(...old);
      after.push(...merged);
    }
  }
  const { removed, added } = await writeGames(db, player, before, after);
  const results = new Map(removed.map(({ id, result }) => [id, result]));
  return added.filter(({ sittings: own, result }) => !own.some(({ id }) => results.get(id) === result))
    .length;
}

export async function giveUpDeal(db: Db, player: string, opening: Opening, now: number): Promise<void> {
  const games = await gamesOn(db, player, opening);
  const open = games
    .filter(({ result }) => result === 'playing')
    .flatMap(({ sittings }) => sittings.slice(0, 1));
  if (open.length > 0)
    await replaceGames(
      db,
      player,
      games,
      merge(
        games,
        open.map((each) => ({ ...each, givenUpAt: now })),
      ),
    );
}

/** Gives up every unfinished game that has not moved since `time`. A stored sitting takes its give-up from the row, so `trail` stays. */
export async function giveUpUnmoved(db: Db, player: string, time: number, now: number): Promise<void> {
  await db
    .updateTable('games')
    .set({ result: 'lost', givenUpAt: now, endedAt: now })
    .where('player', '=', player)
    .where(UNFINISHED)
    .where('movedAt', '<=', time)
    .execute();
  await recountAll(db, player);
}
