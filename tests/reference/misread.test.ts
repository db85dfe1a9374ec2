// Inputs that were once given a wrong verdict or a wrong cause, in `misread/` of the folder that REFERENCE names.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { freecell } from '../support/run-freecell.ts';

const { REFERENCE } = process.env;

test.runIf(REFERENCE).each([
  ['numbers-above-columns.txt', 'solve', /Deal 146692: unwinnable/, 0],
  ['ten-columns.txt', 'solve', /a game of 10 columns/, 2],
  ['ranks-from-zero.txt', 'solve', /ranks seem to count from 0/, 2],
  ['lettered-piles.txt', 'solve', /the label “F\d:”/, 2],
  ['to-temp-and-out.txt', 'verify 7419', /“8S to temp”/, 2],
  ['deal-length-moves.txt', 'verify', /2 of 2 solutions won/, 0],
  ['bakers-unnamed.txt', 'verify', /win by the rules of Baker’s Game/, 2],
])('%s', async (file, command, words, expected) => {
  const input = readFileSync(join(REFERENCE, 'misread', file));
  const { status, stdout, stderr } = await freecell([...command.split(' '), '-'], input);
  expect(stdout + stderr).toMatch(words);
  expect(status).toBe(expected);
});
