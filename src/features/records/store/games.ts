// One player's game rows. Whoever writes must have locked that player.
import { type Game, HELP_LEVELS, type Opening, type Setting } from '../game.ts';
import { type Db, gameOf, IN_TURN, rowOf } from './schema.ts';
import { countChange, recount } from './totals.ts';

/** Of a deal that was played more often than this, the earliest games can no longer be resumed. */
const RESUMABLE = 50;

/** The latest first. */
export async function gamesOn(db: Db, player: string, { game, cells, deal }: Opening): Promise<Game[]> {
  const rows = await db
    .selectFrom('games')
    .selectAll()
    // Naming every result lets the index be used.
    .where('result', 'in', ['playing', 'lost', 'won'])
    .where((where) => where.and({ player, game, cells, deal }))
    // A sum, or the planner would walk all the player's games in order of time.
    .orderBy((order) => order('startedAt', '+', 0), 'desc')
    .limit(RESUMABLE)
    .execute();
  return rows.map(gameOf);
}

/** The latest played first. */
export async function gamesInHand(db: Db, player: string, setting?: Setting): Promise<Game[]> {
  const rows = await db
    .selectFrom('games')
    .selectAll()
    .where((where) => where.and({ player, result: 'playing', game: setting?.game, cells: setting?.cells }))
    .execute();
  return rows.map(gameOf).sort((one, other) => other.movedAt - one.movedAt);
}

/** The game that began just before or after this one, among those that would give each other up. */
export async function neighbour(
  db: Db,
  player: string,
  of: Game,
  side: '<=' | '>',
): Promise<Game | undefined> {
  const row = await db
    .selectFrom('games')
    .selectAll()
    .where((where) => where.and({ player, game: of.game, cells: of.cells }))
    .where('day', of.day === null ? 'is' : 'is not', null)
    .where('startedAt', side, of.startedAt)
    .where(IN_TURN)
    .orderBy('startedAt', side === '>' ? 'asc' : 'desc')
    .limit(1)
    .executeTakeFirst();
  return row && gameOf(row);
}

export async function addDayWon(
  db: Db,
  player: string,
  { day, moveCount, help, isLoaded }: Game,
): Promise<void> {
  if (day === null) return;
  await db
    .insertInto('dailyWins')
    .values({ player, day, moveCount, help: isLoaded ? 'loaded' : help })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Word of help can arrive after the win. */
async function raiseDayHelp(db: Db, player: string, { day, moveCount, help }: Game): Promise<void> {
  if (day === null) return;
  await db
    .updateTable('dailyWins')
    .set({ help })
    .where((where) => where.and({ player, day, moveCount }))
    .where('help', 'in', HELP_LEVELS.slice(0, HELP_LEVELS.indexOf(help)))
    .execute();
}

export async function putGame(db: Db, player: string, game: Game, old?: Game): Promise<void> {
  const row = rowOf(game);
  if (old && JSON.stringify(rowOf(old)) === JSON.stringify(row)) return;
  await countChange(db, player, { old, game }, () =>
    old
      ? db
          .updateTable('games')
          .set(row)
          .where((where) => where.and({ player, startedAt: old.startedAt, id: old.id }))
          .execute()
      : db
          .insertInto('games')
          .values({ ...row, player })
          .execute(),
  );
  if (game.result !== 'won') return;
  if (old?.result !== 'won') await addDayWon(db, player, game);
  else if (old.help !== game.help) await raiseDayHelp(db, player, game);
}

export async function removeGame(db: Db, player: string, game: Game): Promise<void> {
  const { startedAt, id, cells } = game;
  await db
    .deleteFrom('games')
    .where((where) => where.and({ player, startedAt, id }))
    .execute();
  if (game.result !== 'playing') return recount(db, player, game);
  await db
    .updateTable('totals')
    .set((value) => ({ played: value('played', '-', 1) }))
    .where((where) => where.and({ player, game: game.game, cells }))
    .execute();
}
