import { dealPosition, isKnownUnwinnable } from '../../engine/deals.ts';
import { ok, type Result } from '../../engine/result.ts';
import { GAMES, hasUsualCells, makeRules, MAX_CELLS, type Rules } from '../../engine/rules.ts';
import type { Asker, Solved, SolverRefusal } from '../../platform/solver.ts';
import type { Finding } from '../../solver/finding.ts';
import { blankRecord, type DealSummary, firstOpenCells, verdictWith } from '../../survey/record.ts';
import { surveyedDeal } from '../../survey/results.ts';

export interface DealFacts {
  readonly summary: DealSummary;
  /** What the solver said just now, under the rules that were asked about. */
  readonly finding?: Finding;
}

/** What is known of a deal without asking the solver. */
export function knownFacts(deal: number, { game }: Rules): DealFacts {
  const usual = GAMES[game].rules;
  const lostWith = isKnownUnwinnable(deal, usual) ? usual.cells : null;
  return { summary: surveyedDeal(deal, game) ?? { ...blankRecord(deal), lostWith } };
}

function withFinding(summary: DealSummary, rules: Rules, { verdict, moveCount }: Finding): DealSummary {
  const { cells } = rules;
  if (verdict === 'unwinnable') return { ...summary, lostWith: Math.max(cells, summary.lostWith ?? 0) };
  if (verdict === 'unknown') return summary;
  return {
    ...summary,
    fewestCells: Math.min(cells, summary.fewestCells ?? cells),
    par: hasUsualCells(rules) ? Math.min(moveCount, summary.par ?? moveCount) : summary.par,
  };
}

/** One cell fewer than has won; or, while nothing has, one more than has lost. */
const nextCells = ({ game }: Rules, summary: DealSummary): number =>
  summary.fewestCells === null ? firstOpenCells(game, summary) : summary.fewestCells - 1;

/** Solves a deal under these rules and for par, then closes in on its fewest cells with brief searches. */
export async function workOutDeal(
  asker: Asker,
  deal: number,
  rules: Rules,
): Promise<Result<DealFacts, SolverRefusal>> {
  let { summary } = knownFacts(deal, rules);
  const isOpen = (cells: number): boolean =>
    cells <= MAX_CELLS && verdictWith(rules.game, summary, cells) === 'unknown';
  const ask = async (cells: number, purpose: 'solution' | 'glance'): Solved<Finding> => {
    const tried = makeRules(rules.game, cells);
    const answer = await asker.solver.decide(asker, tried, dealPosition(deal, tried), purpose);
    if (answer.ok) summary = withFinding(summary, tried, answer.value);
    return answer;
  };

  const answer = isOpen(rules.cells) ? await ask(rules.cells, 'solution') : undefined;
  if (answer && !answer.ok) return answer;
  // From here on a refusal only leaves more undecided.
  const usual = GAMES[rules.game].rules.cells;
  const needsPar = summary.par === null && verdictWith(rules.game, summary, usual) !== 'unwinnable';
  if (needsPar && rules.cells !== usual) await ask(usual, 'solution');
  for (let cells, last; (cells = nextCells(rules, summary)) !== last && isOpen(cells); last = cells) {
    await ask(cells, 'glance');
  }
  return ok({ summary, finding: answer?.value });
}
