// Advice about a game marks it as helped, in the record and, for a stranger or an outage, in the `coached`
// cookie, which lists such openings: `617_freecell_4.1_bakers_4`.
import { positionOf } from '../../engine/game.ts';
import { isWon } from '../../engine/position.ts';
import type { Result } from '../../engine/result.ts';
import { type GameLink, movesCode } from '../../formats/game-link.ts';
import { findWin } from '../../platform/find-win.ts';
import type { Asker, Solved } from '../../platform/solver.ts';
import type { CookieJar } from '../../platform/visit.ts';
import type { Finding, Purpose } from '../../solver/finding.ts';
import type { Job } from '../../solver/job.ts';
import { PATIENCE } from './database.ts';
import { COACHED_MS, KEPT_COACHED, nameOf, type Opening } from './game.ts';
import { openingIn } from './game-paths.ts';
import { readPlayer } from './player.ts';
import type { RecordsVisit } from './records.ts';

export const COACHED_COOKIE = 'coached';
/** The coach keeps the line that it is following here. It goes when a record is deleted. */
export const HINT_COOKIE = 'hint';

export type AdviceVisit = Asker & RecordsVisit;

const coachedNames = (cookies: CookieJar): string[] =>
  (cookies.get(COACHED_COOKIE) ?? '').split('.').filter((name) => /^[\w-]{1,30}$/.test(name));

export const wasCoached = (cookies: CookieJar, opening: Opening): boolean =>
  coachedNames(cookies).includes(nameOf(opening));

async function markHelp(visit: RecordsVisit, link: GameLink, shownLine?: string): Promise<void> {
  const { cookies, records } = visit;
  const opening = openingIn(link);
  if (!opening) return;
  const names = [...new Set([nameOf(opening), ...coachedNames(cookies)])].slice(0, KEPT_COACHED);
  cookies.set(COACHED_COOKIE, names.join('.'), COACHED_MS / 1000);
  const player = records.database.isHealthy && (await readPlayer(visit));
  if (!player) return;
  const marking = records.askAbout(PATIENCE.board, 'markCoached', player.id, opening, visit.now(), shownLine);
  // The cookie has the mark, so only a line that may be taken over at once is waited for.
  if (shownLine) await marking;
}

/** For a line of the solver's that the player is shown. If they take it over, their unfinished game goes on, with help. */
export const markLineAsShown = (visit: RecordsVisit, link: GameLink): Promise<void> =>
  markHelp(visit, link, movesCode(link.game.turns));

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
  if (advice.ok && !isWon(positionOf(link.game))) await markHelp(visit, link);
  return advice;
}
