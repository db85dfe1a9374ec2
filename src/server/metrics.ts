// What Prometheus reads. No label holds anything that a visitor sent: a route is a pattern such as /challenge/[id].
import type { RequestListener } from 'node:http';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { RATION_NAMES } from '../platform/rations.ts';
import type { Answered } from './handler.ts';
import { sendText } from './refusals.ts';
import type { Services } from './services.ts';

export interface Metrics {
  readonly count: (answered: Answered) => void;
  readonly serve: RequestListener;
}

const SECONDS = [0.005, 0.025, 0.1, 0.5, 2.5, 10, 50];

export function createMetrics({ solver, records }: Services): Metrics {
  const registry = new Registry();
  const named = (name: string, help: string) => ({ name: `freecell_${name}`, help, registers: [registry] });
  collectDefaultMetrics({ register: registry });

  const requests = new Counter({
    ...named('requests_total', 'Requests answered'),
    labelNames: ['route', 'method', 'status'],
  });
  const latency = new Histogram({
    ...named('request_seconds', 'Time from a request to its answer'),
    labelNames: ['route', 'method'],
    buckets: SECONDS,
  });
  new Gauge({
    ...named('solver_jobs', 'Unfinished jobs of the solver'),
    labelNames: ['state'],
    collect() {
      for (const [state, jobs] of Object.entries(solver.jobs)) this.set({ state }, jobs);
    },
  });
  new Counter({
    ...named('refusals_total', 'Requests past a ration, or for which the solver had no room'),
    labelNames: ['cause'],
    collect() {
      this.reset();
      for (const cause of [...RATION_NAMES, 'solverBusy'] as const)
        this.inc({ cause }, records.rations.refusals.get(cause) ?? 0);
    },
  });
  new Gauge({
    ...named('database_up', '1 while games can be recorded'),
    collect() {
      this.set(Number(records.database.isHealthy));
    },
  });
  new Gauge({
    ...named('waiting_results', 'Games in memory that the database does not have yet'),
    collect() {
      this.set(records.writeBuffer.count);
    },
  });

  return {
    count({ route, method, status, ms }) {
      requests.inc({ route, method, status });
      latency.observe({ route, method }, ms / 1000);
    },
    serve(request, response) {
      if (request.url?.split('?', 1)[0] !== '/metrics') return sendText(response, 404, 'See /metrics.');
      registry.metrics().then(
        (text) => response.writeHead(200, { 'Content-Type': registry.contentType }).end(text),
        () => sendText(response, 500, 'The metrics could not be collected.'),
      );
    },
  };
}
