// Runs Debian's freecell-solver-bin.
import { spawnSync } from 'node:child_process';
import { solverCommand, writeBoard } from '../../src/formats/board-text/write.ts';

/** Runs the command that the share page gives, with its output options replaced. */
export function fcSolve(rules, position, options) {
  const [program, ...args] = solverCommand(rules).replace('-m -snx', options).split(' ');
  const { stdout, error } = spawnSync(program, [...args, '-'], {
    input: writeBoard(position, rules),
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  if (error) throw error;
  return stdout;
}

/** Only this search, of single cards, proves a loss. */
export const COMPLETE = '--method soft-dfs -to 01ABCDE -sp r:tf';
