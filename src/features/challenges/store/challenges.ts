// Making, joining and leaving challenges. Each locks the player first, and then the challenge.
import { randomBytes } from 'node:crypto';
import { fail, ok, type Result } from '../../../engine/result.ts';
import type { Opening } from '../../records/shared.ts';
import { addPlayer, type Db, type Delivery, gamesOn, giveUpDeal, lockRecord } from '../../records/store.ts';
import { CHALLENGE_LIMITS } from '../challenge.ts';
import { type Entry, entryOf, eraseChallenges, freeze, isAt, mayWatchOthers, UNPLAYED } from './entries.ts';

const HOUR_MS = 3_600_000;

/** 96 random bits, with no punctuation for a chat to cut off. */
const newId = (): string => randomBytes(12).toString('hex');

/** Until the transaction ends, nobody else joins or removes it. */
const lockChallenge = (db: Db, id: string): Promise<Opening | undefined> =>
  db
    .updateTable('challenges')
    .set((value) => ({ cells: value.ref('cells') }))
    .where('id', '=', id)
    .returning(['deal', 'game', 'cells'])
    .executeTakeFirst();

async function rename(db: Db, entry: string, name: string): Promise<void> {
  await db.updateTable('entries').set({ name }).where('id', '=', entry).execute();
}

interface NewChallenge {
  readonly opening: Opening;
  readonly moves: string;
  readonly name: string;
  /** Whether their address may make another. */
  readonly mayMake: boolean;
}

/** The same win gives the same challenge. The maker's entry is that win, frozen from the start. */
export function makeChallenge(
  database: Db,
  id: string,
  { opening, moves, name, mayMake }: NewChallenge,
  now: number,
): Promise<Result<{ id: string; isNew: boolean }, 'not-yours' | 'too-many' | 'too-many-here'>> {
  return database.transaction().execute(async (db) => {
    const player = (await lockRecord(db, id, now)).player?.id;
    if (!player) return fail('not-yours');
    const made = db.selectFrom('entries').where('player', '=', player).where('isMaker', '=', 1);
    const same = await made
      .innerJoin('challenges', 'challenges.id', 'entries.challenge')
      .select(['entries.id', 'challenge'])
      .where(isAt(opening))
      .where('moves', '=', moves)
      .executeTakeFirst();
    if (same && name) await rename(db, same.id, name);
    if (same) return ok({ id: same.challenge, isNew: false });

    const games = await gamesOn(db, player, opening);
    const win = games.find((game) => game.result === 'won' && game.moves === moves);
    if (!win) return fail('not-yours');
    const lately = await made
      .select('id')
      .where('joinedAt', '>', now - HOUR_MS)
      .execute();
    if (lately.length >= CHALLENGE_LIMITS.madeAnHour) return fail('too-many');
    if (!mayMake) return fail('too-many-here');

    const earlier = games.filter((game) => game !== win && game.startedAt <= win.movedAt);
    const knewDeal = earlier.some(({ result, movedAt }) => result === 'won' && movedAt <= win.movedAt);
    const { deal, game, cells, moveCount, playedMs, help } = win;
    const challenge = newId();
    await db.insertInto('challenges').values({ id: challenge, deal, game, cells }).execute();
    await db
      .insertInto('entries')
      .values({
        ...{
          rematchDeal: null,
          id: newId(),
          challenge,
          player,
          name,
          joinedAt: now,
          isMaker: 1,
          knewDeal: Number(knewDeal),
        },
        ...{ state: 'won', moveCount, playedMs, help, moves, tries: earlier.length + 1 },
      })
      .execute();
    return ok({ id: challenge, isNew: true });
  });
}

type Joined = { readonly entry: string; readonly isNewPlayer: boolean } | { readonly deletedAt: number };

export function joinChallenge(
  database: Db,
  id: string,
  challenge: string,
  { name, mayAdd, since }: Pick<Delivery, 'mayAdd' | 'since'> & { readonly name: string },
  now: number,
): Promise<Result<Joined, 'unknown' | 'full' | 'rationed'>> {
  return database.transaction().execute(async (db) => {
    const { player: known, deletedAt } = await lockRecord(db, id, now);
    if (deletedAt !== undefined) return ok({ deletedAt });
    const opening = await lockChallenge(db, challenge);
    if (!opening) return fail('unknown');
    const entries = await db
      .selectFrom('entries')
      .select(['id', 'player'])
      .where('challenge', '=', challenge)
      .execute();
    const own = entries.find(({ player }) => player === (known?.id ?? id));
    if (own) {
      await rename(db, own.id, name);
      return ok({ entry: own.id, isNewPlayer: false });
    }
    if (entries.length >= CHALLENGE_LIMITS.players) return fail('full');
    if (!known && !mayAdd) return fail('rationed');

    const player = (known ?? (await addPlayer(db, id, now, since ?? null))).id;
    const knewDeal = (await gamesOn(db, player, opening)).some(({ result }) => result === 'won');
    const entry = newId();
    await db
      .insertInto('entries')
      .values({
        ...UNPLAYED,
        id: entry,
        challenge,
        player,
        name,
        joinedAt: now,
        isMaker: 0,
        rematchDeal: null,
        knewDeal: Number(knewDeal),
      })
      .execute();
    return ok({ entry, isNewPlayer: !known });
  });
}

type Changed<Failure = never> = Promise<Result<undefined, Failure | 'unknown' | 'not-yours'>>;

/** Runs `change` for a player who has an entry. */
function asEntrant<Failure>(
  database: Db,
  [id, challenge, now]: readonly [id: string, challenge: string, now: number],
  change: (db: Db, own: Entry, opening: Opening) => Promise<Failure | undefined>,
): Changed<Failure> {
  return database.transaction().execute(async (db) => {
    const { player } = await lockRecord(db, id, now);
    const opening = await lockChallenge(db, challenge);
    if (!opening) return fail('unknown');
    const own = player && (await entryOf(db, player.id, challenge));
    const failure = own ? await change(db, own, opening) : 'not-yours';
    return failure === undefined ? ok(undefined) : { ok: false, error: failure };
  });
}

/** One who has won keeps the win. */
export const giveUpChallenge = (database: Db, id: string, challenge: string, now: number): Changed =>
  asEntrant<never>(database, [id, challenge, now], async (db, own, opening) => {
    // Pressed again, it must not end a game that was begun since.
    if (!own.isFrozen) await giveUpDeal(db, own.player, opening, now);
    await freeze(db, own);
    return undefined;
  });

export const freezeEntry = (database: Db, id: string, challenge: string, now: number): Changed<'not-won'> =>
  asEntrant<'not-won'>(database, [id, challenge, now], async (db, own) => {
    if (!mayWatchOthers(own)) return 'not-won';
    await freeze(db, own);
    return undefined;
  });

/** The maker's own goes only with the challenge. Removing one that is gone is no error, so pressing twice is harmless. */
export const removeEntry = (
  database: Db,
  id: string,
  challenge: string,
  entry: string,
  now: number,
): Changed =>
  asEntrant<'not-yours'>(database, [id, challenge, now], async (db, own) => {
    if ((own.isMaker === 1) === (own.id === entry)) return 'not-yours';
    await db.deleteFrom('entries').where('id', '=', entry).where('challenge', '=', challenge).execute();
    return undefined;
  });

export const removeChallenge = (database: Db, id: string, challenge: string, now: number): Changed =>
  asEntrant<'not-yours'>(database, [id, challenge, now], async (db, own) => {
    if (own.isMaker !== 1) return 'not-yours';
    await eraseChallenges(db, [challenge]);
    return undefined;
  });
