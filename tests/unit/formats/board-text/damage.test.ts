import { expect, test } from 'vitest';
import { shuffleDraws } from '../../../../src/engine/deals.ts';
import { readBoard } from '../../../../src/formats/board-text/read.ts';
import { DAMAGES } from './damage.ts';
import { gamesFor, shownBy } from './played.ts';
import { type Board, boardOf, LAYOUTS } from './writers.ts';

/** As playable as before, but from no numbered deal, so that the reader has only the text to go by. */
function withBlackSuitsSwapped({ columns, cells, home }: Board): Board {
  const swap = (names: string[]) =>
    names.map((name) => name.replace(/[CS]/, (suit) => (suit === 'C' ? 'S' : 'C')));
  return { columns: columns.map(swap), cells: swap(cells), home: swap([home[3], home[1], home[2], home[0]]) };
}

test.each(Object.entries(DAMAGES))(
  '%s gets a refusal, a question, or what the text now says',
  (_, damage) => {
    const draw = shuffleDraws(617);
    const pick = (count: number) => draw() % count;
    let tried = 0;
    for (const layout of Object.values(LAYOUTS)) {
      for (const [index, game] of gamesFor(layout, 2).entries()) {
        const { rules } = game;
        const board = index % 2 ? withBlackSuitsSwapped(game.board) : game.board;
        const damaged = damage(layout, board, pick);
        if (!damaged) continue;
        tried++;
        const { text, says, blursGaps } = damaged;
        const result = readBoard(text, { game: rules.game, cells: rules.cells });
        if (!result.ok) continue;

        expect(says, `No board, but read as one:\n${text}`).toBeDefined();
        const { columns, cells, home } = boardOf(result.value.position);
        // Where the text shows no foundations, a low card that is gone has gone home.
        const showsHome = text !== layout.write({ ...says, home: ['', '', '', ''] }) || /H-0|"H"/.test(text);
        const kept = (all: string[][]) => all.filter((names) => !blursGaps || names.length > 0);
        expect({ columns: kept(columns), cells, home: showsHome ? home : says.home }, text).toEqual({
          ...shownBy(layout, says),
          columns: kept(says.columns),
        });
      }
    }
    expect(tried).toBeGreaterThan(200);
  },
);
