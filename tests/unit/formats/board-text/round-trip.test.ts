import { expect, test } from 'vitest';
import { GAME_NAMES, isStandard } from '../../../../src/engine/rules.ts';
import { readBoard } from '../../../../src/formats/board-text/read.ts';
import { writeBoard } from '../../../../src/formats/board-text/write.ts';
import { GAMES, gamesFor, isQuestion, readingsOf, shownBy } from './played.ts';
import { boardOf, LAYOUTS } from './writers.ts';

const USUAL_GAMES = GAMES.filter(({ rules }) => isStandard(rules));

test('the positions cover every game, many numbers of cells, and empty first piles', () => {
  expect(new Set(GAMES.map(({ rules }) => rules.game))).toEqual(new Set(GAME_NAMES));
  expect(new Set(GAMES.map(({ rules }) => rules.cells)).size).toBeGreaterThan(5);
  expect(GAMES.some(({ board }) => board.columns[0].length === 0)).toBe(true);
  expect(GAMES.some(({ board }) => board.cells[0] === '' && board.cells.some(Boolean))).toBe(true);
});

test.each(Object.entries(LAYOUTS))('%s: the same position is read back', (_, layout) => {
  const games = gamesFor(layout, 10);
  expect(games.length).toBeGreaterThan(5);
  for (const { rules, board } of games) {
    const text = layout.write(board);
    const chosen = { game: rules.game, cells: rules.cells };
    const result = readBoard(text, chosen);
    const readings = readingsOf(result);
    const boards = readings.map(({ position }) => boardOf(position));
    expect(boards, text).toContainEqual(shownBy(layout, board));
    if (!isQuestion(result)) continue;

    expect(layout.isOpen?.(board), `A needless question about:\n${text}`).toBe(true);
    for (const { position, choice } of readings)
      expect(readBoard(text, { ...chosen, choice }).value?.position, text).toEqual(position);
  }
});

test.each(Object.entries(LAYOUTS))('%s: usual FreeCell needs no options', (_, layout) => {
  for (const { rules, board } of gamesFor(layout, 3, USUAL_GAMES)) {
    const text = layout.write(board);
    const result = readBoard(text);
    const games = readingsOf(result).map((reading) => [reading.rules, boardOf(reading.position)]);
    expect(games, text).toContainEqual([rules, shownBy(layout, board)]);
    if (isQuestion(result)) expect(layout.isOpen?.(board), `A needless question about:\n${text}`).toBe(true);
  }
});

test('what the site exports is read back as the same game, with no options and no question', () => {
  for (const { rules, position } of GAMES) {
    const text = writeBoard(position, rules);
    expect(readBoard(text).value, text).toMatchObject({ position, rules });
  }
});
