import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { cardName } from '../../../../src/engine/cards.ts';
import { playLine, positionOf } from '../../../../src/engine/game.ts';
import { moveName } from '../../../../src/engine/moves.ts';
import { exampleView } from '../../../../src/features/articles/example-view.ts';
import { lineOf } from '../../../../src/features/articles/examples.ts';
import { carryFrames } from '../../../../src/features/articles/excerpts.ts';
import { handleExample } from '../../../../src/features/articles/handle-example.ts';
import { TASKS } from '../../../../src/features/articles/task-list.ts';
import { examplePath, exampleTask } from '../../../../src/features/articles/tasks.ts';
import { judge } from '../../../../src/features/practice/goal.ts';
import { valueOf } from '../../../support/games.ts';
import { MESSAGES } from '../../../support/messages.ts';
import { solve } from '../../../../src/solver/solve.ts';
import { LOCALES } from '../../../../src/ui/locales.ts';
import { openSite } from '../../../support/visit.ts';

const site = await openSite();
afterAll(site.close);

const NAMES = Object.keys(TASKS);
const FIGURE = /<(Board|Carry|Move|Line) example="([\w-]+)"(?: (?:is|that)="(\w+)")?/g;
const winFrom = (game) => solve(game.rules, positionOf(game));

test.each(LOCALES)(
  'in %s every figure has a task, every task a figure, and no page has one twice',
  (locale) => {
    const pages = readdirSync(`content/${locale}`).map((file) =>
      [...readFileSync(`content/${locale}/${file}`, 'utf8').matchAll(FIGURE)].map(
        ([, tag, example, claim]) => `${example}-${claim ?? (tag === 'Carry' ? 'steps' : 'board')}`,
      ),
    );
    expect(new Set(pages.flat())).toEqual(new Set(NAMES));
    for (const names of pages) expect(names).toEqual([...new Set(names)]);
  },
);

test.each(NAMES)('%s can be done by forms, and says so in each language', async (name) => {
  const device = site.device();
  const { start, way } = exampleTask(name);
  const moves = way ?? playLine(start, winFrom(start).moves, true).value.turns.map(({ move }) => move);
  let reply = await handleExample(device.get(examplePath(name, 'rules')));
  for (const { card, to } of moves) {
    expect(reply.outcome).toBe('open');
    const path = reply.redirect ?? reply.task.path;
    if (way) expect((await handleExample(device.post(path, { do: 'hint' }))).hint.move).toEqual({ card, to });
    reply = await handleExample(device.post(path, { card: cardName(card), to }));
  }
  expect(reply.outcome).toBe('met');
  expect(device.cookies.size).toBe(0);
  for (const t of Object.values(MESSAGES)) {
    const { goal, verdict } = exampleView(t, reply);
    expect(verdict).toBe(t.articles.task.met);
    expect(goal).not.toMatch(/undefined/);
  }
});

test.each(NAMES.filter((name) => name.endsWith('-loses')))(
  'the way that %s hints at keeps the win',
  (name) => {
    const { start, way } = exampleTask(name);
    expect(winFrom(playLine(start, way, true).value).verdict).toBe('winnable');
  },
);

test.each(NAMES.filter((name) => /-(legal|steps)$/.test(name)))(
  '%s is met by the moves that its figure draws',
  async (name) => {
    const { start, goal } = exampleTask(name);
    const { moves } = lineOf(name.replace(/-[a-z]+$/, ''), 'legal');
    const drawn = name.endsWith('-steps')
      ? carryFrames(start.rules, start.start, moves[0]).flatMap(({ step }) => step ?? [])
      : moves;
    const outcomes = [];
    for (const made of drawn.keys()) {
      const burst = drawn
        .slice(0, made + 1)
        .map(moveName)
        .join(' ');
      outcomes.push((await handleExample(site.device().post(examplePath(name, ''), { burst }))).outcome);
    }
    expect(outcomes).toEqual([...drawn.slice(1).map(() => 'open'), 'met']);
    expect(goal.within).toBe(drawn.length);
  },
);

test.each(NAMES.filter((name) => name.endsWith('-loses')))(
  '%s is met along the good line, and not the bad one',
  (name) => {
    const { start, goal, way } = exampleTask(name);
    const [good, bad] = ['wins', 'loses'].map((claim) => lineOf(name.replace(/-loses$/, ''), claim).moves);
    expect(way.slice(0, good.length)).toEqual(good);
    expect(judge(goal, valueOf(playLine(start, bad, true)))).not.toBe('met');
  },
);

test.each([
  ['empty-column-illegal', '47', 'met'],
  ['run-steps', '7a', 'open'],
  ['long-run-steps', '4d', 'open'],
])('in %s, the move %s that the article teaches leaves the task %s', async (name, type, outcome) => {
  expect(await handleExample(site.device().post(examplePath(name, ''), { type }))).toMatchObject({
    status: 200,
    outcome,
  });
});

test('a task ends at its first verdict, and a restart opens it again', async () => {
  const device = site.device();
  const missed = await handleExample(device.post(examplePath('digging-board', ''), { burst: '7S-a 5C-b' }));
  expect([missed.outcome, missed.game.cursor]).toEqual(['missed', 1]);
  expect((await handleExample(device.post(missed.redirect, { do: 'restart' }))).outcome).toBe('open');
});

test('an unknown task is not found, and an unknown article leads home', async () => {
  const device = site.device();
  for (const name of ['', 'constructor', 'opening'])
    expect(await handleExample(device.get(examplePath(name, '')))).toBeUndefined();
  const reply = await handleExample(device.get(examplePath('opening-board', '/elsewhere')));
  expect(exampleView(MESSAGES.en, reply).backPath).toBe('/#try-opening-board');
});
