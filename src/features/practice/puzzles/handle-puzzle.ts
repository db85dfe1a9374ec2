import type { LegalMove } from '../../../engine/moves.ts';
import type { RecordsVisit } from '../../records/index.ts';
import { handInPuzzles } from '../handle-progress.ts';
import { handleTask, type TaskReply, type TaskVisit } from '../handle-task.ts';
import { type ListedPuzzle, puzzleNamed } from './catalogue.ts';
import { examine, type Refutation } from './examine.ts';
import { hintPath, puzzlePath, startOf } from './puzzle.ts';

export interface PuzzleReply extends TaskReply {
  readonly puzzle: ListedPuzzle;
  readonly refutation?: Refutation | undefined;
  readonly hint?: LegalMove | undefined;
  /** It is solved, and the record cannot take it yet. */
  readonly isWaiting?: boolean;
}

/** Nothing if there is no such puzzle. Only a posted move solves one, so opening somebody's answer records nothing. */
export async function handlePuzzle(
  visit: TaskVisit & RecordsVisit,
  name: string,
): Promise<PuzzleReply | undefined> {
  const puzzle = puzzleNamed(name);
  if (!puzzle) return undefined;
  const start = startOf(puzzle);
  const examiner = examine(puzzle, start);
  const played = await handleTask(visit, { start, path: puzzlePath(puzzle), judge: examiner.judge });
  const { game, outcome, question } = played;
  const reply = { ...played, puzzle };

  if (question === 'hint') return { ...reply, redirect: visit.href(hintPath(puzzle, game)) };
  if (question) return { ...reply, status: 422, refusal: { code: 'bad-control', text: question } };
  if (outcome === 'met') {
    const waiting = await handInPuzzles(visit, played.isPlayed ? puzzle.name : undefined);
    return { ...reply, isWaiting: waiting.some((each) => each.puzzle === puzzle.name) };
  }
  if (outcome === 'open' && !visit.url.searchParams.has('hint')) return reply;
  const refutation = examiner.refute(game);
  return {
    ...reply,
    refutation,
    hint: refutation || outcome === 'missed' ? undefined : examiner.rightMove(game),
  };
}
