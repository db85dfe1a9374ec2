import { existsSync, writeFileSync } from 'node:fs';
import { threadId } from 'node:worker_threads';
import { CONTROL, stopperFor } from '../../src/solver/job.ts';

export const die = () => process.exit(1);

export function hoard() {
  for (const kept = []; ;) kept.push(new Array(100_000).fill(0.5));
}

export function hang() {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
}

export function dieOnce({ input: marker }) {
  if (existsSync(marker)) return 'second try';
  writeFileSync(marker, '');
  return die();
}

export const waitAtGate = ({ input: { gate } }) => Atomics.wait(gate, 0, 0);

export const whichThread = () => threadId;

/** Answers, and dies when told to on the channel. */
export function dieWhenIdle({ input: channel }) {
  new BroadcastChannel(channel).onmessage = () => {
    throw new Error('after the job');
  };
  return threadId;
}

/** Works until its gate opens, and claims to have used `usedMs`. It counts its runs in the gate's second entry. */
export function workUntilGate({ input: { gate, usedMs }, limits }) {
  const shouldStop = stopperFor({ ...limits, cpuMs: Infinity });
  Atomics.store(limits.control, CONTROL.usedMs, usedMs);
  Atomics.add(gate, 1, 1);
  while (Atomics.wait(gate, 0, 0, 1) === 'timed-out')
    if (shouldStop()) return (Atomics.add(gate, 2, 1), 'stopped');
  return 'done';
}
