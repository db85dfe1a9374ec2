import { afterAll, expect, test, vi } from 'vitest';
import { handleSolve } from '../../../../src/features/solve/handle-solve.ts';
import { writeBoard } from '../../../../src/formats/board-text/write.ts';
import { Solver } from '../../../../src/platform/solver.ts';
import { DEAL_1_SOLUTION, dealGame, WON } from '../../../support/games.ts';
import { openSite } from '../../../support/visit.ts';

const site = await openSite();
afterAll(site.close);

const BOARD = writeBoard(dealGame(617).start);
const post = (fields) => handleSolve(site.device().post('/solve', fields));

test('a GET fills the form in, and solves nothing', async () => {
  expect(await handleSolve(site.device().get('/solve?board=617&do=solve'))).toEqual({
    status: 200,
    fields: expect.objectContaining({ board: '617' }),
  });
});

test('a board is recognised, and solved only when that is asked', async () => {
  const shown = await post({ board: BOARD });
  expect([shown.read.link.deal, shown.answer]).toEqual([617, undefined]);
  expect((await post({ board: BOARD, do: 'solve' })).answer.value.verdict).toBe('winnable');
});

test('a file takes the place of the box, and its text goes into it', async () => {
  const form = new FormData();
  form.set('board', '1');
  form.set('file', new File([BOARD], 'board.txt'));
  expect(await post(form)).toMatchObject({ read: { link: { deal: 617 } }, fields: { board: BOARD } });
});

test('a solution that wins becomes a link to watch', async () => {
  const { status, redirect } = await post({ deal: '1', solution: DEAL_1_SOLUTION });
  expect([status, redirect]).toEqual([303, `/watch?${WON.freecell}&at=0`]);
});

test.each([
  ['a card twice', { board: BOARD.replace('QC', '8H') }, 'board'],
  ['too many cells', { board: BOARD, cells: '99' }, 'board'],
  ['a wrong move', { deal: '1', solution: DEAL_1_SOLUTION.replace('74', '7a') }, 'solution'],
])('%s is refused, and what was typed is kept', async (_name, fields, sent) => {
  expect(await post(fields)).toMatchObject({
    status: 422,
    sent,
    fields,
    problem: { kind: expect.any(String) },
  });
});

test('a long text is read on a solver thread, with the same outcome', async () => {
  const run = vi.spyOn(Solver.prototype, 'run');
  const padding = '\n'.repeat(1000);
  expect(await post({ board: BOARD + padding })).toMatchObject({ read: { link: { deal: 617 } } });
  const { redirect } = await post({ deal: '1', solution: DEAL_1_SOLUTION + padding });
  expect(redirect).toBe(`/watch?${WON.freecell}&at=0`);
  expect(run).toHaveBeenCalledTimes(2);

  run.mockResolvedValueOnce({ ok: false, error: { code: 'busy', status: 503, retryAfterSeconds: 5 } });
  const fields = { board: BOARD + padding };
  expect(await post(fields)).toMatchObject({ status: 503, fields, problem: { kind: 'refused' } });
  run.mockRestore();
});

test('a wrong move in a game that was lost already comes with that proof', async () => {
  const { status, problem } = await post({ solution: '#11982\n1a 2a' });
  expect([status, problem.error.number, problem.loss]).toEqual([422, 2, { move: 0, isExact: true }]);
});
