// A rematch is an ordinary challenge, on the deal that an entry of an earlier one names.
import type { Opening } from '../../records/shared.ts';
import type { Db } from '../../records/store.ts';
import type { Challenge } from '../challenge.ts';

export async function rematchesOf(
  db: Db,
  challenge: string,
  { game, cells }: Opening,
): Promise<Challenge['rematches']> {
  const rows = await db
    .selectFrom('entries as asked')
    .innerJoin('entries as made', 'made.player', 'asked.player')
    .innerJoin('challenges', 'challenges.id', 'made.challenge')
    .select(['challenges.id', 'challenges.deal', 'asked.id as entry'])
    .where('asked.challenge', '=', challenge)
    .where('asked.rematchDeal', 'is not', null)
    .where('made.isMaker', '=', 1)
    .whereRef('made.joinedAt', '>=', 'asked.joinedAt')
    .whereRef('challenges.deal', '=', 'asked.rematchDeal')
    .where((where) => where.and({ 'challenges.game': game, 'challenges.cells': cells }))
    .orderBy('made.joinedAt')
    .execute();
  // A later win of the same deal may be another challenge.
  return rows.filter(({ entry }, index) => rows.findIndex((row) => row.entry === entry) === index);
}

/** Answers with the player's deal: the one that they were given before, or else `deal`. Undefined without an entry. */
export async function askRematch(
  db: Db,
  player: string,
  challenge: string,
  deal: number,
): Promise<number | undefined> {
  const row = await db
    .updateTable('entries')
    .set(({ fn, eb }) => ({ rematchDeal: fn.coalesce('rematchDeal', eb.val(deal)) }))
    .where((where) => where.and({ player, challenge }))
    .returning('rematchDeal')
    .executeTakeFirst();
  return row?.rematchDeal ?? undefined;
}
