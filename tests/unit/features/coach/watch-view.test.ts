import { expect, test } from 'vitest';
import { goTo } from '../../../../src/engine/game.ts';
import { playNotation } from '../../../../src/formats/notation.ts';
import { readFrame } from '../../../../src/features/coach/watch/frames.ts';
import { watchView } from '../../../../src/features/coach/watch/watch-view.ts';
import { MESSAGES } from '../../../support/messages.ts';
import { dealGame, linkAt, valueOf, WON } from '../../../support/games.ts';

const t = MESSAGES.en;
function frameOf(deal, notation) {
  const game = goTo(valueOf(playNotation(dealGame(deal), notation)), 1);
  return readFrame({ deal, game }, new URLSearchParams());
}

test('a written move that does not count is accounted for', () => {
  const column = dealGame(25904).start.columns.findIndex((cards) => cards.at(-1) < 4) + 1;
  const frame = frameOf(25904, `${column}h 1a 2b`);
  expect(watchView(t, frame)).toMatchObject({
    progress: 'Move 0 of 2',
    caption: expect.stringContaining('does not count'),
  });
  expect(watchView(t, frame).freeMoves).toContain('3 moves are written and 2 count');
});

test('nothing is said when every move counts', () => {
  const frame = frameOf(1, '1a 2b');
  expect(watchView(t, frame).caption).not.toContain('count');
  expect(watchView(t, frame).freeMoves).toBeUndefined();
});

test('each move of a win has a goal and a reason, in each language', () => {
  const frame = readFrame(linkAt(WON.freecell), new URLSearchParams());
  for (const words of Object.values(MESSAGES)) {
    const { reasons } = watchView(words, frame);
    expect(reasons).toHaveLength(frame.link.game.turns.length - 1);
    for (const { aim, reason } of reasons)
      expect(`${aim} ${reason}`).toMatch(/^(?!.*undefined)\S.*\. \S.*\.$/);
  }
  expect(watchView(t, frameOf(1, '1a 2b')).reasons).toEqual([]);
});
