// Every claim of a reason is held against the engine. The solver only supplies the losing move and a win before it.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { settle } from '../../../../src/engine/autoplay.ts';
import { carryLimits, countEmptyColumns, countFreeCells } from '../../../../src/engine/carry.ts';
import { applyMove, checkMove, legalMoves, moveName } from '../../../../src/engine/moves.ts';
import { isCell, isColumn } from '../../../../src/engine/piles.ts';
import { cardsIn, isHome, isWon, pileOf } from '../../../../src/engine/position.ts';
import { makeRules } from '../../../../src/engine/rules.ts';
import { mistakeOf, mistakeView, positionsByMove, reviewOf } from '../../../../src/features/coach/shared.ts';
import { reviewView } from '../../../../src/features/coach/notes-view.ts';
import { findLosingMove } from '../../../../src/features/coach/review-worker.ts';
import { newControl } from '../../../../src/solver/job.ts';
import { cardToken } from '../../../../src/ui/deck/indices.ts';
import { LOCALES } from '../../../../src/ui/locales.ts';
import { needlessMoves } from '../../../support/analysis.ts';
import { carelessGame } from '../../../support/careless.ts';
import { valueOf } from '../../../support/games.ts';
import { MESSAGES } from '../../../support/messages.ts';

const limits = { cpuMs: Infinity, maxPositions: Infinity, control: newControl() };

const LOSSES = Object.entries({ freecell: 120, bakers: 30, 'eight-off': 30 }).flatMap(([name, deals]) =>
  Array.from({ length: deals }, (_, index) => {
    const link = carelessGame(index + 1, makeRules(name), 40);
    const { rules } = link.game;
    const input = { rules, positions: positionsByMove(link.game), mostPositions: 50_000 };
    const review = reviewOf(link.game, findLosingMove({ input, limits }));
    if (!review.losingMove) return [];
    const { line, played } = review.lastChance;
    return [
      {
        title: `${name} ${index + 1}`,
        link,
        review,
        rules,
        line,
        played,
        mistake: mistakeOf(rules, line, played),
      },
    ];
  }).flat(),
);

const topOf = (position, pile) => cardsIn(position, pile).at(-1);
const isOpen = (position, card) => position.columns.some((cards) => cards.at(-1) === card);

/** Each move of a line, with the position before it and the card that it lands on. */
function stepsOf(rules, { start, moves }) {
  let after = start;
  return moves.map((each) => {
    const before = after;
    const move = valueOf(checkMove(rules, before, each));
    after = applyMove(before, move);
    return { ...move, before, after, onto: isColumn(move.to) ? topOf(before, move.to) : undefined };
  });
}

/** Follows the steps with whichever legal move does the same, up to the first that none does. */
function follow(rules, start, steps) {
  let position = start;
  for (const [index, { card, to, onto }] of steps.entries()) {
    const from = pileOf(position, card);
    const cards = cardsIn(position, from);
    const isThere = isColumn(to)
      ? isColumn(from) && cards[cards.indexOf(card) - 1] === onto
      : isCell(to) && isCell(from);
    if (isThere || isHome(position, card)) continue;
    const same = legalMoves(rules, position).find(
      (move) =>
        move.card === card &&
        (isColumn(to)
          ? isColumn(move.to) && topOf(position, move.to) === onto
          : isCell(to)
            ? isCell(move.to)
            : move.to === to),
    );
    if (!same) return { position, rest: steps.slice(index) };
    position = applyMove(position, same);
  }
  return { position, rest: [] };
}

