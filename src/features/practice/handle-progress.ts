// Solved puzzles on their way to the record. Those that it cannot take yet wait in the `puzzles` cookie, each with its
// time: `trap-617_1790000000000.finish-8_1790000060000`.
import { LONGEST_COOKIE_SECONDS } from '../../platform/visit.ts';
import {
  newPlayer,
  PATIENCE,
  type Player,
  readPlayer,
  type RecordsVisit,
  rememberAttempts,
  rememberCode,
} from '../records/index.ts';
import { PUZZLE_NAME, type SolvedPuzzle } from './shared.ts';

export const PUZZLES_COOKIE = 'puzzles';
/** About 2 kB. Beyond that, the earliest make way. */
export const MOST_WAITING_PUZZLES = 80;

export interface PuzzleProgress {
  /** The earliest first, with those that wait. */
  readonly solved: readonly SolvedPuzzle[];
  /** How many of them are not in the record yet. */
  readonly waiting: number;
  /** The record could not be read, so more may have been solved. */
  readonly isPartial: boolean;
}

function waitingIn(visit: RecordsVisit): SolvedPuzzle[] {
  const entries = (visit.cookies.get(PUZZLES_COOKIE) ?? '').split('.').slice(-MOST_WAITING_PUZZLES);
  return entries.flatMap((entry) => {
    const [puzzle = '', time = ''] = entry.split('_');
    const isWhole = PUZZLE_NAME.test(puzzle) && /^\d{1,15}$/.test(time);
    return isWhole ? [{ puzzle, solvedAt: Math.min(Number(time), visit.now()) }] : [];
  });
}

function keepWaiting({ cookies }: RecordsVisit, waiting: readonly SolvedPuzzle[]): void {
  const entries = waiting.slice(-MOST_WAITING_PUZZLES).map(({ puzzle, solvedAt }) => `${puzzle}_${solvedAt}`);
  if (entries.length > 0) cookies.set(PUZZLES_COOKIE, entries.join('.'), LONGEST_COOKIE_SECONDS);
  else if (cookies.get(PUZZLES_COOKIE)) cookies.delete(PUZZLES_COOKIE);
}

/** Answers with those that must wait. What was solved after a record was deleted begins a new one. */
async function saveSolved(
  visit: RecordsVisit,
  known: Player | undefined,
  solved: readonly SolvedPuzzle[],
  since?: number,
): Promise<readonly SolvedPuzzle[]> {
  const { records, client } = visit;
  if (solved.length === 0 || !records.database.isHealthy) return solved;
  const player = known ?? newPlayer();
  const saved = await records.rations.takeIfNeeded(
    'newPlayers',
    client,
    (mayAdd) =>
      records.askAbout(PATIENCE.board, 'savePuzzles', player.id, solved, { mayAdd, since }, visit.now()),
    (reply) => {
      if (!reply.ok) return !known && 'used';
      return reply.value.saveResult === 'rationed'
        ? 'refused'
        : reply.value.saveResult === 'saved' && reply.value.isNewPlayer && 'used';
    },
  );
  const receipt = saved.ok ? saved.value : undefined;
  if (receipt?.saveResult === 'rationed') return solved;
  if (receipt?.saveResult === 'deleted') {
    const later = solved.filter(({ solvedAt }) => solvedAt >= receipt.deletedAt);
    return saveSolved(visit, undefined, later, receipt.deletedAt);
  }

  // A write that was too slow may still go through, so its code is kept too.
  const attempts = known ? [] : ((await readPlayer(visit))?.attempts ?? []);
  rememberCode(visit, player);
  if (attempts.length > 0) await rememberAttempts(visit, { ...player, attempts });
  return receipt ? [] : solved;
}

/** Hands in the puzzles that wait, and `puzzle` if it has just been solved. Answers with those that still wait. */
export async function handInPuzzles(visit: RecordsVisit, puzzle?: string): Promise<readonly SolvedPuzzle[]> {
  const solved = waitingIn(visit);
  if (puzzle && !solved.some((each) => each.puzzle === puzzle))
    solved.push({ puzzle, solvedAt: visit.now() });
  if (solved.length === 0) return solved;
  const waiting = await saveSolved(visit, await readPlayer(visit), solved);
  keepWaiting(visit, waiting);
  return waiting;
}

/** While the database is failing, it is waited for no longer than `patience`. */
export async function puzzleProgress(
  visit: RecordsVisit,
  patience: number = PATIENCE.brief,
): Promise<PuzzleProgress> {
  const { records } = visit;
  const handed = await handInPuzzles(visit);
  const player = await readPlayer(visit);
  const wait = records.database.isHealthy ? PATIENCE.page : patience;
  const read = player && (await records.askAbout(wait, 'readPuzzles', player.id));
  const stored = read?.ok ? read.value : [];
  const waiting = handed.filter(({ puzzle }) => !stored.some((each) => each.puzzle === puzzle));
  return { solved: [...stored, ...waiting], waiting: waiting.length, isPartial: read?.ok === false };
}
