import { makeCard, rankOf, suitOf } from '../../engine/cards.ts';
import { parseDealNumber } from '../../engine/deals.ts';
import type { Position } from '../../engine/position.ts';
import { dealStartingWith } from '../../engine/recognise.ts';
import { fail, ok, type Result } from '../../engine/result.ts';
import { GAMES, MAX_CELLS, parseRules, type Rules, type RulesError } from '../../engine/rules.ts';
import { type Candidate, choose } from './choose.ts';
import { checkDeck } from './deck-check.ts';
import { isReachable } from './evidence.ts';
import { expandJson } from './json.ts';
import { type Known, LAYOUTS, place } from './layouts.ts';
import { splitLines } from './lines.ts';
import { type BoardError, type BoardNote, type Layout, LAYOUT_NAMES, type Reading } from './report.ts';
import { readSections, type Sections } from './sections.ts';
import { type Chosen, rulesNamedIn, settle } from './setting.ts';
import type { Spelling } from './spelling.ts';
import { chooseSpelling, unfold } from './unfold.ts';
import { isDealtShape } from './write.ts';

/** In characters of text, or bytes of a file. A board needs under 300. */
export const MAX_BOARD_SIZE = 12_000;

export interface ReadOptions extends Chosen {
  /** Decides when the text makes a position either way. */
  readonly layout?: Layout;
  /** The answer to an `ambiguous` refusal. */
  readonly choice?: Reading['choice'];
}

export interface ReadBoard {
  readonly position: Position;
  readonly rules: Rules;
  /** The deal that starts with this position, if it is known. */
  readonly deal: number | null;
  readonly notes: readonly BoardNote[];
}

/** A game or a cell count that is left out, or blank, is left to the board. */
export function parseChosen(game?: string | null, cells?: string | null): Result<Chosen, RulesError> {
  const rules = parseRules(game, cells);
  if (!rules.ok) return rules;
  return ok({
    game: game?.trim() ? rules.value.game : undefined,
    cells: cells?.trim() ? rules.value.cells : undefined,
  });
}

/** A title can name a deal beyond those that are recognised. It counts only if the cards agree. */
function dealsNamedIn(text: string): number[] {
  return (text.match(/\d{1,3}(?:[,.]\d{3}){2,3}|\d{7,10}/g) ?? []).slice(0, 5).flatMap((digits) => {
    const deal = parseDealNumber(digits);
    return deal.ok ? [deal.value] : [];
  });
}

function textNotes(
  { table, prose, foundations: written }: Sections,
  spelling: Spelling,
  foundations: readonly number[],
): BoardNote[] {
  const notes: BoardNote[] = [];
  if (spelling.suitFirst) notes.push({ code: 'suit-first' });
  if (spelling.dutch) notes.push({ code: 'dutch-letters' });
  const hasOnes = table.some(({ cards }) =>
    cards.some(({ card, text }) => rankOf(card) === 1 && text.includes('1')),
  );
  if (hasOnes) notes.push({ code: 'ones-as-aces' });
  if (prose.length > 0)
    notes.push({ code: 'skipped-lines', lines: [...new Set(prose.map(({ number }) => number))] });
  const tops = foundations.flatMap((rank, suit) => (rank > 0 ? [makeCard(rank, suit)] : []));
  if (tops.length > 0 && !written?.tops.size) notes.push({ code: 'foundations-inferred', tops });
  return notes;
}

/** Signs that a whole deck was not written down as it was dealt. */
function shapeNotes({ position, rules, deal }: ReadBoard): BoardNote[] {
  const { columns } = position;
  if (deal !== null || columns.flat().length < 52) return [];
  const upsideDown = dealStartingWith(
    { ...position, columns: columns.map((cards) => cards.toReversed()) },
    rules,
  );
  if (upsideDown !== null) return [{ code: 'upside-down', deal: upsideDown }];
  const mirrored = dealStartingWith({ ...position, columns: columns.toReversed() }, rules);
  if (mirrored !== null) return [{ code: 'mirrored', deal: mirrored }];
  return isReachable(columns, rules.game) ? [] : [{ code: 'not-as-dealt' }];
}

