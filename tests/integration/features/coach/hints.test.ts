import { afterAll, expect, onTestFinished, test } from 'vitest';
import { isSafeHome } from '../../../../src/engine/autoplay.ts';
import { cardName } from '../../../../src/engine/cards.ts';
import { carryLimits, countFreeCells } from '../../../../src/engine/carry.ts';
import { moveCount, positionOf, stateOf } from '../../../../src/engine/game.ts';
import { isCell, isColumn } from '../../../../src/engine/piles.ts';
import { cardsIn, isHome, isWon, positionKey } from '../../../../src/engine/position.ts';
import { askCoach } from '../../../../src/features/coach/ask.ts';
import { playPath } from '../../../../src/formats/game-link.ts';
import { QUEUE_LIMITS } from '../../../../src/platform/solver-queue.ts';
import { needlessMoves } from '../../../support/analysis.ts';
import { linkAt } from '../../../support/games.ts';
import { send } from '../../../support/play.ts';
import { sample } from '../../../support/sample.ts';
import { openSite } from '../../../support/visit.ts';

const site = await openSite();
afterAll(site.close);

// Half are outside the survey, and each kind of autoplay has a third.
const SETTINGS = ['', '', '', '&game=eight-off', '&cells=5', '&game=bakers&cells=6'];
const GAMES = Array.from({ length: 100 }, (_, index) => ({
  query: `deal=${1 + ((index * 7919) % 2000) + (index % 4 < 2 ? 0 : 50_000)}${SETTINGS[index % 6]}`,
  autoplay: ['off', 'safe', 'full'][Math.floor(index / 6) % 3],
}));
/** Here goals once swung to and fro, took longer than promised, or lay too far off. */
const AWKWARD = ['deal=77', 'deal=617&moves=paPbu3zc', 'deal=617&moves=paPb'].map((query) => ({
  query,
  autoplay: 'safe',
}));

const isMet = (goal, position) =>
  ({
    home: () => isHome(position, goal.card),
    uncover: () =>
      isHome(position, goal.card) || position.columns.some((cards) => cards.at(-1) === goal.card),
    empty: () => cardsIn(position, goal.column).length === 0,
    free: () => countFreeCells(position) >= goal.cells,
  })[goal.kind]();

/** Whether a reason is true of the game as it went on. `rest` starts with the move that it explains. */
function holds({ kind, card, other, count }, rules, rest) {
  const [{ move, before, after }, ...later] = rest;
  const left = cardsIn(before, move.from).slice(0, -move.count);
  const laid = (moved, onto) =>
    later.some((each) => each.move.card === moved && cardsIn(each.before, each.move.to).at(-1) === onto);
  const carry = (position) => carryLimits(rules, position).ontoCard;
  const empties = isColumn(move.from) && left.length === 0;
  return {
    wins: isWon(after),
    safe: move.to === 'h' && isSafeHome(rules, before, move.card),
    empties,
    'frees-cell': countFreeCells(after) > countFreeCells(before),
    uncovers: left.at(-1) === card,
    releases: left.at(-1) === card && rest.slice(0, 8).some((each) => isHome(each.after, card)),
    follows: move.to === 'h' && rest.slice(0, 8).some((each) => isHome(each.after, card)),
    holds: laid(card, cardsIn(before, move.from).at(-1)),
    'empties-for': empties && laid(card, undefined),
    'cell-for': isCell(move.from) && later.some((each) => each.move.card === card && isCell(each.move.to)),
    'uncovers-for': left.at(-1) === card && laid(other, card),
    'uncovers-to-move': left.at(-1) === card && laid(card, other),
    'uncovers-to-start': left.at(-1) === card && laid(card, undefined),
    clears: count > 0 && left.length === count,
    digs: count > 0 && left.at(-1 - count) === card,
    room:
      carry(after) > carry(before) &&
      later.some((each) => each.move.card === card && each.move.count === count),
  }[kind];
}

