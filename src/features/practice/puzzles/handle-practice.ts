import type { Visit } from '../../../platform/visit.ts';
import type { RecordsVisit } from '../../records/index.ts';
import { type PuzzleProgress, puzzleProgress } from '../handle-progress.ts';
import { type Listed, nextPuzzle, puzzleNamed, PUZZLES } from './catalogue.ts';
import { KINDS, puzzlePath } from './puzzle.ts';

export interface Practice extends Omit<PuzzleProgress, 'solved'> {
  readonly puzzles: readonly Listed[];
  readonly solved: ReadonlySet<string>;
}

export async function handlePractice(visit: RecordsVisit): Promise<Practice> {
  const { solved, ...progress } = await puzzleProgress(visit);
  return { ...progress, puzzles: PUZZLES, solved: new Set(solved.map(({ puzzle }) => puzzle)) };
}

/** Where "Next puzzle" leads. With none left, that is the list. */
export async function handleNext(visit: RecordsVisit & Pick<Visit, 'url'>): Promise<string> {
  const query = visit.url.searchParams;
  const kind = KINDS.find((each) => each === query.get('kind'));
  const next = nextPuzzle((await handlePractice(visit)).solved, kind, puzzleNamed(query.get('after') ?? ''));
  return next ? puzzlePath(next) : '/practice';
}
