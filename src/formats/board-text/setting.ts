import type { Card } from '../../engine/cards.ts';
import { buildsOn, type GameName, GAMES, makeRules, MAX_CELLS, type Rules } from '../../engine/rules.ts';
import { isReachable } from './evidence.ts';
import type { Placing } from './layouts.ts';
import type { BoardNote } from './report.ts';
import type { Slots } from './sections.ts';

/** What the user chose. Whatever is left out comes from the board, or is the usual. */
export interface Chosen {
  readonly game?: GameName;
  readonly cells?: number;
}

const TITLE =
  /^[# ]*(?:(freecell)|(baker['’]?s(?: game)?)|eight[ -]?off)(?:,? (?:(?:deal|game) #?|#)-?\d+)?(?:, ([0-8]) (?:free )?cells?)?[ \r]*$/gim;

/** The rules that a title names. FreeCell by itself is the name of the whole family. */
export function rulesNamedIn(text: string): Chosen {
  let named: Chosen = {};
  for (const [, freecell, bakers, count] of text.matchAll(TITLE)) {
    const game = freecell
      ? (named.game ?? (count ? 'freecell' : undefined))
      : bakers
        ? 'bakers'
        : 'eight-off';
    named = { game, cells: count ? Number(count) : named.cells };
  }
  return named;
}

const isSixDeep = (columns: Placing['columns']): boolean => columns.every(({ length }) => length === 6);

/** Eight cells are Eight Off's, unless the runs are FreeCell's. */
function looksLikeEightOff(columns: Placing['columns']): boolean {
  const [asEightOff, asFreeCell] = [isReachable(columns, 'eight-off'), isReachable(columns, 'freecell')];
  if (isSixDeep(columns) || asEightOff !== asFreeCell) return asEightOff;
  const builds = (game: GameName): number =>
    columns.flatMap((cards) =>
      cards.slice(1).filter((card, at) => buildsOn(makeRules(game), card, cards[at] as Card)),
    ).length;
  return builds('eight-off') >= builds('freecell');
}

/** Settles the game and its cells. `cells` is longer than the rules allow if the cards do not fit. */
export function settle(
  columns: Placing['columns'],
  written: Slots,
  chosen: Chosen,
): { rules: Rules; cells: Slots; notes: BoardNote[] } {
  const isEightOff =
    !chosen.game && (chosen.cells ?? 8) === 8 && written.length >= 7 && looksLikeEightOff(columns);
  const notes: BoardNote[] = isEightOff ? [{ code: 'game-inferred', game: 'eight-off' }] : [];
  const game = chosen.game ?? (isEightOff ? 'eight-off' : 'freecell');
  const { rules, fewestCells } = GAMES[game];
  const shown = written.length;
  const used = Math.max(chosen.cells ?? Math.min(Math.max(rules.cells, shown), MAX_CELLS), fewestCells);
  const showsFewer = shown > 1 && written.at(-1) === null && shown < used;
  if (shown > used || showsFewer || (chosen.cells === undefined && used > rules.cells))
    notes.push({ code: 'cell-count', shown, used });

  // Eight Off deals to every other cell, which a plain list of the four cards does not show.
  const cards = written.filter((card) => card !== null);
  const isDealt = game === 'eight-off' && isSixDeep(columns) && shown === 4 && cards.length === 4;
  const slots = isDealt ? cards.flatMap((card) => [card, null]) : written;
  const kept = slots.slice(used).every((card) => card === null) ? slots : cards;
  const cells = Array.from({ length: Math.max(used, cards.length) }, (_, index) => kept[index] ?? null);
  return { rules: makeRules(game, used), cells, notes };
}
