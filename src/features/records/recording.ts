// What the board tells the records. A script and a plain form both report a sitting; the form's is kept in a cookie.
import { randomBytes } from 'node:crypto';
import { moveCount, positionOf } from '../../engine/game.ts';
import { isWon } from '../../engine/position.ts';
import { codeLength, type GameLink, movesCode, openingOf } from '../../formats/game-link.ts';
import { wasCoached } from './advice.ts';
import { type Attempt, LONGEST_LINE } from './attempt-cookie.ts';
import { PATIENCE } from './database.ts';
import { isBareGiveUp, isSameOpening, mostHelp, nameOf, type Opening } from './game.ts';
import { openingIn } from './game-paths.ts';
import { reportOf, handIn, syncedPlayer } from './hand-in.ts';
import { newPlayer, readPlayer, rememberAttempts, rememberCode } from './player.ts';
import { isPublishedWin } from './published.ts';
import type { RecordsVisit } from './records.ts';
import type { BrowserReport } from './browser-report.ts';
import { attemptAt, recordRemarks, remarksFor, dealHistoryOf } from './queries.ts';
import type { RecordRemarks } from './remarks-view.ts';

/** A form cannot tell when its page is hidden, so a longer pause between two moves counts as this much. */
const LONGEST_PAUSE_MS = 120_000;

function attemptOf(
  visit: RecordsVisit,
  opening: Opening,
  link: GameLink,
  sitting: Omit<BrowserReport, 'link'>,
): Attempt {
  const { game } = link;
  const line = movesCode(game.turns);
  const moves = line.slice(0, codeLength(game, game.cursor));
  const { id, steps, playedMs, began, moved, undone, givenUp = null } = sitting;
  const hasWon = isWon(positionOf(game));
  const isHelped = wasCoached(visit.cookies, opening) || (hasWon && isPublishedWin(link));
  return {
    ...{ ...opening, id, steps, playedMs, startedAt: began, movedAt: moved, givenUpAt: givenUp },
    help: isHelped ? 'coach' : undone ? 'undo' : 'none',
    moves,
    moveCount: moveCount(game),
    lines: line === moves ? [] : [line],
    inherited: line.slice(0, codeLength(game, Math.min(sitting.inherited, game.turns.length))),
    isWon: hasWon,
    storage: 'new',
  };
}

/** Records what a script has played. The reply waits for the database only at a sitting's first move, and at a game's end. */
export async function recordSitting(
  visit: RecordsVisit,
  link: GameLink,
  sitting: BrowserReport,
): Promise<RecordRemarks> {
  const opening = openingIn(link);
  if (!opening || !sitting.id) return recordRemarks(visit, link);
  const { records } = visit;
  const report = reportOf(attemptOf(visit, opening, link, sitting));
  const known = await readPlayer(visit);
  if (!known && (report.inherited !== '' || isBareGiveUp(report))) return recordRemarks(visit, link);

  const keyOf = (player: string): string =>
    `${player} ${sitting.id} ${nameOf(opening)} ${report.inherited === ''}`;
  const cached = known && records.remarksBySitting.get(keyOf(known.id));
  const isEnd = report.isWon || report.givenUpAt !== null;
  if (cached && !isEnd && records.database.isHealthy) {
    records.writeBuffer.add({ player: known.id, reports: [report] });
    return cached;
  }

  const before = known ?? newPlayer();
  const { player, saveResults } = await handIn(visit, before, { report, patience: PATIENCE.board });
  if (player !== before) await rememberAttempts(visit, player);
  const saveResult = saveResults?.at(-1);
  rememberCode(visit, player);
  if (saveResult === undefined || saveResult === 'rationed')
    return { note: { kind: saveResult ?? 'not-recording' } };

  const remarks = await remarksFor(visit, link, player);
  if (saveResult !== 'saved')
    return {
      ...remarks,
      note: saveResult === 'not-yours' && !remarks.note ? undefined : { kind: saveResult },
    };
  const { note, streak, unfinished } = remarks;
  if (isEnd) records.remarksBySitting.delete(keyOf(player.id));
  else if (streak)
    records.remarksBySitting.set(keyOf(player.id), {
      note,
      streak,
      unfinished: unfinished && { ...unfinished, moves: '', isAhead: false },
    });
  return remarks;
}

/** Adds a form's step to its attempt. A step that does not continue the attempt's moves came by Back, which counts as undo. */
function carryOn(earlier: Attempt, step: Attempt, isHealthy: boolean): Attempt {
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
    storage: earlier.storage === 'saved' && (step.isWon || !isHealthy) ? 'behind' : earlier.storage,
  };
}

/** Records what one post of the form did. `link` is the game after that. */
export async function recordForm(
  visit: RecordsVisit,
  link: GameLink,
  authorship: Pick<BrowserReport, 'inherited' | 'undone'>,
): Promise<void> {
  const opening = openingIn(link);
  if (!opening) return;
  const now = visit.now();
  const id = randomBytes(6).toString('hex');
  const step = attemptOf(visit, opening, link, {
    ...authorship,
    id,
    steps: 1,
    began: now,
    moved: now,
    playedMs: 0,
  });
  const known = await readPlayer(visit);
  if (!known && step.inherited !== '') return;

  const before = known ?? newPlayer();
  const unwon = before.attempts.filter((attempt) => !attempt.isWon && attempt.givenUpAt === null);
  const [earlier] = [unwon, before.attempts.filter(({ isWon: hasWon }) => !hasWon)].flatMap(
    (attempts) => (step.inherited !== '' && attemptAt(attempts, opening, step.inherited)) || [],
  );
  const attempt = earlier ? carryOn(earlier, step, visit.records.database.isHealthy) : step;
  if (attempt.storage === 'saved')
    visit.records.writeBuffer.add({ player: before.id, reports: [reportOf(attempt)] });
  const attempts = [attempt, ...before.attempts.filter((other) => other !== earlier)];
  const { player } = await handIn(visit, { ...before, attempts }, {});
  await rememberAttempts(visit, player);
  if (!earlier) rememberCode(visit, player);
}

/** Gives up the game that has the sitting `named`, or if none is named, the unfinished game of this deal. */
export async function recordGiveUp(visit: RecordsVisit, link: GameLink, named: string): Promise<void> {
  const opening = openingIn(link);
  const before = await syncedPlayer(visit, true);
  if (!opening || !before) return;
  const isOpen = (attempt: Attempt): boolean =>
    isSameOpening(attempt, opening) && !attempt.isWon && attempt.givenUpAt === null;
  const id =
    named ||
    ((await dealHistoryOf(visit, before, opening)) ?? { unfinished: before.attempts.find(isOpen) }).unfinished
      ?.id;
  if (!id) return;
  const now = visit.now();
  const earlier = before.attempts.find((attempt) => attempt.id === id);
  const times = { began: now, moved: now, playedMs: 0 };
  const bare = attemptOf(visit, opening, openingOf(link), {
    id,
    steps: 0,
    inherited: 0,
    undone: false,
    ...times,
  });
  const attempt: Attempt = {
    ...(earlier ?? bare),
    givenUpAt: earlier?.givenUpAt ?? now,
    storage: earlier?.storage === 'new' ? 'new' : 'behind',
  };
  const { player } = await handIn(
    visit,
    { ...before, attempts: [attempt, ...before.attempts.filter((other) => other !== earlier)] },
    {},
  );
  await rememberAttempts(visit, player);
}
