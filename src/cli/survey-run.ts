import type { PoolError, SolverPool } from '../platform/solver-pool.ts';
import type { Job } from '../solver/job.ts';
import { type DealRecord, needsFewestCells, needsPar, type SurveyPlan } from '../survey/record.ts';
import type { SurveyStore } from '../survey/store.ts';
import type { SurveyRequest } from '../survey/worker.ts';

const SURVEY_DEAL: Job<SurveyRequest, DealRecord | undefined> = {
  module: 'survey/worker',
  name: 'surveyDeal',
};

/** The deals that the plan can add something to. */
export function dealsToSurvey(plan: SurveyPlan, store: SurveyStore): number[] {
  const deals: number[] = [];
  for (let deal = plan.first; deal <= plan.last; deal++) {
    const record = store.get(deal);
    if (needsFewestCells(plan, record) || needsPar(plan, record)) deals.push(deal);
  }
  return deals;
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