test('the win is real, breaks at the move that is named, and for the cause that is given', () => {
  for (const { title, rules, line, played, mistake } of LOSSES) {
    const steps = stepsOf(rules, line);
    expect(isWon(steps.at(-1).after), title).toBe(true);
    const after = settle(rules, applyMove(line.start, played)).position;
    expect(mistake.filledLastCell, title).toBe(isCell(played.to) && countFreeCells(after) === 0);
    const {
      position,
      rest: [blocked, ...later],
    } = follow(rules, after, steps);
    expect([moveName(blocked), blocked.before], title).toEqual([
      moveName(mistake.blocked.move),
      mistake.blocked.before,
    ]);

    const { kind, lacking, limit, purpose, better } = mistake;
    const room = carryLimits(rules, position)[blocked.onto === undefined ? 'intoEmpty' : 'ontoCard'];
    const pile = cardsIn(position, pileOf(position, lacking?.card ?? blocked.card));
    const lying = pile.slice(pile.indexOf(lacking?.card) + 1);
    const causes = {
      cell: isCell(blocked.to) && countFreeCells(position) === 0,
      column: isColumn(blocked.to) && blocked.onto === undefined && countEmptyColumns(position) === 0,
      carry: limit === room && blocked.count > room,
      covered:
        [blocked.card, blocked.onto].includes(lacking?.card) &&
        lying.includes(played.card) &&
        (limit === undefined || lying.length >= room),
      landing: lacking?.card === blocked.onto && !isOpen(position, blocked.onto),
      other: true,
    };
    expect(causes[kind], `${title}: ${kind}`).toBe(true);
    if (lacking) {
      const where = pileOf(position, lacking.card);
      expect(lacking.where, title).toBe(isColumn(where) ? 'covered' : isCell(where) ? 'cell' : 'home');
    }

    const under = cardsIn(blocked.before, blocked.from).slice(0, -blocked.count);
    const soon = later.slice(0, 8);
    const purposes = {
      empty: isColumn(blocked.from) && under.length === 0,
      uncover: under.at(-1) === purpose?.card,
      home: under.includes(purpose?.card) && soon.some(({ card, to }) => card === purpose.card && to === 'h'),
      build: soon.some(
        ({ card, onto }) =>
          card === purpose?.card && onto === purpose.onto && (under.includes(card) || under.includes(onto)),
      ),
    };
    if (purpose) expect(purposes[purpose.kind], `${title}: ${purpose.kind}`).toBe(true);
    expect(isWon(follow(rules, applyMove(line.start, better), steps).position), title).toBe(true);
  }
});

test('every kind occurs, and at most one loss in 20 has no better reason than "other"', () => {
  const kinds = LOSSES.map(({ mistake }) => mistake.kind);
  expect(kinds.length).toBeGreaterThan(100);
  expect(kinds).toEqual(expect.arrayContaining(['cell', 'landing', 'carry', 'column', 'covered']));
  expect(20 * kinds.filter((kind) => kind === 'other').length).toBeLessThanOrEqual(kinds.length);
});

test('the better line has no move that can be left out', () => {
  for (const { title, rules, line } of LOSSES)
    expect(needlessMoves(rules, line.start, line.moves), title).toEqual([]);
});

test('a move that leaves the win playable is no mistake', () => {
  for (const { title, rules, line, mistake } of LOSSES)
    expect(mistakeOf(rules, line, mistake.better), title).toBeUndefined();
});

test.each(LOCALES)(
  'in %s each reason is whole, marks the cards that it names, and is the review’s too',
  (locale) => {
    for (const { title, link, review, mistake } of LOSSES) {
      const { did, needed, instead, marks } = mistakeView(MESSAGES[locale], mistake);
      const text = `${did} ${needed} ${instead}`;
      expect(text, title).not.toMatch(/undefined|NaN|false/);
      expect(
        marks.map(({ card }) => cardToken(card)),
        title,
      ).toEqual(expect.arrayContaining(needed.match(/\{\w\w\}/g)));
      expect(reviewView(MESSAGES[locale], link, review).lastChance.moves, title).toBe(text);
    }
  },
);

test.each(LOCALES)('in %s each habit is a heading of the page on strategy', (locale) => {
  const headings = readFileSync(`content/${locale}/strategy.mdx`, 'utf8').match(/(?<=^## ).*/gm);
  expect(headings).toEqual(expect.arrayContaining(Object.values(MESSAGES[locale].mistake.habits)));
});
