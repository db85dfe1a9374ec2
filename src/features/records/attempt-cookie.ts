// The store of a browser without JavaScript: its latest sittings, signed, as `2.<attempt>~<attempt>.<signature>`.
// Browsers hold these, so every version is read for ever.
import { createHmac, timingSafeEqual } from 'node:crypto';
import type { GameName } from '../../engine/rules.ts';
import { type GameResult, guessedMoveTime, type Help, type Report } from './game.ts';

/** `new` and `behind` wait for the database, which has none or only some of their moves. */
export type Storage = 'new' | 'behind' | 'saved' | 'repeat';

export type Attempt = Omit<Report, 'par' | 'day' | 'wasStored'> & { readonly storage: Storage };

const VERSION = '2';
const SIGNATURE_LENGTH = 22;

/** Leaves room for the other headers in the 4 kB that a proxy allows a reply by default. */
export const COOKIE_BYTES = 2800;
/** How many attempts are remembered, besides those that wait for the database. */
const KEPT_ATTEMPTS = 3;
/** A cookie keeps only this much of a line. A link that begins with so long a line is taken to be the same game. */
export const LONGEST_LINE = 1200;

export const isWaiting = ({ storage }: Attempt): boolean => storage === 'new' || storage === 'behind';

const numberOrNull = (text: string | undefined): number | null => (text ? Number(text) : null);

/** One line is written, with how much of it is played and how much was taken over. */
function writeAttempt(attempt: Attempt): string {
  const { id, deal, game, cells, startedAt, movedAt, givenUpAt, steps, playedMs, help, moves } = attempt;
  const line = attempt.lines.find((each) => each.startsWith(moves)) ?? moves;
  const state = [help, attempt.storage, Number(attempt.isWon), attempt.moveCount];
  const lengths = [moves.length, attempt.inherited.length];
  const times = [startedAt, movedAt - startedAt, givenUpAt, steps, playedMs];
  return [id, deal, game, cells, ...times, ...state, ...lengths, line.slice(0, LONGEST_LINE)].join('_');
}

function readStart([id = '', deal, game, cells, startedAt]: string[]): Pick<
  Attempt,
  'id' | 'deal' | 'game' | 'cells' | 'startedAt'
> {
  return {
    id,
    deal: Number(deal),
    game: game as GameName,
    cells: Number(cells),
    startedAt: Number(startedAt),
  };
}

function readSecondVersion(fields: string[]): Attempt {
  const start = readStart(fields);
  const [span, givenUpAt, steps, playedMs, help, storage, isWon, moveCount, played, taken, line = ''] =
    fields.slice(5);
  const moves = line.slice(0, Number(played));
  return {
    ...start,
    movedAt: start.startedAt + Number(span),
    givenUpAt: numberOrNull(givenUpAt),
    // An attempt that has moves has made a step, though its first was once written as none.
    steps: Number(steps) || Number(line !== ''),
    playedMs: numberOrNull(playedMs),
    help: help as Help,
    storage: storage as Storage,
    isWon: isWon === '1',
    moveCount: Number(moveCount),
    moves,
    lines: line === moves ? [] : [line],
    inherited: line.slice(0, Number(taken)),
  };
}

/** In version 1 an unfinished game was kept in the cookie alone. A branch is `SHARED-REST`: a length of `moves`, then its own. */
function readFirstVersion(fields: string[]): Attempt {
  const start = readStart(fields);
  const [ended, result, help, storage, moveCount, moves = '', ...branches] = fields.slice(5);
  const endedAt = numberOrNull(ended);
  return {
    ...start,
    movedAt: guessedMoveTime({ ...start, endedAt, result: result as GameResult, moves }),
    givenUpAt: result === 'lost' ? endedAt : null,
    steps: moves.length + 1,
    playedMs: null,
    help: help as Help,
    storage: storage === 'pending' ? 'new' : result === 'playing' ? 'behind' : (storage as Storage),
    isWon: result === 'won',
    moveCount: Number(moveCount),
    moves,
    lines: branches.map((branch) => branch.replace(/^(\d+)-/, (_, shared) => moves.slice(0, Number(shared)))),
    inherited: '',
  };
}

const READERS = new Map([
  ['1', readFirstVersion],
  [VERSION, readSecondVersion],
]);

/**
 * What does not fit is forgotten, the earliest first. Games that the database has never heard of go before those that
 * it holds as unfinished, on which later wins would wait.
 */
function writeAttempts(attempts: readonly Attempt[]): string {
  const kept = attempts.filter((attempt, index) => index < KEPT_ATTEMPTS || isWaiting(attempt));
  const worth = (attempt: Attempt): number =>
    !isWaiting(attempt)
      ? 0
      : !attempt.isWon && attempt.givenUpAt === null
        ? 1
        : attempt.storage === 'new' && attempt.inherited === ''
          ? 2
          : 3;
  for (;;) {
    const text = kept.map(writeAttempt).join('~');
    if (text.length <= COOKIE_BYTES) return text;
    const least = Math.min(...kept.slice(1).map(worth));
    kept.splice(
      kept.findLastIndex((attempt) => worth(attempt) === least),
      1,
    );
  }
}

/** The player is signed too, so that a cookie is of no use to anybody else. */
const signature = (text: string, player: string, key: string): string =>
  createHmac('sha256', key).update(`${player}.${text}`).digest('base64url').slice(0, SIGNATURE_LENGTH);

export function sealAttempts(attempts: readonly Attempt[], player: string, key: string): string {
  const text = `${VERSION}.${writeAttempts(attempts)}`;
  return `${text}.${signature(text, player, key)}`;
}

/** A cookie that none of the keys signed holds no attempts. */
export function openAttempts(cookie: string, player: string, keys: readonly string[]): Attempt[] {
  const [version = '', body, signed = '', ...rest] = cookie.split('.');
  const given = Buffer.from(signed);
  const read = READERS.get(version);
  if (!read || !body || rest.length > 0 || given.length !== SIGNATURE_LENGTH) return [];
  const isGenuine = keys.some((key) =>
    timingSafeEqual(given, Buffer.from(signature(`${version}.${body}`, player, key))),
  );
  return isGenuine ? body.split('~').map((text) => read(text.split('_'))) : [];
}
