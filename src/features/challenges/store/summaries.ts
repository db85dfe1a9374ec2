// What the board and the home page say of a player's challenges.
import { sql } from 'kysely';
import type { Opening } from '../../records/shared.ts';
import type { Db } from '../../records/store.ts';
import type { ChallengesAt, FinishedChallenge } from '../challenge.ts';
import { isAt, joinedBy } from './entries.ts';

/** Of a player's latest challenges, and how many of those the home page has room for. */
const LOOKED_AT = 20;
const MOST_FINISHED = 2;

export async function challengesAt(db: Db, player: string, opening: Opening): Promise<ChallengesAt> {
  const makersMoves = sql<
    number | null
  >`(select move_count from entries as maker where maker.challenge = challenges.id and maker.is_maker = 1)`;
  const joined = await joinedBy(db, player)
    .select(['challenges.id', 'entries.isMaker', makersMoves.as('toBeat')])
    .where(isAt(opening))
    .execute();
  const asked = await joinedBy(db, player)
    .select('entries.id')
    .where((where) => where.and({ rematchDeal: opening.deal, game: opening.game, cells: opening.cells }))
    .executeTakeFirst();
  return {
    joined: joined.map(({ id, isMaker, toBeat }) => ({ id, toBeat: isMaker ? null : toBeat })),
    isRematchDue: asked !== undefined && !joined.some(({ isMaker }) => isMaker),
  };
}

/** Those in which someone else has won the deal since then. */
export async function finishedChallenges(
  db: Db,
  player: string,
  since: number,
): Promise<FinishedChallenge[]> {
  const latest = joinedBy(db, player)
    .select(['challenges.id', 'deal', 'game', 'cells', 'joinedAt'])
    .limit(LOOKED_AT);
  const rows = await db
    .selectFrom(latest.as('latest'))
    .selectAll()
    .where((where) =>
      where.exists(
        where
          .selectFrom('entries')
          .crossJoin('games')
          .select('games.id')
          .whereRef('entries.challenge', '=', 'latest.id')
          .where('entries.player', '<>', player)
          .where('entries.isMaker', '=', 0)
          .where('entries.state', '<>', 'gave-up')
          .whereRef('games.player', '=', 'entries.player')
          .where('games.result', '=', 'won')
          .whereRef('games.game', '=', 'latest.game')
          .whereRef('games.cells', '=', 'latest.cells')
          .whereRef('games.deal', '=', 'latest.deal')
          .whereRef('games.movedAt', '>=', 'entries.joinedAt')
          .where('games.movedAt', '>=', since)
          .where('games.loaded', '=', 0),
      ),
    )
    .orderBy('joinedAt', 'desc')
    .limit(MOST_FINISHED)
    .execute();
  return rows.map(({ id, deal, game, cells }) => ({ id, opening: { deal, game, cells } }));
}
