import type { Visit } from '../../../platform/visit.ts';
import type { RecordsVisit } from '../../records/index.ts';
import { type PuzzleProgress, puzzleProgress } from '../handle-progress.ts';
import { keptMistakes } from '../mine/handle-mine.ts';
import { dueAmong } from '../mine/kept.ts';
import { type ListedPuzzle, nextPuzzle, puzzleNamed, PUZZLES } from './catalogue.ts';
import { KINDS, puzzlePath } from './puzzle.ts';

export interface Practice extends Omit<PuzzleProgress, 'solved'> {
  readonly puzzles: readonly ListedPuzzle[];
  readonly solved: ReadonlySet<string>;
  readonly mistakesDue: number;
}

async function puzzleNames(visit: RecordsVisit): Promise<Omit<Practice, 'puzzles' | 'mistakesDue'>> {
  const { solved, ...progress } = await puzzleProgress(visit);
  return { ...progress, solved: new Set(solved.map(({ puzzle }) => puzzle)) };
}

export async function handlePractice(visit: RecordsVisit): Promise<Practice> {
  const progress = await puzzleNames(visit);
  const mistakes = progress.isPartial ? [] : await keptMistakes(visit);
  return { ...progress, puzzles: PUZZLES, mistakesDue: dueAmong(mistakes ?? [], visit.now()).length };
}

/** Where "Next puzzle" leads. With none left, that is the list. */
export async function handleNext(visit: RecordsVisit & Pick<Visit, 'url'>): Promise<string> {
  const query = visit.url.searchParams;
  const kind = KINDS.find((each) => each === query.get('kind'));
  const wanted = { kind, after: puzzleNamed(query.get('after') ?? ''), variants: query.has('variants') };
  const next = nextPuzzle((await puzzleNames(visit)).solved, wanted);
  return next ? puzzlePath(next) : '/practice';
}
