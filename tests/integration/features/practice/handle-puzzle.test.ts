import { afterAll, expect, test } from 'vitest';
import { shuffleDraws } from '../../../../src/engine/deals.ts';
import { play, playedTurns, positionOf } from '../../../../src/engine/game.ts';
import { legalMoves } from '../../../../src/engine/moves.ts';
import { isCell } from '../../../../src/engine/piles.ts';
import { positionKey } from '../../../../src/engine/position.ts';
import { nextPuzzle, PUZZLES } from '../../../../src/features/practice/puzzles/catalogue.ts';
import { examine } from '../../../../src/features/practice/puzzles/examine.ts';
import { handleNext } from '../../../../src/features/practice/puzzles/handle-practice.ts';
import { handlePuzzle } from '../../../../src/features/practice/puzzles/handle-puzzle.ts';
import { puzzleView } from '../../../../src/features/practice/puzzles/puzzle-view.ts';
import { puzzlePath, startOf } from '../../../../src/features/practice/puzzles/puzzle.ts';
import { taskPath } from '../../../../src/features/practice/task.ts';
import { readLink } from '../../../../src/formats/game-link.ts';
import { MESSAGES } from '../../../support/messages.ts';
import { openSite } from '../../../support/visit.ts';

const site = await openSite();
afterAll(site.close);

const OFFERED = PUZZLES.filter(({ game }) => game === 'freecell');

/** Plays until there is a verdict. */
function tryOf(puzzle, choose) {
  let game = startOf(puzzle);
  const examiner = examine(puzzle, game);
  while (examiner.judge(game) === 'open') game = play(game, choose(game, examiner), true).value;
  return taskPath(puzzlePath(puzzle), game);
}

test('posting an answer records it, and opening one does not', async () => {
  const device = site.device();
  const [first, second] = OFFERED;
  const answer = tryOf(first, (game, examiner) => examiner.rightMove(game));
  expect((await handlePuzzle(device.get(answer), first.name)).outcome).toBe('met');
  expect(await handleNext(device.get('/practice/next'))).toBe(puzzlePath(first));
  await handlePuzzle(device.post(answer, { played: '' }), first.name);
  expect(await handleNext(device.get('/practice/next'))).toBe(puzzlePath(second));
  expect([...device.cookies.keys()]).toEqual(['player']);
});

test(
  'every careless try that fails is refuted, in each language, and has a better move',
  { timeout: 120_000 },
  async () => {
    const device = site.device();
    const draw = shuffleDraws(1);
    let refuted = 0;
    for (const puzzle of PUZZLES) {
      const path = tryOf(puzzle, (game) => {
        const moves = legalMoves(game.rules, positionOf(game));
        return moves[draw() % moves.length];
      });
      const reply = await handlePuzzle(device.get(path), puzzle.name);
      if (reply.outcome === 'met') continue;
      refuted++;
      expect(reply.refutation, path).toBeDefined();
      const { before } = reply.refutation;
      if (puzzle.kind === 'save' && !reply.refutation.mistake) {
        const earlier = [before.start, ...playedTurns(before).map(({ after }) => after)];
        expect(earlier.map(positionKey), path).toContain(positionKey(positionOf(reply.game)));
      }
      for (const t of Object.values(MESSAGES))
        expect(JSON.stringify(puzzleView(t, reply)), path).not.toMatch(/undefined|NaN/);
      const { links } = puzzleView(MESSAGES.en, reply);
      expect((await handlePuzzle(device.get(links.at(-1).path), puzzle.name)).hint, path).toBeDefined();
      const watch = links.find((link) => link.path.startsWith('/watch'));
      if (!watch) continue;
      const { game } = readLink(new URLSearchParams(watch.path.split('?')[1])).value;
      expect(2 * (game.turns.at(-1).movements - game.turns[0].movements)).toBe(
        reply.refutation.loss.line.length,
      );
    }
    expect(refuted).toBeGreaterThan(PUZZLES.length / 2);
  },
);

test('a move from cell to cell does not get past a trap', () => {
  const idle = PUZZLES.filter(({ kind }) => kind === 'trap').flatMap((puzzle) => {
    const start = startOf(puzzle);
    return legalMoves(start.rules, start.start)
      .filter(({ from, to }) => isCell(from) && isCell(to))
      .map((move) => examine(puzzle, start).judge(play(start, move, true).value));
  });
  expect(new Set(idle)).toEqual(new Set(['open']));
});

test('a hint is answered by a redirect, and other questions and names are refused', async () => {
  const device = site.device();
  const { name } = PUZZLES[0];
  const ask = (question) => handlePuzzle(device.post(`/nl/practice/${name}`, { do: question }), name);
  expect((await ask('hint')).redirect).toBe(`/nl/practice/${name}?hint`);
  expect((await ask('review')).status).toBe(422);
  expect(await handlePuzzle(device.get('/practice/trap-0'), 'trap-0')).toBeUndefined();
});

test('the next puzzle keeps to a kind, goes round, and runs out', () => {
  const traps = PUZZLES.filter(({ kind, game }) => kind === 'trap' && game === 'freecell');
  expect(nextPuzzle(new Set([traps[1].name]), { kind: 'trap', after: traps[0] })).toBe(traps[2]);
  expect(nextPuzzle(new Set(), { after: traps.at(-1) })).toBe(OFFERED[0]);
  expect(nextPuzzle(new Set(PUZZLES.map(({ name }) => name)))).toBeUndefined();
});

test('variants come only to those who ask, and traps come last', async () => {
  const solved = new Set();
  const order = [];
  for (let next; (next = nextPuzzle(solved, { after: next })); solved.add(next.name)) order.push(next);
  expect(order).toEqual(OFFERED);
  const firstTrap = order.findIndex(({ kind }) => kind === 'trap');
  expect(order.slice(firstTrap).map(({ kind }) => kind)).toEqual(Array(72).fill('trap'));
  const variant = PUZZLES.find(({ game }) => game !== 'freecell');
  expect(await handleNext(site.device().get('/practice/next?variants'))).toBe(puzzlePath(variant));
  expect(nextPuzzle(new Set(), { after: variant }).game).not.toBe('freecell');
});
