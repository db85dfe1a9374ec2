// Advice about a game marks it as helped. The `coached` cookie lists such openings: `617_freecell_4.1_bakers_4`.
import { positionOf } from '../../engine/game.ts';
import { isWon } from '../../engine/position.ts';
import type { Result } from '../../engine/result.ts';
import type { GameLink } from '../../formats/game-link.ts';
import { findWin } from '../../platform/find-win.ts';
import type { Asker, Solved } from '../../platform/solver.ts';
import type { CookieJar } from '../../platform/visit.ts';
import type { Finding, Purpose } from '../../solver/finding.ts';
import type { Job } from '../../solver/job.ts';
import type { Opening } from './attempt.ts';
import { openingIn } from './game-paths.ts';
import { PLAYER_COOKIE } from './player.ts';
import type { RecordsVisit } from './records.ts';

export const COACHED_COOKIE = 'coached';
/** The coach keeps the line that it is following here. It goes when a record is deleted. */
export const HINT_COOKIE = 'hint';

const KEPT_OPENINGS = 8;
const KEPT_SECONDS = 7 * 24 * 60 * 60;

export type AdviceVisit = Asker & RecordsVisit;

const nameOf = ({ deal, game, cells }: Opening): string => `${deal}_${game}_${cells}`;

const coachedNames = (cookies: CookieJar): string[] =>
  (cookies.get(COACHED_COOKIE) ?? '').split('.').filter((name) => /^[\w-]{1,30}$/.test(name));

export const wasCoached = (cookies: CookieJar, opening: Opening): boolean =>
  coachedNames(cookies).includes(nameOf(opening));

function markHelp({ cookies, request }: AdviceVisit, link: GameLink): void {
  const opening = openingIn(link);
  // A stranger who only reads gets no cookie, not even this one.
  if (!opening || (request.method !== 'POST' && !cookies.get(PLAYER_COOKIE))) return;
  const names = [...new Set([nameOf(opening), ...coachedNames(cookies)])].slice(0, KEPT_OPENINGS);
  cookies.set(COACHED_COOKIE, names.join('.'), KEPT_SECONDS);
}

/** All that can be asked about a game. Only `advise` hands one out, so no answer goes unmarked. */
export interface Adviser {
  findWin(link: GameLink, purpose: Purpose): Solved<Finding>;
  run<Input, Output>(job: Job<Input, Output>, input: Input): Solved<Output>;
}

/** Works out advice about a game, and marks the help, unless it was refused or the game is won already. */
export async function advise<Advice>(
  visit: AdviceVisit,
  link: GameLink,
  work: (adviser: Adviser) => Solved<Advice> | Result<Advice, never>,
): Solved<Advice> {
  const advice = await work({
    findWin: (asked, purpose) => findWin(visit, asked, purpose),
    run: (job, input) => visit.solver.run(visit, job, input),
  });
  if (advice.ok && !isWon(positionOf(link.game))) markHelp(visit, link);
  return advice;
}
