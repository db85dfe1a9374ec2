// The survey that ships with the site. Files are read on first use, and the lines only when one is asked for.
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { LRUCache } from 'lru-cache';
import { dealPosition } from '../engine/deals.ts';
import { playedMoves } from '../engine/game.ts';
import type { Move } from '../engine/moves.ts';
import { type GameName, GAMES, hasUsualCells, type Rules } from '../engine/rules.ts';
import type { Verdict } from '../solver/search-result.ts';
import { type DealLines, readShard, readSummaries, shardOf } from './files.ts';
import { tidiedWin, unpackLine } from './lines.ts';
import { type DealSummary, hasProvedPar, hasProvedFewestCells, verdictWith } from './record.ts';

/** Found by name, because this code also runs from the Astro bundle, at another depth. */
export const SURVEY_FOLDER = dirname(createRequire(import.meta.url).resolve('#survey'));

/** A deal is offered as winnable only with a known win of at most this many moves. */
const LONGEST_POOL_WIN = 100;

export interface SurveyedDeal extends DealSummary {
  /** False while one cell fewer is undecided. */
  readonly proved: boolean;
}

export interface Sample {
  readonly size: number;
  readonly won: number;
  readonly lost: number;
  readonly unknown: number;
}

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

interface GameResults {
  readonly deals: readonly SurveyedDeal[];
  readonly byNumber: ReadonlyMap<number, SurveyedDeal>;
  /** By cell count. */
  readonly pools: (readonly number[] | undefined)[];
}

const games = new Map<GameName, GameResults>();

function resultsOf(game: GameName): GameResults {
  let results = games.get(game);
  if (!results) {
    const deals = readSummaries(SURVEY_FOLDER, game).map((summary) => ({
      ...summary,
      proved: hasProvedFewestCells(game, summary),
    }));
    results = { deals, byNumber: new Map(deals.map((summary) => [summary.deal, summary])), pools: [] };
    games.set(game, results);
  }
  return results;
}

/** In the order of their numbers. */
export const surveyedDeals = (game: GameName = 'freecell'): readonly SurveyedDeal[] => resultsOf(game).deals;

export const surveyedDeal = (deal: number, game: GameName = 'freecell'): SurveyedDeal | undefined =>
  resultsOf(game).byNumber.get(deal);

/** `unknown` too for a deal outside the survey. */
export function surveyVerdict(deal: number, { game, cells }: Rules): Verdict {
  const summary = surveyedDeal(deal, game);
  return summary ? verdictWith(game, summary, cells) : 'unknown';
}

export function tally(game: GameName, deals: readonly DealSummary[], cells: number): Sample {
  const verdicts = deals.map((summary) => verdictWith(game, summary, cells));
  const count = (verdict: Verdict): number => verdicts.filter((other) => other === verdict).length;
  return {
    size: verdicts.length,
    won: count('winnable'),
    lost: count('unwinnable'),
    unknown: count('unknown'),
  };
}

export const sampleOf = ({ game, cells }: Rules): Sample => tally(game, surveyedDeals(game), cells);

/** The shorter of a deal's stored wins that these rules have the cells for. */
function bestWin(
  summary: DealSummary,
  { game, cells }: Rules,
): { line: keyof DealLines; moves: number; cells: number | null } | undefined {
  const { par, fewestCells, fewestCellsMoves } = summary;
  const tight = cells >= (fewestCells ?? Infinity) ? fewestCellsMoves : null;
  if (par !== null && cells >= GAMES[game].rules.cells && par <= (tight ?? par))
    return { line: 'parLine', moves: par, cells: GAMES[game].rules.cells };
  return tight === null ? undefined : { line: 'fewestCellsLine', moves: tight, cells: fewestCells };
}

/** The deals with a stored win of at most LONGEST_POOL_WIN moves under these rules. */
export function winnableDeals(rules: Rules): readonly number[] {
  const { deals, pools } = resultsOf(rules.game);
  return (pools[rules.cells] ??= deals
    .filter((summary) => (bestWin(summary, rules)?.moves ?? Infinity) <= LONGEST_POOL_WIN)
    .map(({ deal }) => deal));
}

const shards = new LRUCache<string, Map<number, DealLines>>({ max: 8 });

/**
 * Every card movement of the shortest stored win under these rules, replayed by the engine. With the usual cells
 * that is par; with a deal's fewest cells it is the line that proves them enough.
 */
export function surveyLine(deal: number, rules: Rules): Move[] | undefined {
  const summary = surveyedDeal(deal, rules.game);
  const win = summary && bestWin(summary, rules);
  if (!win) return undefined;
  const name = `${rules.game}-${shardOf(deal)}`;
  if (!shards.has(name)) shards.set(name, readShard(SURVEY_FOLDER, rules.game, shardOf(deal)));
  const packed = shards.get(name)?.get(deal)?.[win.line];
  if (!packed) return undefined;
  const start = dealPosition(deal, rules);
  const moves = unpackLine(rules, start, packed);
  // More cells carry longer runs, so some moves of a win that was found with fewer are needless.
  return moves && rules.cells !== win.cells ? playedMoves(tidiedWin(rules, start, moves)) : moves;
}

/** For standard FreeCell, by the fewest cells that win: none or one is easy, two is medium, three or four is hard. */
function difficultyByCells(fewestCells: number | null): Difficulty | undefined {
  if (fewestCells === null || fewestCells > GAMES.freecell.rules.cells) return undefined;
  return fewestCells <= 1 ? 'easy' : fewestCells === 2 ? 'medium' : 'hard';
}

export const difficultyOf = (deal: number): Difficulty | undefined =>
  difficultyByCells(surveyedDeal(deal)?.fewestCells ?? null);

/** What a deal is called. Expert deals need all four cells, and are among the hard ones too. */
export type Rating = Difficulty | 'expert';

export const ratingByCells = (fewestCells: number | null): Rating | undefined =>
  fewestCells === GAMES.freecell.rules.cells ? 'expert' : difficultyByCells(fewestCells);

export const ratingOf = (deal: number): Rating | undefined =>
  ratingByCells(surveyedDeal(deal)?.fewestCells ?? null);

/** A pasted board has no number. */
type Deal = number | null;

export const isSurveyedLoss = (deal: Deal, rules: Rules): boolean =>
  deal !== null && surveyVerdict(deal, rules) === 'unwinnable';

export const surveyedWin = (deal: Deal, rules: Rules): Move[] | undefined =>
  deal === null ? undefined : surveyLine(deal, rules);

/** The survey looks for short wins with the usual cells only. */
export const surveyedPar = (deal: Deal, rules: Rules): number | undefined =>
  deal !== null && hasUsualCells(rules) ? (surveyedDeal(deal, rules.game)?.par ?? undefined) : undefined;

/** Whether `surveyedPar` is proved to be the shortest win there is. */
export function isParProved(deal: Deal, rules: Rules): boolean {
  const summary = deal !== null && hasUsualCells(rules) ? surveyedDeal(deal, rules.game) : undefined;
  return summary !== undefined && hasProvedPar(summary);
}
