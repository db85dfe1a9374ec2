import type { PoolError, SolverPool } from '../platform/solver-pool.ts';
import type { Job } from '../solver/job.ts';
import { dayOf, dealOfDay } from '../survey/days.ts';
import {
  type DealRecord,
  needsFewestCells,
  needsPar,
  needsProof,
  type SurveyPlan,
} from '../survey/record.ts';
import type { SurveyStore } from '../survey/store.ts';
import type { SurveyRequest } from '../survey/worker.ts';

const SURVEY_DEAL: Job<SurveyRequest, DealRecord | undefined> = {
  module: 'survey/worker',
  name: 'surveyDeal',
};

const YEAR_DAYS = 366;

/** The deals that the plan can add something to. Proofs are slow, so they start with the coming year's daily deals. */
export function dealsToSurvey(plan: SurveyPlan, store: SurveyStore): number[] {
  const deals: number[] = [];
  for (let deal = plan.first; deal <= plan.last; deal++) {
    const record = store.get(deal);
    if (needsFewestCells(plan, record) || needsPar(plan, record) || needsProof(plan, record))
      deals.push(deal);
  }
  if (plan.proof === 0 || plan.game !== 'freecell') return deals;
  const today = dayOf(Date.now());
  const daysAway = new Map(Array.from({ length: YEAR_DAYS }, (_, days) => [dealOfDay(today + days), days]));
  return deals.sort((one, other) => (daysAway.get(one) ?? YEAR_DAYS) - (daysAway.get(other) ?? YEAR_DAYS));
}

/** Surveys deals until all are done, the pool is interrupted, or a deal fails twice. Returns that failure. */
export async function runSurvey(
  pool: SolverPool,
  store: SurveyStore,
  plan: SurveyPlan,
  deals: readonly number[],
  onDeal: () => void,
): Promise<PoolError | undefined> {
  const waiting = deals.values();
  let failure: PoolError | undefined;
  const work = async (): Promise<void> => {
    for (const deal of waiting) {
      const result = await pool.runWithRetry(SURVEY_DEAL, { plan, record: store.get(deal) });
      if (!result.ok) failure ??= result.error;
      if (!result.ok || !result.value) return;
      store.add(result.value);
      onDeal();
      if (failure) return;
    }
  };
  await Promise.all(Array.from({ length: pool.threads * 2 }, work));
  return failure;
}
