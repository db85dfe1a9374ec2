import { afterAll, expect, test } from 'vitest';
import { cardName, DECK } from '../../../../src/engine/cards.ts';
import { handleLearn } from '../../../../src/features/practice/learn/handle-learn.ts';
import { FIRST_GAME } from '../../../../src/features/practice/learn/lessons.ts';
import { MESSAGES } from '../../../support/messages.ts';
import { openSite } from '../../../support/visit.ts';

const site = await openSite();
afterAll(site.close);

const LESSONS = ['6H-1 KD-a', 'AS-h TC-6 4C-b QS-c 4C-7 8D-4'];

function learner() {
  const device = site.device();
  let path = '/learn';
  const send = async (fields) => {
    const reply = await handleLearn(device.post(path, fields));
    path = reply.redirect ?? path;
    return reply;
  };
  return { device, send, make: ({ card, to }) => send({ card: cardName(card), to }) };
}

test('the first game has a whole deck, in the shape of a deal', () => {
  const { columns } = FIRST_GAME.start.start;
  expect(columns.map(({ length }) => length)).toEqual([7, 7, 7, 7, 6, 6, 6, 6]);
  expect(columns.flat().toSorted((a, b) => a - b)).toEqual(DECK);
});

test('doing what is pointed at passes every lesson, whatever autoplay is set to', async () => {
  const { device, send, make } = learner();
  device.cookies.set('settings', 'autoplay-off');
  const heard = [];
  let reply = await send({ played: '' });
  while (reply.guidance.marks[0]) {
    const { saying, marks } = reply.guidance;
    reply = await make(marks[0]);
    const wentHome = reply.game.turns.at(-1).automatic.map(({ card }) => cardName(card));
    heard.push([saying, ...(reply.refusal ? Object.values(reply.refusal).slice(0, 3) : wentHome)].join(' '));
  }
  expect(heard.slice(0, -1)).toEqual([
    'build',
    'cell',
    'home 2S',
    'run AD',
    'dig',
    'digOn AH 2H',
    'tryLong run-too-long 3 2',
    'makeRoom',
  ]);
  expect([heard.at(-1).split(' ')[0], reply.guidance.saying]).toEqual(['carryLong', 'own']);
});

test('any cell will do, and the next lesson points at one that is free', async () => {
  const { send } = learner();
  await send({ burst: '6H-1 KD-b' });
  const { guidance } = await send({ burst: 'AS-h TC-6' });
  expect([guidance.saying, guidance.marks[0].to]).toEqual(['dig', 'a']);
});

test('a learner who strays is told, and can go back in one step', async () => {
  const { send } = learner();
  expect((await send({ burst: '6H-1 JD-a 4S-b' })).guidance).toMatchObject({
    saying: 'strayed',
    ownMoves: 2,
  });
  expect((await send({ burst: 'undo undo' })).guidance.saying).toBe('cell');
});

test.each([[LESSONS], [['JD-a 4S-b']], [[...LESSONS, '4S-b']]])(
  'hints lead to a win after %j, and mark no game as helped',
  async (bursts) => {
    const { device, send, make } = learner();
    let reply;
    for (const burst of bursts) reply = await send({ burst });
    for (let asked = 0; asked < 40 && reply.outcome === 'open'; asked++)
      reply = await make((await send({ do: 'hint' })).hint.move);
    expect([reply.outcome, reply.guidance.saying, [...device.cookies.keys()]]).toEqual([
      'met',
      'won',
      ['hint'],
    ]);
  },
);

test('a damaged address and a bad form each keep the game', async () => {
  const device = site.device();
  const { redirect } = await handleLearn(device.post('/nl/learn', { card: '6H', to: '1' }));
  expect(redirect).toMatch(/^\/nl\/learn\?moves=/);
  expect(await handleLearn(device.get(`${redirect}!!`))).toMatchObject({
    damaged: true,
    game: { cursor: 1 },
  });
  expect(await handleLearn(device.post(redirect, { do: 'new' }))).toMatchObject({
    status: 422,
    game: { cursor: 1 },
  });
});

test('every language names the same cards in each sentence', () => {
  const cardsIn = ({ learn }) => Object.values(learn.says).map((parts) => parts.join().match(/\{\w\w\}/g));
  for (const t of [MESSAGES.nl, MESSAGES.he]) expect(cardsIn(t)).toEqual(cardsIn(MESSAGES.en));
});
