// One visitor's hints on an idle server, and beside another who asks the hardest questions without pause. Two
// servers with one solver thread each get the same questions, so that no answer comes from a cache.
// `npm run bench -- fairness 50` asks 50 hints in place of 200.
import { Agent } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { FREECELL } from '../../src/engine/rules.ts';
import { playPath } from '../../src/formats/game-link.ts';
import { form, send } from '../support/http.ts';
import { type Site, startSite } from '../support/site.ts';
import { carelessGame } from '../support/careless.ts';
import { heading, row } from './table.ts';

const HINTS = Number(process.argv[2] ?? 200);
const WARM_UP = 20;
const HARD_AT_ONCE = 4;
const agent = new Agent({ keepAlive: true });

const ask = (site: Site, address: string, path: string, question: string) => {
  const posted = form({ do: question });
  return send(site.url, path, {
    ...posted,
    headers: { ...posted.headers, 'x-forwarded-for': address },
    agent,
  });
};

async function hints(isCrowded: boolean) {
  const site = await startSite({
    SOLVER_RATE_LIMIT: '1000000',
    SOLVER_THREADS: '1',
    TRUST_PROXY: 'loopback',
  });
  let isDone = false;
  const crowd = Array.from({ length: isCrowded ? HARD_AT_ONCE : 0 }, async () => {
    while (!isDone) await ask(site, '192.0.2.1', '/play?deal=40462&cells=1', 'review').catch(() => {});
  });
  const answers = [];
  for (let index = 0; index < WARM_UP + HINTS; index++) {
    const path = playPath(carelessGame(100_001 + index, FREECELL, 1 + (index % 8)));
    // A pause lets the hard questions run, as they would between a person's hints.
    await sleep(60);
    const started = performance.now();
    const { text } = await ask(site, '192.0.2.2', path, 'hint');
    answers.push({
      ms: performance.now() - started,
      said: text.match(/data-(hint|verdict)="[^"]+"/g)?.join(),
    });
  }
  isDone = true;
  await site.stop('SIGKILL');
  await Promise.all(crowd);
  const times = answers
    .slice(WARM_UP)
    .map(({ ms }) => ms)
    .sort((a, b) => a - b);
  const [p50, p95] = [0.5, 0.95].map((share) => times[Math.ceil(share * times.length) - 1]!);
  return { p50: p50!, p95: p95!, said: answers.map(({ said }) => said) };
}

const [idle, crowded] = [await hints(false), await hints(true)];
agent.destroy();
heading('A hint', 'p50 ms', 'p95 ms', 'p95 against idle', 'Other answers');
for (const [name, { p50, p95, said }] of Object.entries({
  'Idle server': idle,
  'Beside hard questions': crowded,
})) {
  const different = said.filter((answer, index) => answer !== idle.said[index]).length;
  row(name, p50.toFixed(0), p95.toFixed(0), (p95 / idle.p95).toFixed(1), different);
}
