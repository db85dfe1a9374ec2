import { buriedCards } from '../../engine/recognise.ts';
import { type GameName, GAMES, makeRules, MAX_CELLS, type Rules } from '../../engine/rules.ts';
import { isReachable } from './layouts.ts';
import type { BoardNote, Columns, Slots } from './report.ts';
import { isDealtShape } from './write.ts';

/** What the user chose. Whatever is left out comes from the board, or is the usual. */
export interface ChosenRules {
  readonly game?: GameName;
  readonly cells?: number;
}

type InferredRules = Readonly<{ rules: Rules; cells: Slots; notes: BoardNote[] }>;

const TITLE =
  /^[# ]*(?:(freecell)|(baker['’]?s(?: game)?)|eight[ -]?off)(?:,? (?:(?:deal|game) #?|#)-?\d+)?(?:, ([0-8]) (?:free )?cells?)?[ \r]*$/gim;

/** The rules that a title names. FreeCell by itself is the name of the whole family. */
export function rulesNamedIn(text: string): ChosenRules {
  let named: ChosenRules = {};
  for (const [, freecell, bakers, count] of text.matchAll(TITLE)) {
    const variant = bakers ? 'bakers' : 'eight-off';
    const game = freecell ? (named.game ?? (count ? 'freecell' : undefined)) : variant;
    named = { game, cells: count ? Number(count) : named.cells };
  }
  return named;
}

/** Eight cells are Eight Off's, unless the runs are FreeCell's. */
function looksLikeEightOff(columns: Columns): boolean {
  const buried = (game: GameName): number => buriedCards(columns, game).flat().length;
  const isDealt = isDealtShape(columns) && columns[0]?.length === 6;
  return isDealt || (isReachable(columns, 'eight-off') && buried('eight-off') <= buried('freecell'));
}

/** Decides the game and its cells. `cells` is longer than the rules allow if the cards do not fit. */
export function inferRules(columns: Columns, written: Slots, chosen: ChosenRules): InferredRules {
  const isEightOff =
    !chosen.game && (chosen.cells ?? 8) === 8 && written.length >= 7 && looksLikeEightOff(columns);
  const notes: BoardNote[] = isEightOff ? [{ code: 'game-inferred', game: 'eight-off' }] : [];
  const game = chosen.game ?? (isEightOff ? 'eight-off' : 'freecell');
  const { rules, fewestCells } = GAMES[game];
  const shown = written.length;
  const used = Math.max(chosen.cells ?? Math.min(Math.max(rules.cells, shown), MAX_CELLS), fewestCells);
  if (shown > 1 && shown !== used && written.includes(null)) notes.push({ code: 'cell-count', shown, used });

  // Eight Off deals to every other cell, which a plain list of the four cards does not show.
  const cards = written.filter((card) => card !== null);
  const isDealt = game === 'eight-off' && isDealtShape(columns) && shown === 4 && cards.length === 4;
  const slots = isDealt ? cards.flatMap((card) => [card, null]) : written;
  const kept = slots.slice(used).every((card) => card === null) ? slots : cards;
  const cells = Array.from({ length: Math.max(used, cards.length) }, (_, index) => kept[index] ?? null);
  return { rules: makeRules(game, used), cells, notes };
}

/** The share page's text, which has always shown every cell. */
const EXPORTED =
  /^\s{0,9}Foundations: H-\w C-\w D-\w S-\w\r?\nFreecells:(?: (?:-|\w\w))+(?:\r?\n:(?: \w\w)*){8}\s*$/;

/** The numbers of cells that a text with fewer than `usual` can mean. A list of cards with no gap says nothing. */
export function cellCounts(slots: Slots, usual: Rules, text: string, isJson: boolean): number[] {
  const [shown, isExport] = [slots.length, EXPORTED.test(text)];
  if (shown >= usual.cells || usual.game === 'eight-off' || !slots.includes(null)) return [usual.cells];
  if (shown > 1 && slots.at(-1) === null) return isExport || isJson ? [shown] : [shown, usual.cells];
  return isExport ? [shown, usual.cells] : [usual.cells];
}
