// Writing attempts. A game only ever goes from playing to lost to won, so saving one twice, or late, does no harm.
import { CLASSIC_DEALS } from '../../../engine/deals.ts';
import { type GameResult, isSameOpening } from '../attempt.ts';
import type { Db, StoredGame, Totals } from './schema.ts';
import { count, emptyTotals, nextClassic, readTotals, winsOf, writeTotals } from './totals.ts';

const PROGRESS: Readonly<Record<GameResult, number>> = { playing: 0, lost: 1, won: 2 };

/** One player's rows, inside a transaction. */
interface Ledger {
  readonly db: Db;
  readonly player: string;
  readonly totalsOf: (game: StoredGame) => Totals;
}

/** The first statement of every transaction: until it ends, no other instance can change this player's rows. */
export async function lockPlayer(db: Db, id: string): Promise<void> {
  const seenAt = Date.now();
  await db
    .insertInto('players')
    .values({ id, seenAt })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ seenAt }))
    .execute();
}

export const unfinishedGames = (db: Db, player: string): Promise<StoredGame[]> =>
  db
    .selectFrom('games')
    .selectAll()
    .where((where) => where.and({ player, result: 'playing' }))
    .execute();

async function remove({ db, player, totalsOf }: Ledger, game: StoredGame): Promise<void> {
  const { startedAt, id } = game;
  await db
    .deleteFrom('games')
    .where((where) => where.and({ player, startedAt, id }))
    .execute();
  count(totalsOf(game), game, -1);
}

async function put({ db, player, totalsOf }: Ledger, game: StoredGame, old?: StoredGame): Promise<void> {
  const { result, help, moves, moveCount, par, day, endedAt } = game;
  await db
    .insertInto('games')
    .values({ ...game, player })
    .onConflict((conflict) =>
      conflict
        .columns(['player', 'startedAt', 'id'])
        .doUpdateSet({ result, help, moves, moveCount, par, day, endedAt }),
    )
    .execute();

  const totals = totalsOf(game);
  if (old) count(totals, old, -1);
  count(totals, game, 1);
  if (result === old?.result || result === 'playing') return;
  totals.streak = result === 'won' ? totals.streak + 1 : 0;
  totals.bestStreak = Math.max(totals.bestStreak, totals.streak);
}

/** Ends the games that the browser did not know of: those of another device, or of a reply that never arrived. */
async function giveUpEarlier(ledger: Ledger, game: StoredGame): Promise<void> {
  for (const earlier of await unfinishedGames(ledger.db, ledger.player)) {
    if (earlier.startedAt > game.startedAt) continue;
    if (isSameOpening(earlier, game)) await remove(ledger, earlier);
    else await put(ledger, { ...earlier, result: 'lost', endedAt: game.startedAt }, earlier);
  }
}

async function putWin(ledger: Ledger, game: StoredGame, old?: StoredGame): Promise<'saved' | 'repeat'> {
  const { db, player } = ledger;
  const { deal, moves, day, moveCount, help } = game;
  const earlierWin = winsOf(db, player, game).select('id').where('deal', '=', deal).limit(1);
  const isFirst = !(await earlierWin.executeTakeFirst());
  if (!isFirst && (await earlierWin.where('moves', '=', moves).executeTakeFirst())) {
    if (old) await remove(ledger, old);
    return 'repeat';
  }

  await put(ledger, game, old);
  const totals = ledger.totalsOf(game);
  if (isFirst && deal >= 1 && deal <= CLASSIC_DEALS) totals.classicsWon++;
  if (deal === totals.nextClassic) totals.nextClassic = await nextClassic(db, player, totals);
  if (day !== null) {
    await db
      .insertInto('dailyWins')
      .values({ player, day, moveCount, help })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  return 'saved';
}

async function saveGame(ledger: Ledger, game: StoredGame): Promise<'saved' | 'repeat'> {
  const { db, player } = ledger;
  const old = await db
    .selectFrom('games')
    .selectAll()
    .where((where) => where.and({ player, startedAt: game.startedAt, id: game.id }))
    .executeTakeFirst();
  if (old && (old.result === 'won' || PROGRESS[game.result] < PROGRESS[old.result])) return 'saved';

  if (!old) await giveUpEarlier(ledger, game);
  if (game.result === 'won') return putWin(ledger, game, old);
  await put(ledger, game, old);
  return 'saved';
}

/** Saves all or none, and answers with the ids of the wins that were left out as repeats. */
export function saveGames(database: Db, player: string, games: readonly StoredGame[]): Promise<string[]> {
  return database.transaction().execute(async (db) => {
    await lockPlayer(db, player);
    const known = await readTotals(db, player);
    const touched = new Set<Totals>();
    const totalsOf = (game: StoredGame): Totals => {
      const totals =
        [...touched, ...known].find((each) => each.game === game.game && each.cells === game.cells) ??
        emptyTotals(game);
      touched.add(totals);
      return totals;
    };

    // Streaks follow the order in which games ended.
    const ending = ({ endedAt }: StoredGame): number => endedAt ?? Number.MAX_SAFE_INTEGER;
    const inOrder = games.toSorted((a, b) => ending(a) - ending(b) || a.startedAt - b.startedAt);
    const repeats: string[] = [];
    for (const game of inOrder)
      if ((await saveGame({ db, player, totalsOf }, game)) === 'repeat') repeats.push(game.id);
    for (const totals of touched) await writeTotals(db, player, totals);
    return repeats;
  });
}
