import { readFileSync } from 'node:fs';
import type { Site } from '../../support/site.ts';

export interface Sample {
  seconds: number;
  /** Of the server's process, all its threads together. */
  cpuSeconds: number;
  latencies: number[];
}

// Linux counts in hundredths of a second.
export function cpuSecondsOf({ pid }: Site) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]!.split(' ').slice(11);
  return (Number(user) + Number(system)) / 100;
}

/** What is resident now, or with `VmHWM` the most that ever was. */
export const megabytesOf = ({ pid }: Site, field: 'VmRSS' | 'VmHWM' = 'VmRSS') =>
  Number.parseInt(readFileSync(`/proc/${pid}/status`, 'utf8').split(`${field}:`)[1]!) / 1024;

/** Each client makes its next request as soon as it has the answer to its last. */
export async function measure(
  site: Site,
  clients: (() => Promise<unknown>)[],
  seconds: number,
): Promise<Sample> {
  const latencies: number[] = [];
  const cpuAtStart = cpuSecondsOf(site);
  const start = performance.now();
  await Promise.all(
    clients.map(async (request) => {
      for (let sent = performance.now(); sent < start + seconds * 1000; sent = performance.now()) {
        await request();
        latencies.push(performance.now() - sent);
      }
    }),
  );
  return {
    seconds: (performance.now() - start) / 1000,
    cpuSeconds: cpuSecondsOf(site) - cpuAtStart,
    latencies,
  };
}

export function summarise(samples: Sample[]) {
  const total = (field: 'seconds' | 'cpuSeconds') => samples.reduce((sum, sample) => sum + sample[field], 0);
  const latencies = Float64Array.from(samples.flatMap((sample) => sample.latencies)).sort();
  const percentile = (share: number) => latencies[Math.floor(share * (latencies.length - 1))]!;
  return {
    rate: latencies.length / total('seconds'),
    p50: percentile(0.5),
    p99: percentile(0.99),
    cpuMs: (1000 * total('cpuSeconds')) / latencies.length,
  };
}
