// What pages ask about challenges. Nothing throws: with the database out of reach, each answers `unavailable`.
import { playedTurns, positionOf } from '../../engine/game.ts';
import { isWon } from '../../engine/position.ts';
import { fail, ok, type Result } from '../../engine/result.ts';
import { makeRules } from '../../engine/rules.ts';
import { type GameLink, movesCode } from '../../formats/game-link.ts';
import { newDeal } from '../../survey/new-deal.ts';
import { ratingOf } from '../../survey/results.ts';
import { type Challenge, type ChallengesAt, type OwnChallenge, readName } from './challenge.ts';
import {
  newPlayer,
  type Opening,
  openingIn,
  PATIENCE,
  type Player,
  readPlayer,
  type RecordsVisit,
  rememberAttempts,
  rememberCode,
  syncedPlayer,
} from '../records/index.ts';

/** `not-yours`: the win, the entry or the challenge is not the player's. `rationed` and `too-many-here`: their address has begun too many records, or made too many challenges. */
export type ChallengeError =
  | 'unavailable'
  | 'unknown'
  | 'not-yours'
  | 'not-won'
  | 'full'
  | 'too-many'
  | 'too-many-here'
  | 'rationed'
  | 'name-too-long';

type Reply<Value, Code extends ChallengeError = never> = Promise<Result<Value, Code | 'unavailable'>>;

/** Checked before any query, since PostgreSQL refuses a text with a zero byte in it. */
const ID = /^[0-9a-f]{24}$/;
/** No record has this id. */
const NO_PLAYER = '';

/** `/record` lists this many, the latest first. */
export const LISTED_CHALLENGES = 100;

const flat = <Value, Failure>(
  answer: Result<Result<Value, Failure>, 'unavailable'>,
): Result<Value, Failure | 'unavailable'> => (answer.ok ? answer.value : answer);

const playerIdOf = async (visit: RecordsVisit): Promise<string> =>
  (await syncedPlayer(visit))?.id ?? NO_PLAYER;

/** Answers with the challenge's id. */
export async function makeChallenge(
  visit: RecordsVisit,
  link: GameLink,
  typed = '',
): Reply<string, 'not-won' | 'not-yours' | 'too-many' | 'too-many-here' | 'name-too-long'> {
  const { records, client } = visit;
  const opening = openingIn(link);
  const name = readName(typed);
  if (!isWon(positionOf(link.game))) return fail('not-won');
  if (!opening) return fail('not-yours');
  if (!name.ok) return name;
  const player = await playerIdOf(visit);
  if (!records.database.isHealthy) return fail('unavailable');

  const challenge = { opening, moves: movesCode(playedTurns(link.game)), name: name.value };
  const made = await records.rations.takeIfNeeded(
    'challenges',
    client,
    async (mayMake) =>
      flat(
        await records.askAbout(
          PATIENCE.page,
          'makeChallenge',
          player,
          { ...challenge, mayMake },
          visit.now(),
        ),
      ),
    (reply) => (reply.ok ? reply.value.isNew && 'used' : reply.error === 'too-many-here' && 'refused'),
  );
  return made.ok ? ok(made.value.id) : made;
}

/** Whoever shows the reader another's `moves` calls `freezeEntry` first. */
export async function readChallenge(visit: RecordsVisit, id: string): Reply<Challenge, 'unknown'> {
  if (!ID.test(id)) return fail('unknown');
  const read = await visit.records.askAbout(PATIENCE.page, 'readChallenge', await playerIdOf(visit), id);
  if (!read.ok) return read;
  return read.value ? ok(read.value) : fail('unknown');
}

async function join(
  visit: RecordsVisit,
  player: Player,
  id: string,
  terms: { name: string; since?: number },
): Reply<string, 'unknown' | 'full' | 'rationed'> {
  const { records, client } = visit;
  const joined = await records.rations.takeIfNeeded(
    'newPlayers',
    client,
    async (mayAdd) =>
      flat(
        await records.askAbout(
          PATIENCE.page,
          'joinChallenge',
          player.id,
          id,
          { ...terms, mayAdd },
          visit.now(),
        ),
      ),
    (reply) =>
      reply.ok
        ? 'entry' in reply.value && reply.value.isNewPlayer && 'used'
        : reply.error === 'rationed' && 'refused',
  );
  if (!joined.ok) {
    // A write that was too slow may still go through, so its code is kept.
    if (joined.error === 'unavailable') rememberCode(visit, player);
    return joined;
  }
  if ('deletedAt' in joined.value)
    return join(visit, newPlayer(), id, { ...terms, since: joined.value.deletedAt });
  rememberCode(visit, player);
  if (terms.since !== undefined) await rememberAttempts(visit, player);
  return ok(joined.value.entry);
}

