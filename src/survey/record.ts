import { type GameName, GAMES, MAX_CELLS } from '../engine/rules.ts';
import type { Verdict } from '../solver/search-result.ts';

/** What is known of one deal of one game. More cells never hurt, so two bounds cover every cell count. */
export interface DealSummary {
  readonly deal: number;
  /** The most cells with which it is proved lost. */
  readonly lostWith: number | null;
  /** The fewest cells with which it has been won, and the length of that win. */
  readonly fewestCells: number | null;
  readonly fewestCellsMoves: number | null;
  /** The shortest win known with the game's usual cells. */
  readonly par: number | null;
  /** The largest budget tried for the fewest cells, and the largest effort for par; 0 if not tried. */
  readonly budget: number;
  readonly effort: number;
  /** Proved: with the usual cells, no win has fewer moves. */
  readonly atLeast: number | null;
  /** The largest budget tried for that; 0 if not tried. */
  readonly proof: number;
}

/** The lines are packed, and empty where there is no win. */
export interface DealRecord extends DealSummary {
  readonly fewestCellsLine: string;
  readonly parLine: string;
}

export const blankRecord = (deal: number): DealRecord => ({
  deal,
  lostWith: null,
  fewestCells: null,
  fewestCellsMoves: null,
  par: null,
  budget: 0,
  effort: 0,
  atLeast: null,
  proof: 0,
  fewestCellsLine: '',
  parLine: '',
});

/** The fewest cells not yet proved too few. */
export const firstOpenCells = (game: GameName, { lostWith }: DealSummary): number =>
  lostWith === null ? GAMES[game].fewestCells : lostWith + 1;

/** Whether no smaller number of cells can win; for a deal with no win, whether no number can. */
export const hasProvedFewestCells = (game: GameName, summary: DealSummary): boolean =>
  firstOpenCells(game, summary) === (summary.fewestCells ?? MAX_CELLS + 1);

/** Whether no win can be shorter than par. */
export const hasProvedPar = ({ par, atLeast }: DealSummary): boolean => par !== null && par === atLeast;

export function verdictWith(game: GameName, summary: DealSummary, cells: number): Verdict {
  if (cells >= (summary.fewestCells ?? Infinity)) return 'winnable';
  if (summary.par !== null && cells >= GAMES[game].rules.cells) return 'winnable';
  return cells < firstOpenCells(game, summary) ? 'unwinnable' : 'unknown';
}

const lowerFirst = (one: number | null, other: number | null): number => (one ?? 1e9) - (other ?? 1e9);

const higher = (one: number | null, other: number | null): number | null =>
  (one ?? -1) > (other ?? -1) ? one : other;

/** The best of two results for a deal. The order does not matter, so runs can be merged in any way. */
export function mergeRecords(one: DealRecord, other: DealRecord): DealRecord {
  const fewestOrder =
    lowerFirst(one.fewestCells, other.fewestCells) ||
    lowerFirst(one.fewestCellsMoves, other.fewestCellsMoves);
  const fewest = (fewestOrder === 0 ? one.fewestCellsLine < other.fewestCellsLine : fewestOrder < 0)
    ? one
    : other;
  const parOrder = lowerFirst(one.par, other.par);
  const shortest = (parOrder === 0 ? one.parLine < other.parLine : parOrder < 0) ? one : other;
  return {
    deal: one.deal,
    lostWith: higher(one.lostWith, other.lostWith),
    fewestCells: fewest.fewestCells,
    fewestCellsMoves: fewest.fewestCellsMoves,
    par: shortest.par,
    budget: Math.max(one.budget, other.budget),
    effort: Math.max(one.effort, other.effort),
    atLeast: higher(one.atLeast, other.atLeast),
    proof: Math.max(one.proof, other.proof),
    fewestCellsLine: fewest.fewestCellsLine,
    parLine: shortest.parLine,
  };
}

export interface SurveyPlan {
  readonly game: GameName;
  readonly first: number;
  readonly last: number;
  /** Positions for each deal and cell count; 0 if the run did not look for the fewest cells. */
  readonly budget: number;
  /** The effort spent on par; 0 if the run did not look for it. */
  readonly effort: number;
  /** Positions for proving each par the shortest; 0 if the run did not try. */
  readonly proof: number;
}

/** Searches are deterministic, so only a larger budget or effort can add anything. */
export const needsFewestCells = ({ game, budget }: SurveyPlan, summary: DealSummary): boolean =>
  budget > summary.budget && !hasProvedFewestCells(game, summary);

export const needsPar = ({ game, effort }: SurveyPlan, summary: DealSummary): boolean =>
  effort > summary.effort &&
  !hasProvedPar(summary) &&
  verdictWith(game, summary, GAMES[game].rules.cells) !== 'unwinnable';

export const needsProof = ({ proof }: SurveyPlan, summary: DealSummary): boolean =>
  proof > summary.proof && summary.par !== null && !hasProvedPar(summary);
