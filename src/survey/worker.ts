// The survey's job: improve one deal's record.
import { dealPosition } from '../engine/deals.ts';
import { type GameName, GAMES, makeRules, MAX_CELLS } from '../engine/rules.ts';
import { type Limits, stopperFor, type JobCall } from '../solver/job.ts';
import { TIDYING_EFFORT } from '../solver/limits.ts';
import type { Verdict } from '../solver/search-result.ts';
import { type SearchOptions, shortestWithin, solveWithin } from '../solver/worker.ts';
import { type PackedWin, packWin, unpackLine } from './lines.ts';
import {
  type DealRecord,
  firstOpenCells,
  mergeRecords,
  needsFewestCells,
  needsPar,
  needsProof,
  type SurveyPlan,
} from './record.ts';

export interface SurveyRequest {
  readonly plan: SurveyPlan;
  readonly record: DealRecord;
}

function search(
  limits: Limits,
  game: GameName,
  cells: number,
  deal: number,
  options: SearchOptions,
): PackedWin & { verdict: Verdict } {
  const rules = makeRules(game, cells);
  const start = dealPosition(deal, rules);
  const { verdict, moves } = solveWithin(limits, rules, start, { ...options, short: true });
  return { verdict, ...packWin(rules, start, moves) };
}

function findFewestCells(limits: Limits, { game, budget }: SurveyPlan, known: DealRecord): DealRecord {
  let record = { ...known, budget };
  for (let cells = firstOpenCells(game, known); cells < (known.fewestCells ?? MAX_CELLS + 1); cells++) {
    const { verdict, moveCount, line } = search(limits, game, cells, known.deal, {
      budget,
      effort: TIDYING_EFFORT,
    });
    if (verdict === 'unwinnable') record = { ...record, lostWith: cells };
    if (verdict === 'winnable')
      return { ...record, fewestCells: cells, fewestCellsMoves: moveCount, fewestCellsLine: line };
  }
  return record;
}

const withPar = (record: DealRecord, { moveCount, line }: PackedWin): DealRecord =>
  mergeRecords(record, { ...record, par: moveCount, parLine: line });

function findPar(limits: Limits, { game, effort }: SurveyPlan, known: DealRecord): DealRecord {
  const found = search(limits, game, GAMES[game].rules.cells, known.deal, { effort });
  const record = { ...known, effort };
  return found.verdict === 'winnable' ? withPar(record, found) : record;
}

/** A win with fewer cells is a win with the usual ones too, and now and then it is the shortest. */
function shareWin(game: GameName, record: DealRecord): DealRecord {
  const { rules } = GAMES[game];
  if ((record.fewestCells ?? Infinity) > rules.cells) return record;
  const start = dealPosition(record.deal, rules);
  const moves = unpackLine(rules, start, record.fewestCellsLine);
  return moves ? withPar(record, packWin(rules, start, moves)) : record;
}

function provePar(limits: Limits, { game, proof }: SurveyPlan, record: DealRecord): DealRecord {
  const { rules } = GAMES[game];
  const start = dealPosition(record.deal, rules);
  const known = unpackLine(rules, start, record.parLine);
  const { verdict, moves, moveCount, atLeast } = shortestWithin(limits, rules, start, {
    budget: proof,
    known,
  });
  const tried = mergeRecords(record, { ...record, atLeast, proof });
  const isShorter = verdict === 'winnable' && moveCount < (record.par ?? Infinity);
  return isShorter ? withPar(tried, packWin(rules, start, moves)) : tried;
}

/** Gives nothing if interrupted: a search that was cut short must not count as tried. */
export function surveyDeal({
  input: { plan, record },
  limits,
}: JobCall<SurveyRequest>): DealRecord | undefined {
  if (needsFewestCells(plan, record)) record = findFewestCells(limits, plan, record);
  if (needsPar(plan, record)) record = findPar(limits, plan, record);
  record = shareWin(plan.game, record);
  if (needsProof(plan, record)) record = provePar(limits, plan, record);
  return stopperFor(limits)() ? undefined : record;
}
