import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { expect, test } from 'vitest';
import { TEST_NOW } from '../support/today.ts';

const dateOf = (time) => new Date(time).toISOString().slice(0, 10);

test('no test reads the real date, nor does a thread or a program that it starts', async () => {
  const code = `import { parentPort } from 'node:worker_threads'; parentPort.postMessage(Date.now());`;
  const [inThread] = await once(new Worker(new URL(`data:text/javascript,${code}`)), 'message');
  const inProgram = Number(execFileSync(process.execPath, ['-p', 'String(Date.now())']));
  expect([Date.now(), inThread, inProgram].map(dateOf)).toEqual(Array(3).fill(dateOf(TEST_NOW)));
});
