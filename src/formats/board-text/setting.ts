import type { Card } from '../../engine/cards.ts';
import { fail, ok, type Result } from '../../engine/result.ts';
import {
  buildsOn,
  FREECELL,
  type GameName,
  GAMES,
  makeRules,
  MAX_CELLS,
  type Rules,
} from '../../engine/rules.ts';
import { fitCells, type WrittenCells } from './cells.ts';
import type { BoardError, BoardNote } from './report.ts';

type Columns = readonly (readonly Card[])[];

/** What the user chose. Whatever is left out comes from the board, or is the usual. */
export interface Chosen {
  readonly game?: GameName;
  readonly cells?: number;
}

export interface Setting {
  readonly rules: Rules;
  readonly cells: readonly (Card | null)[];
  readonly notes: readonly BoardNote[];
}

const EIGHT_OFF = GAMES['eight-off'].rules;

const isSixDeep = (columns: Columns): boolean => columns.every((column) => column.length === 6);

const countBuilds = (rules: Rules, columns: Columns): number =>
  columns.flatMap((cards) =>
    cards.slice(1).filter((card, index) => buildsOn(rules, card, cards[index] as Card)),
  ).length;

/** FreeCell can have eight cells too, but its runs alternate in colour. */
const looksLikeEightOff = (columns: Columns, cellsShown: number): boolean =>
  cellsShown >= 7 &&
  (isSixDeep(columns) || countBuilds(EIGHT_OFF, columns) >= countBuilds(FREECELL, columns));

/** Settles the game and its cells. */
export function chooseSetting(
  columns: Columns,
  written: WrittenCells | undefined,
  chosen: Chosen,
): Result<Setting, BoardError> {
  const notes: BoardNote[] = [];
  const slots = written?.slots ?? [];
  const cards = slots.filter((card) => card !== null);
  const isEightOff = !chosen.game && (chosen.cells ?? 8) === 8 && looksLikeEightOff(columns, slots.length);
  if (isEightOff) notes.push({ code: 'game-inferred', game: 'eight-off' });
  const game = chosen.game ?? (isEightOff ? 'eight-off' : 'freecell');

  const usual = GAMES[game].rules.cells;
  const used = chosen.cells ?? Math.min(Math.max(usual, slots.length), MAX_CELLS);
  // A line with no empty cell marked may just list the cards, so it says how many cells there are at least.
  const showsAll = slots.length > 1 && slots.at(-1) === null;
  const differs =
    slots.length > used || (showsAll && slots.length < used) || (chosen.cells === undefined && used > usual);
  if (differs) notes.push({ code: 'cell-count', shown: slots.length, used });

  // Eight Off deals to every other cell, which a plain list of the four cards does not show.
  const isDealt = game === 'eight-off' && isSixDeep(columns) && slots.length === 4 && cards.length === 4;
  const cells = fitCells(isDealt ? cards.flatMap((card) => [card, null]) : slots, used);
  return cells
    ? ok({ rules: makeRules(game, used), cells, notes })
    : fail({ code: 'too-many-in-cells', line: written?.line ?? 1, cards: cards.length, cells: used });
}
