// The one place that builds what a process has one of. Routes get it through `locals`.
import type { Logger } from 'pino';
import { Loader } from '../features/exports/loader.ts';
import { Records } from '../features/records/records.ts';
import type { Config } from '../platform/config.ts';
import { Rations } from '../platform/rations.ts';
import { Solver } from '../platform/solver.ts';
import type { Clock } from '../platform/visit.ts';

export interface Services extends Clock {
  readonly records: Records;
  readonly solver: Solver;
  readonly loader: Loader;
  /** The configured address of the site, if there is one. */
  readonly publicUrl: string | undefined;
}

export async function startServices(config: Config, log: Logger): Promise<Services> {
  const rations = new Rations(config.rations, log);
  const records = new Records(config, rations, log, Date.now);
  const solver = new Solver(config.solverThreads, rations, log);
  await Promise.all([records.open(), solver.warmUp()]);
  return { records, solver, loader: new Loader(), now: Date.now, publicUrl: config.publicUrl };
}

export async function stopServices({ records, solver, loader }: Services): Promise<void> {
  await Promise.all([solver.close(), loader.close(), records.close()]);
}