function candidatesOf(known: Known, chosen: Chosen, deals: readonly number[]): Candidate[] {
  return LAYOUT_NAMES.flatMap((layout) =>
    place(layout, known).map(({ columns, slots = known.cells?.slots ?? [], tops = [], isLoose, notes }) => {
      const { rules, cells, notes: ruleNotes } = settle(columns, slots, chosen);
      const foundations = known.home.map(
        (rank, suit) => rank + Number(tops.some((top) => suitOf(top) === suit)),
      );
      const position = { columns, cells, foundations };
      const isList = notes[0]?.code === 'list';
      const deal = isDealtShape(columns) ? dealStartingWith(position, rules, deals) : null;
      const named: BoardNote[] = isList ? [] : [{ code: 'layout', layout: LAYOUTS[layout].lines }];
      return {
        layout,
        position,
        rules,
        deal,
        slots,
        isLoose,
        isList,
        notes: [...named, ...notes, ...ruleNotes],
      };
    }),
  );
}

/** The share page's text, which has always shown every cell. */
const EXPORTED =
  /^\s{0,9}Foundations: H-\w C-\w D-\w S-\w\r?\nFreecells:(?: (?:-|\w\w))+(?:\r?\n:(?: \w\w)*){8}\s*$/;

/** The numbers of cells that a text with fewer than usual can mean. A list of cards with no gap says nothing. */
function cellCounts({ slots, rules }: Candidate, text: string, isJson: boolean): number[] {
  const { length } = slots;
  const isExport = EXPORTED.test(text);
  if (length >= rules.cells || length < GAMES[rules.game].fewestCells || !slots.includes(null))
    return [rules.cells];
  if (length > 1 && slots.at(-1) === null) return isExport || isJson ? [length] : [length, rules.cells];
  return isExport ? [length, rules.cells] : [rules.cells];
}

/** Reads a board as people type, copy and save it. docs/pasting-boards.md lists the forms. */
export function readBoard(text: string, given: ReadOptions = {}): Result<ReadBoard, BoardError> {
  if (text.length > MAX_BOARD_SIZE) return fail({ code: 'too-long', limit: MAX_BOARD_SIZE });
  if (text.trim() === '') return fail({ code: 'empty' });
  const plain = splitLines(text);
  const json = expandJson(plain);
  const spelling = chooseSpelling(json ?? plain);
  const sections = readSections(unfold(json ?? plain, spelling), spelling);
  if (!sections.ok) return sections;
  const home = checkDeck(sections.value);
  if (!home.ok) return home;

  const named = rulesNamedIn([text, ...(json ?? []).map((line) => line.text)].join('\n'));
  const game = given.game ?? named.game;
  const cells = given.choice?.cells ?? given.cells ?? named.cells;
  const cellCount = cells ?? GAMES[game ?? 'freecell'].rules.cells;
  const known = {
    ...sections.value,
    home: home.value,
    cellCount,
    mostCells: cells ?? MAX_CELLS,
    isEightOff: game === 'eight-off',
  };
  const chosen = choose(
    candidatesOf(known, { game, cells }, dealsNamedIn(text)),
    known,
    given.choice?.layout ?? given.layout,
    game,
  );
  if (!chosen.ok) return chosen;

  const readings = chosen.value.flatMap((candidate) => {
    const counts = cells === undefined ? cellCounts(candidate, text, !!json) : [candidate.rules.cells];
    return counts.map((count) => {
      const { rules, cells, notes } = settle(candidate.position.columns, candidate.slots, {
        game: candidate.rules.game,
        cells: count,
      });
      const choice = {
        ...(chosen.value.length > 1 && { layout: candidate.layout }),
        ...(counts.length > 1 && { cells: count }),
      };
      const kept =
        count === candidate.rules.cells
          ? candidate.notes
          : [...candidate.notes.filter(({ code }) => code !== 'cell-count'), ...notes];
      return { position: { ...candidate.position, cells }, rules, deal: candidate.deal, notes: kept, choice };
    });
  });
  const { position, rules, deal, notes } = readings[0]!;
  if (position.cells.length > rules.cells)
    return fail({
      code: 'too-many-in-cells',
      line: known.cells?.line ?? 1,
      cards: position.cells.length,
      cells: rules.cells,
    });
  if (readings.length > 1)
    return fail({
      code: 'ambiguous',
      readings: readings.map(({ position, rules, choice }) => ({ position, rules, choice })),
    });

  const isHomeShown = notes.some(({ code }) => code === 'home-inferred');
  const board = {
    position,
    rules,
    deal,
    notes: [...notes, ...textNotes(known, spelling, isHomeShown ? [] : known.home)],
  };
  if (named.game && named.game !== rules.game) board.notes.push({ code: 'other-game', game: named.game });
  return ok({ ...board, notes: [...board.notes, ...shapeNotes(board)] });
}
