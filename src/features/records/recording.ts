// What the board tells the records. A script and a plain form both report a sitting; the form's is kept in a cookie.
import { randomBytes } from 'node:crypto';
import { moveCount, positionOf } from '../../engine/game.ts';
import { isWon } from '../../engine/position.ts';
import { codeLength, type GameLink, movesCode } from '../../formats/game-link.ts';
import { wasCoached } from './advice.ts';
import { type Attempt, LONGEST_LINE } from './attempt-cookie.ts';
import { PATIENCE } from './database.ts';
import { mostHelp, nameOf, type Opening } from './game.ts';
import { openingIn } from './game-paths.ts';
import { handIn, newPlayer, readPlayer, rememberAttempts, rememberCode, reportOf } from './player.ts';
import type { RecordsVisit } from './records.ts';
import type { Sitting } from './report.ts';
import { attemptAt, recordRemarks, remarksFor } from './standing.ts';
import type { RecordRemarks } from './standing-view.ts';

/** A form cannot tell when its page is hidden, so a longer pause between two moves counts as this much. */
export const LONGEST_PAUSE_MS = 120_000;

function attemptOf(
  visit: RecordsVisit,
  opening: Opening,
  { game }: GameLink,
  sitting: Omit<Sitting, 'link'>,
): Attempt {
  const line = movesCode(game.turns);
  const moves = line.slice(0, codeLength(game, game.cursor));
  const { id, steps, playedMs, began, moved, undone } = sitting;
  return {
    ...{ ...opening, id, steps, playedMs, startedAt: began, movedAt: moved, givenUpAt: null },
    help: wasCoached(visit.cookies, opening) ? 'coach' : undone ? 'undo' : 'none',
    moves,
    moveCount: moveCount(game),
    lines: line === moves ? [] : [line],
    inherited: line.slice(0, codeLength(game, Math.min(sitting.inherited, game.turns.length))),
    isWon: isWon(positionOf(game)),
    storage: 'new',
  };
}

/** Records what a script has played. The reply waits for the database only at a sitting's first move, and at a win. */
export async function recordSitting(
  visit: RecordsVisit,
  link: GameLink,
  sitting: Sitting,
): Promise<RecordRemarks> {
  const opening = openingIn(link);
  if (!opening || !sitting.id) return recordRemarks(visit, link);
  const { records } = visit;
  const report = reportOf(attemptOf(visit, opening, link, sitting));
  const known = await readPlayer(visit);
  if (!known && report.inherited !== '') return recordRemarks(visit, link);

  const keyOf = (player: string): string =>
    `${player} ${sitting.id} ${nameOf(opening)} ${report.inherited === ''}`;
  const told = known && records.sittings.get(keyOf(known.id));
  if (told && !report.isWon && records.database.isWell) {
    records.gatherer.add({ player: known.id, reports: [report] });
    return told;
  }

  const before = known ?? newPlayer();
  const { player, fates } = await handIn(visit, before, { report, patience: PATIENCE.board });
  if (player !== before) await rememberAttempts(visit, player);
  const fate = fates?.at(-1);
  rememberCode(visit, player);
  if (fate === undefined || fate === 'rationed') return { note: { kind: fate ?? 'not-recording' } };

  const remarks = await remarksFor(visit, link, player);
  if (fate !== 'saved')
    return { ...remarks, note: fate === 'not-yours' && !remarks.note ? undefined : { kind: fate } };
  if (!report.isWon && remarks.streak)
    records.sittings.set(keyOf(player.id), { note: remarks.note, streak: remarks.streak });
  return remarks;
}

/** A request that does not end beyond where the player stood came from a page that they went Back to. */
function carryOn(earlier: Attempt, step: Attempt, isWell: boolean): Attempt {
  const help = mostHelp(step.help, step.moves.startsWith(earlier.moves) ? 'none' : 'undo');
  const pause = Math.min(Math.max(step.movedAt - earlier.movedAt, 0), LONGEST_PAUSE_MS);
  const line = step.lines[0] ?? step.moves;
  return {
    ...{ ...step, id: earlier.id, startedAt: earlier.startedAt, givenUpAt: earlier.givenUpAt },
    steps: Math.max(earlier.steps + 1, step.movedAt - earlier.startedAt),
    playedMs: earlier.playedMs === null ? null : earlier.playedMs + pause,
    help: mostHelp(earlier.help, help),
    lines: [
      ...step.lines,
      ...earlier.lines.filter((each) => each.length < LONGEST_LINE && !line.startsWith(each)),
    ],
    inherited: step.inherited.slice(0, earlier.inherited.length),
    storage: earlier.storage === 'saved' && (step.isWon || !isWell) ? 'behind' : earlier.storage,
  };
}

/** Records what one post of the form did. `link` is the game after that. */
export async function recordForm(
  visit: RecordsVisit,
  link: GameLink,
  share: Pick<Sitting, 'inherited' | 'undone'>,
): Promise<void> {
  const opening = openingIn(link);
  if (!opening) return;
  const now = visit.now();
  const id = randomBytes(6).toString('hex');
  const step = attemptOf(visit, opening, link, {
    ...share,
    id,
    steps: 0,
    began: now,
    moved: now,
    playedMs: 0,
  });
  const known = await readPlayer(visit);
  if (!known && step.inherited !== '') return;

  const before = known ?? newPlayer();
  const unwon = before.attempts.filter((attempt) => !attempt.isWon);
  const earlier = step.inherited === '' ? undefined : attemptAt(unwon, opening, step.inherited);
  const attempt = earlier ? carryOn(earlier, step, visit.records.database.isWell) : step;
  if (attempt.storage === 'saved')
    visit.records.gatherer.add({ player: before.id, reports: [reportOf(attempt)] });
  const attempts = [attempt, ...before.attempts.filter((other) => other !== earlier)];
  const { player } = await handIn(visit, { ...before, attempts }, {});
  await rememberAttempts(visit, player);
  if (!earlier) rememberCode(visit, player);
}
