import { existsSync, writeFileSync } from 'node:fs';

export const die = () => process.exit(1);

export function hang() {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
}

export function dieOnce({ input: marker }) {
  if (existsSync(marker)) return 'second try';
  writeFileSync(marker, '');
  return die();
}

export function dieWhenIdle() {
  setTimeout(() => {
    throw new Error('after the job');
  });
}