/** Answers with the entry's id. A stranger is given a record, and joining again only changes the name. */
export async function joinChallenge(
  visit: RecordsVisit,
  id: string,
  typed = '',
): Reply<string, 'unknown' | 'full' | 'rationed' | 'name-too-long'> {
  const name = readName(typed);
  if (!ID.test(id)) return fail('unknown');
  if (!name.ok) return name;
  const player = (await syncedPlayer(visit)) ?? newPlayer();
  return visit.records.database.isHealthy
    ? join(visit, player, id, { name: name.value })
    : fail('unavailable');
}

type Changed<Code extends ChallengeError = never> = Reply<undefined, 'unknown' | 'not-yours' | Code>;

/** Freezes the player's entry, and gives up their unfinished game of its deal. One who has won keeps the win. */
export async function giveUpChallenge(visit: RecordsVisit, id: string): Changed {
  if (!ID.test(id)) return fail('unknown');
  return flat(
    await visit.records.askAbout(PATIENCE.page, 'giveUpChallenge', await playerIdOf(visit), id, visit.now()),
  );
}

/** Before watching. `not-won`: the player has neither won nor given up. */
export async function freezeEntry(visit: RecordsVisit, id: string): Changed<'not-won'> {
  if (!ID.test(id)) return fail('unknown');
  return flat(
    await visit.records.askAbout(PATIENCE.page, 'freezeEntry', await playerIdOf(visit), id, visit.now()),
  );
}

/** The maker may remove any entry but their own, and others only their own. */
export async function removeEntry(visit: RecordsVisit, id: string, entry: string): Changed {
  if (!ID.test(id)) return fail('unknown');
  if (!ID.test(entry)) return fail('not-yours');
  const player = await playerIdOf(visit);
  return flat(await visit.records.askAbout(PATIENCE.page, 'removeEntry', player, id, entry, visit.now()));
}

export async function removeChallenge(visit: RecordsVisit, id: string): Changed {
  if (!ID.test(id)) return fail('unknown');
  return flat(
    await visit.records.askAbout(PATIENCE.page, 'removeChallenge', await playerIdOf(visit), id, visit.now()),
  );
}

/** Answers with a new deal under the same rules, and of the same level. Pressed again, it gives the same one. */
export async function askRematch(
  visit: RecordsVisit,
  { id, opening }: Challenge,
): Reply<Opening, 'not-yours'> {
  const rules = makeRules(opening.game, opening.cells);
  const level = ratingOf(opening.deal) ?? 'any';
  let deal = newDeal(rules, level);
  if (deal === opening.deal) deal = newDeal(rules, level);
  const asked = await visit.records.askAbout(PATIENCE.page, 'askRematch', await playerIdOf(visit), id, deal);
  if (!asked.ok) return asked;
  return asked.value === undefined ? fail('not-yours') : ok({ ...opening, deal: asked.value });
}

const NO_CHALLENGES: ChallengesAt = { joined: [], isRematchDue: false };

/** It is for the board, so it never waits long or fails. With `isOwnWin`, a rematch becomes a challenge. */
export async function challengesAt(
  visit: RecordsVisit,
  link: GameLink,
  isOwnWin: boolean,
): Promise<ChallengesAt> {
  const { database } = visit.records;
  const opening = openingIn(link);
  const player = opening && database.isHealthy && (await readPlayer(visit));
  const found = player && (await database.ask(PATIENCE.board, 'challengesAt', player.id, opening));
  if (!found || !found.ok) return NO_CHALLENGES;
  const made = isOwnWin && found.value.isRematchDue && (await makeChallenge(visit, link));
  return made && made.ok
    ? { joined: [{ id: made.value, toBeat: null }, ...found.value.joined], isRematchDue: false }
    : found.value;
}

/** The latest first. */
export async function challengesOf(visit: RecordsVisit): Reply<readonly OwnChallenge[]> {
  const player = await readPlayer(visit);
  return player
    ? visit.records.askAbout(PATIENCE.page, 'challengesOf', player.id, LISTED_CHALLENGES)
    : ok([]);
}
