import { afterAll, expect, test } from 'vitest';
import { cardName } from '../../../../src/engine/cards.ts';
import { dealPosition } from '../../../../src/engine/deals.ts';
import { positionOf } from '../../../../src/engine/game.ts';
import { FREECELL } from '../../../../src/engine/rules.ts';
import { draftOf, draftQuery } from '../../../../src/features/solve/editor/draft.ts';
import { handleSolve } from '../../../../src/features/solve/handle-solve.ts';
import { playNotation } from '../../../../src/formats/notation.ts';
import { dealGame, valueOf } from '../../../support/games.ts';
import { openSite } from '../../../support/visit.ts';

const site = await openSite();
afterAll(site.close);

const post = (query, fields) =>
  handleSolve(site.device().post('/solve', { ...Object.fromEntries(new URLSearchParams(query)), ...fields }));
const queryOf = (position) => draftQuery(draftOf(FREECELL, position));

test('without a script, ten typed cards find a deal past two billion, which fills in the rest', async () => {
  const deal = 2_000_000_011;
  const cards = dealPosition(deal, FREECELL).columns.flat().slice(0, 10).map(cardName);
  const { redirect } = await post('edit=', { type: cards.join(' ') });
  expect(redirect).toContain(`&fits=${deal}`);
  const filled = await post(redirect.split('?')[1], { do: 'fill' });
  const solved = await post(filled.redirect.split('?')[1], { do: 'solve' });
  expect([solved.read.link.deal, solved.answer.value.verdict]).toEqual([deal, 'winnable']);
});

test('an unfinished board gets no verdict', async () => {
  const reply = await post('edit=Zq', { do: 'solve' });
  expect([reply.status, reply.answer]).toEqual([303, undefined]);
});

test('a word that is no card comes back in its field, and the cards before it stay', async () => {
  const { status, editing } = await post('edit=', { type: '7h seven' });
  expect([status, editing.typed, cardName(editing.draft.piles[0][0])]).toEqual([422, 'seven', '7H']);
});

test('a game under way is traced to its deal', async () => {
  const position = positionOf(valueOf(playNotation(dealGame(617), '1a 1b')));
  expect(await post(queryOf(position), { do: 'solve' })).toMatchObject({
    origin: 617,
    read: { link: { deal: null } },
  });
});

test('a deal that is lost from the start is offered with the cells that win it', async () => {
  expect((await post(queryOf(dealPosition(11982, FREECELL)), { do: 'solve' })).moreCells).toEqual({
    cells: 5,
    path: '/play?deal=11982&cells=5',
  });
});

test('only a picture of ours comes back with the form', async () => {
  const picture = 'data:image/webp;base64,AAAA';
  expect((await post('edit=', { picture })).editing.picture).toBe(picture);
  expect((await post('edit=', { picture: 'https://example.com/a.webp' })).editing).toBeUndefined();
});

test('a picture that is cut short is refused, and what was typed stays', async () => {
  const form = new FormData();
  form.set('board', '617');
  form.set('file', new File([Buffer.from('89504e470d0a1a0a0000', 'hex')], 'table.png'));
  expect(await handleSolve(site.device().post('/solve', form))).toMatchObject({
    status: 422,
    fields: { board: '617' },
    problem: { error: { code: 'picture-damaged' } },
  });
});

test('only so many large files are held at once', async () => {
  const headers = { 'content-length': String(20 * 2 ** 20) };
  const send = () => handleSolve(site.device().post('/solve', new FormData(), headers));
  const statuses = (await Promise.all(Array.from({ length: 5 }, send))).map(({ status }) => status === 503);
  expect([statuses, (await send()).status === 503]).toEqual([[false, false, false, false, true], false]);
});
