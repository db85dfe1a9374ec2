import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { freecellCommand } from './site.ts';

export function startFreecell(args: string[]) {
  const [program, ...rest] = freecellCommand(args);
  const child = spawn(program!, rest);
  onTestFinished(() => void child.kill('SIGKILL'));
  let stdout = '';
  child.stdout.on('data', (chunk) => (stdout += chunk));
  const finished = Promise.all([once(child, 'close'), text(child.stderr)]).then(([[status], stderr]) => ({
    status,
    stdout,
    stderr,
  }));
  return { child, finished };
}

export function freecell(args: string[], input = '') {
  const { child, finished } = startFreecell(args);
  child.stdin.on('error', () => undefined).end(input);
  return finished;
}
