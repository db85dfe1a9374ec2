// The attempts as a signed cookie: `1.<attempt>~<attempt>.<signature>`. Browsers hold these, so version 1 is for ever.
import { createHmac, timingSafeEqual } from 'node:crypto';
import type { GameName } from '../../engine/rules.ts';
import { type Attempt, LONGEST_LINE } from './attempt.ts';

const VERSION = '1';
const SIGNATURE_LENGTH = 22;

/** Leaves room for the other headers in the 4 kB that a proxy allows a reply by default. */
export const COOKIE_BYTES = 2000;
/** How many attempts are remembered, besides those that wait for the database. */
export const KEPT_ATTEMPTS = 3;
export const KEPT_BRANCHES = 12;

function sharedLength(one: string, other: string): number {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}

/** A branch is written as how much it shares with the moves, and the rest. */
function writeAttempt(attempt: Attempt, branchCount: number): string {
  const moves = attempt.moves.slice(0, LONGEST_LINE);
  const branches = attempt.branches.slice(0, branchCount).map((line) => {
    const shared = sharedLength(moves, line);
    return `${shared}-${line.slice(shared, LONGEST_LINE)}`;
  });
  const { id, deal, game, cells, startedAt, endedAt, result, help, storage, moveCount } = attempt;
  const fields = [id, deal, game, cells, startedAt, endedAt, result, help, storage, moveCount, moves];
  return [...fields, ...branches].join('_');
}

function readAttempt(text: string): Attempt {
  const [
    id = '',
    deal,
    game,
    cells,
    startedAt,
    endedAt,
    result,
    help,
    storage,
    moveCount,
    moves = '',
    ...rest
  ] = text.split('_');
  return {
    id,
    deal: Number(deal),
    game: game as GameName,
    cells: Number(cells),
    startedAt: Number(startedAt),
    endedAt: endedAt ? Number(endedAt) : null,
    result: result as Attempt['result'],
    help: help as Attempt['help'],
    storage: storage as Attempt['storage'],
    moves,
    moveCount: Number(moveCount),
    branches: rest.map((branch) => {
      const [shared, ending] = branch.split('-');
      return moves.slice(0, Number(shared)) + ending;
    }),
  };
}

/** What does not fit is forgotten: first saved attempts, then branches, and last those that wait to be saved. */
function writeAttempts(attempts: readonly Attempt[]): string {
  const kept = attempts.filter(({ storage }, index) => index < KEPT_ATTEMPTS || storage === 'pending');
  for (let branchCount = KEPT_BRANCHES; ;) {
    const text = kept.map((attempt) => writeAttempt(attempt, branchCount)).join('~');
    if (text.length <= COOKIE_BYTES) return text;
    const spare = kept.findLastIndex(({ storage }) => storage !== 'pending');
    if (spare > 0) kept.splice(spare, 1);
    else if (branchCount > 0) branchCount--;
    else kept.pop();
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
  const [version, body, signed = '', ...rest] = cookie.split('.');
  const given = Buffer.from(signed);
  if (version !== VERSION || !body || rest.length > 0 || given.length !== SIGNATURE_LENGTH) return [];
  const isGenuine = keys.some((key) =>
    timingSafeEqual(given, Buffer.from(signature(`${version}.${body}`, player, key))),
  );
  return isGenuine ? body.split('~').map(readAttempt) : [];
}
