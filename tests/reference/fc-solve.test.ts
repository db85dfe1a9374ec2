// Against Debian's freecell-solver-bin.
import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { goTo, positionOf, stateOf } from '../../src/engine/game.ts';
import { positionsByMove } from '../../src/features/coach/review.ts';
import { readPastedSolution } from '../../src/features/solve/pasted-solution.ts';
import { writeBoard } from '../../src/formats/board-text/write.ts';
import { linkAt, LOST, WON } from '../support/games.ts';
import { COMPLETE, fcSolve } from './fc-solve.ts';

test.each(
  Object.values(WON).flatMap((query) =>
    [0, 9].flatMap((at) =>
      ['-m -snx', '-m', '-m -snx -p -t -sam'].map((options) => [`${query}&at=${at}`, options]),
    ),
  ),
)('it reads our text, and we read its solution (%#)', (query, options) => {
  const { game } = linkAt(query);
  const position = positionOf(game);
  const solution = fcSolve(game.rules, position, options);
  const read = readPastedSolution({ deal: '', board: writeBoard(position), solution }, game.rules);
  expect(read.error).toBeUndefined();
  expect(stateOf(goTo(read.value.game, Infinity))).toBe('won');
});

const FORMS = ['-m -sn', '-p -t -sam', '-sam -sn', '-p -c -sam -snx -sel'];

// fc-solve takes long over deal 9, so that has one form.
test.each([[9, '-m -sn'], ...[4, 7, 12].flatMap((deal) => FORMS.map((options) => [deal, options]))])(
  'its solution of deal %i with %s wins',
  (deal, options) => {
    const { rules, start } = linkAt(`deal=${deal}`).game;
    // Where it prints the board, that alone says which deal it is.
    const typed = { deal: options.includes('-sam') ? '' : String(deal), board: '' };
    const read = readPastedSolution({ ...typed, solution: fcSolve(rules, start, options) }, {});
    expect(read.error?.error).toBeUndefined();
    expect(read.value.deal).toBe(deal);
    expect(stateOf(goTo(read.value.game, Infinity))).toBe('won');
  },
);

test.each(Object.values(LOST))('it agrees that $query is lost by move $move', ({ query, move }) => {
  const { game } = linkAt(query);
  const [before, after] = positionsByMove(game)
    .slice(move - 1, move + 1)
    .map((position) => fcSolve(game.rules, position, COMPLETE));
  expect(before).toContain('This game is solveable');
  expect(after).toContain('I could not solve this game');
});

test.each([1, 617, 11982, 1_000_000, 2 ** 31, 2 ** 32, 2 ** 33 - 1])('it deals %i as we do', (deal) => {
  const theirs = execFileSync('make-microsoft-freecell-board', ['-t', String(deal)], { encoding: 'utf8' });
  expect(writeBoard(linkAt(`deal=${deal}`).game.start)).toBe(theirs);
});
