import type { DealtCards } from '../../engine/recognise.ts';
import type { Asker } from '../../platform/solver.ts';
import type { Job } from '../../solver/job.ts';

const DEAL_JOB: Job<DealtCards, number | null> = { module: 'features/solve/read-worker', name: 'nameDeal' };

/** The one numbered deal that has these cards in these places. A busy solver only leaves it unnamed. */
export async function findDeal(asker: Asker, dealt: DealtCards): Promise<number | undefined> {
  const found = await asker.solver.run(asker, DEAL_JOB, dealt);
  return (found.ok && found.value) || undefined;
}
