import { expect, test } from 'vitest';
import { UNWINNABLE_DEALS } from '../../../../src/engine/deals.ts';
import { makeRules } from '../../../../src/engine/rules.ts';
import { knownFacts } from '../../../../src/features/deals/deal-facts.ts';
import { dealView } from '../../../../src/features/deals/deal-view.ts';
import { MESSAGES } from '../../../support/messages.ts';

function viewOf(deal, cells, locale = 'en') {
  const rules = makeRules('freecell', cells);
  return dealView(MESSAGES[locale], { status: 200, rules, facts: knownFacts(deal, rules), isSurveyed: true });
}

test.each([
  ['en', 'four cells'],
  ['nl', 'vier cellen'],
  ['he', 'ארבעה תאים'],
])('in %s, a note on whether a deal can be won names the cells that it means', (locale, cells) => {
  for (const deal of [-1, -2, 1941, 98714, 254076, ...UNWINNABLE_DEALS])
    expect(viewOf(deal, 5, locale).fame).toContain(cells);
});

test('with five cells, nothing says that deal 11982 cannot be won', () => {
  expect(viewOf(11982, 5)).toMatchObject({
    verdict: 'winnable',
    fame: expect.not.stringContaining('cannot'),
  });
});

test('a list that has more cells is not headed "fewer"', () => {
  expect(viewOf(1, 4).choicesTitle).toContain('fewer');
  expect(viewOf(1, 1).choicesTitle).not.toContain('fewer');
});

test.each([
  [null, 'Par', 'The shortest win that we know, with 4 cells.'],
  [31, 'Par', 'fewer than 31 moves'],
  [33, 'Proved par', 'Nobody can do better'],
])('with a bound of %s, a par of 33 is called %s', (atLeast, name, help) => {
  const rules = makeRules('freecell');
  const summary = { ...knownFacts(1, rules).summary, par: 33, atLeast };
  const [fact] = dealView(MESSAGES.en, { status: 200, rules, facts: { summary }, isSurveyed: true }).figures;
  expect(fact).toEqual({ name, value: '33 moves', help: expect.stringContaining(help) });
});
