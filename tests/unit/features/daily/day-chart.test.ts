import { expect, test } from 'vitest';
import { dayChartView } from '../../../../src/features/daily/chart-view.ts';

const others = (...pairs) => pairs.map(([moveCount, winners]) => ({ moveCount, winners }));

test('each winner is in the bar of their moves, and a tie is not slower', () => {
  const view = dayChartView({ moveCount: 43, par: 40, others: others([41, 2], [43, 1], [45, 4]) });
  expect(view).toMatchObject({ first: 40, last: 51, par: 0, own: 3, winners: 7, slower: 4 });
  expect(view.bars.slice(0, 6)).toEqual([0, 2, 0, 1, 0, 4]);
});

test('a very long game goes in the last bar', () => {
  const { bars, own } = dayChartView({
    moveCount: 1500,
    par: 40,
    others: others([41, 1], [60, 1], [900, 1]),
  });
  expect(bars.length).toBeLessThanOrEqual(24);
  expect([bars.filter(Boolean).length, bars.at(-1), own]).toEqual([3, 1, bars.length - 1]);
});