test('hints alone win each deal, and every goal and reason comes true', { timeout: 900_000 }, async () => {
  const kinds = new Set();
  // Steps of 7 reach every row of SETTINGS and every kind of autoplay, in and outside the survey.
  for (const { query, autoplay } of [...sample(GAMES, 7), ...AWKWARD]) {
    const device = site.device();
    device.cookies.set('settings', `autoplay-${autoplay}`);
    const made = [];
    let link = linkAt(query);
    while (stateOf(link.game) !== 'won' && made.length < 200) {
      const path = playPath(link);
      const before = positionOf(link.game);
      const { plan } = (await askCoach(device.post(path), link, 'hint')).advice;
      const count = moveCount(link.game);
      ({ link } = await send(device, path, { card: cardName(plan.move.card), to: plan.move.to }));
      made.push({ ...plan, path, before, after: positionOf(link.game), count });
    }
    expect(stateOf(link.game), query).toBe('won');
    expect(new Set(made.map(({ before }) => positionKey(before))).size, query).toBe(made.length);
    const [{ line }] = made;
    expect(needlessMoves(link.game.rules, line.start, line.moves), query).toEqual([]);
    made.forEach(({ goal, goalName, reason, path, before, count, movesLeft }, index) => {
      expect([isMet(goal, before), isMet(goal, made[index + goal.within - 1].after)], path).toEqual([
        false,
        true,
      ]);
      expect(goal.within, path).toBeLessThanOrEqual(10);
      if (goal.within > 1)
        expect(made[index + 1], path).toMatchObject({ goalName, goal: { within: goal.within - 1 } });
      expect(holds(reason, link.game.rules, made.slice(index)), `${reason.kind} at ${path}`).toBe(true);
      expect(count + movesLeft, path).toBe(moveCount(link.game));
      kinds.add(goal.kind).add(reason.kind);
    });
  }
  expect([...kinds]).toEqual(expect.arrayContaining(['home', 'empty', 'free', 'digs', 'room', 'holds']));
});

test('a hint tells the goal, the card and the move, and does not tell a goal twice', async () => {
  const device = site.device();
  let link = linkAt('deal=617');
  const ask = () => askCoach(device.post(playPath(link)), link, 'hint');
  const answers = [await ask(), await ask(), await ask(), await ask()];
  expect(answers.map(({ advice }) => advice.step)).toEqual(['goal', 'card', 'move', 'move']);
  const { move, goal } = answers[0].advice.plan;
  expect(answers[0].marks.filter(({ kind }) => kind === 'hint')).toEqual([]);
  expect(answers[2].marks).toEqual([{ kind: 'hint', card: move.card, to: move.to }]);

  ({ link } = await send(device, playPath(link), { card: cardName(move.card), to: move.to }));
  expect((await ask()).advice).toMatchObject({ step: 'card', plan: { goal: { within: goal.within - 1 } } });
});

test.each(['hint', 'check', 'review'])(
  'on a deal with no win, %s offers the fewest cells that win',
  async (question) => {
    for (const query of ['deal=11982', 'deal=146692']) {
      const { moreCells } = await askCoach(site.device().post(`/play?${query}`), linkAt(query), question);
      expect(moreCells).toEqual({ cells: 5, path: `/play?${query}&cells=5` });
    }
  },
);

test('with its queue full it is a 503 with the game intact, and moves are answered meanwhile', async () => {
  const busy = await openSite();
  onTestFinished(busy.close);
  const device = busy.device();
  const path = '/play?deal=40001';

  // These jobs last until the gate opens, so the queue is full on a machine of any speed.
  const gate = new Int32Array(new SharedArrayBuffer(4));
  const visit = device.post(path);
  const held = Array.from({ length: 2 * QUEUE_LIMITS.mostJobs }, (_, index) =>
    visit.solver.run(
      { ...visit, client: `other-${index}` },
      { module: '../tests/support/faulty-jobs', name: 'waitAtGate' },
      { gate, index },
    ),
  );

  const refused = await send(device, path, { do: 'review' });
  expect([refused.status, playPath(refused.link)]).toEqual([503, path]);
  expect(await send(device, path, { type: '1a' })).toMatchObject({
    status: 200,
    link: { game: { cursor: 1 } },
  });

  Atomics.store(gate, 0, 1);
  Atomics.notify(gate, 0);
  expect((await Promise.all(held)).filter(({ ok }) => !ok)).toEqual([]);
  expect((await send(device, path, { do: 'review' })).status).toBe(200);
});
