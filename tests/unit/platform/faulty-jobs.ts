import { existsSync, writeFileSync } from 'node:fs';
import { threadId } from 'node:worker_threads';

export const die = () => process.exit(1);

export function hang() {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
}

export function dieOnce({ input: marker }) {
  if (existsSync(marker)) return 'second try';
  writeFileSync(marker, '');
  return die();
}

export const waitAtGate = ({ input: gate }) => Atomics.wait(gate, 0, 0);

export const whichThread = () => threadId;

/** Answers, and dies when told to on the channel. */
export function dieWhenIdle({ input: channel }) {
  new BroadcastChannel(channel).onmessage = () => {
    throw new Error('after the job');
  };
  return threadId;
}
