// Reads a board as people type, copy and save it. docs/pasting-boards.md lists the forms.
// It gives a board only if that is certain. Otherwise the error has whole `readings` to confirm, or a `draft` to mend.
//   readBoard('JD KD 2S 4C 3S 6D 6S\n2D KC KS 5C TD 8S 9C\n...')   gives deal 1, and a note that each line is a column
// The steps: lines.ts, sections.ts (what each line is), deck-check.ts, layouts.ts (where the cards could lie), choose.ts.
import { type Card, makeCard, suitOf } from '../../engine/cards.ts';
import { parseDealNumber } from '../../engine/deals.ts';
import type { Position } from '../../engine/position.ts';
import { dealStartingWith } from '../../engine/recognise.ts';
import { fail, ok, type Result } from '../../engine/result.ts';
import { parseRules, type Rules, type RulesError } from '../../engine/rules.ts';
import { choose, findFault, otherWidth } from './choose.ts';
import { checkDeck } from './deck-check.ts';
import { expandJson } from './json.ts';
import { isReachable, type Known, place, type Placing } from './layouts.ts';
import { plainCharacters, splitLines } from './lines.ts';
import {
  type BoardError,
  type BoardNote,
  type Layout,
  LAYOUT_NAMES,
  type Reading,
  type Slots,
} from './report.ts';
import { readSections } from './sections.ts';
import { cellCounts, type ChosenRules, rulesNamedIn, inferRules } from './infer-rules.ts';
import { UNKNOWN } from './tokens.ts';
import { isDealtShape } from './write.ts';

/** In characters of text, or bytes of a file. A board needs under 300. */
export const MAX_BOARD_SIZE = 12_000;

export interface ReadOptions extends ChosenRules {
  /** Decides between layouts, and confirms a board that is not certain. */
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
export function parseChosen(game?: string | null, cells?: string | null): Result<ChosenRules, RulesError> {
  const rules = parseRules(game, cells);
  if (!rules.ok) return rules;
  return ok({
    game: game?.trim() ? rules.value.game : undefined,
    cells: cells?.trim() ? rules.value.cells : undefined,
  });
}

/** A title can name a deal beyond those that are recognised. It counts only if the cards agree. */
function dealNamedIn(text: string): number[] {
  const deal = parseDealNumber(/\d{1,3}(?:[,.]\d{3}){3}|\d{10}/.exec(text)?.[0] ?? '');
  return deal.ok ? [deal.value] : [];
}

/** The game that a placing makes, with a note for each thing that was assumed. */
function boardOf(placing: Placing, known: Known, chosen: ChosenRules): Omit<ReadBoard, 'deal'> {
  const { layout, columns, slots = known.cells?.slots ?? [], tops = [] } = placing;
  const { rules, cells, notes: ruleNotes } = inferRules(columns, slots, chosen);
  const notes = [...placing.notes, ...ruleNotes];
  if (notes[0]?.code !== 'list')
    notes.unshift({ code: 'layout', layout: layout.includes('rows') ? 'rows' : 'columns' });
  if (known.spelling.suitFirst) notes.push({ code: 'suit-first' });
  if (known.spelling.dutch) notes.push({ code: 'dutch-letters' });
  const lines = [...known.prose.map(({ number }) => number), ...known.numbers].sort((a, b) => a - b);
  if (lines.length > 0) notes.push({ code: 'skipped-lines', lines });
  const home = known.home.flatMap((rank, suit) => (rank > 0 ? makeCard(rank, suit) : []));
  if (home.length > 0 && !known.foundations && tops.length === 0)
    notes.push({ code: 'foundations-inferred', tops: home });
  if (!isReachable(columns, rules.game)) notes.push({ code: 'unreachable' });
  const foundations = known.home.map((rank, suit) => rank + Number(tops.some((top) => suitOf(top) === suit)));
  return { position: { columns, cells, foundations }, rules, notes };
}

/** Adds the likeliest layout to a refusal, if it has most of the cards that are not home. */
function withDraft(error: BoardError, placings: Placing[], known: Known, chosen: ChosenRules): BoardError {
  const doubts = (one: Placing): number => Number(!!one.isWeak) + Number(!isReachable(one.columns));
  const [best] = placings.toSorted((one, other) => doubts(one) - doubts(other));
  if (!best || ['ranks-from-zero', 'unknown-label', 'several-boards'].includes(error.code)) return error;
  const { columns, cells, foundations } = boardOf(best, known, chosen).position;
  const placed = [...columns.flat(), ...cells];
  const unsure = [null, UNKNOWN, ...placed.filter((card, at) => placed.indexOf(card) < at)];
  if (error.code === 'wrong-cards') unsure.push(...error.duplicates.map(({ card }) => card));
  const isSure = (card: Card | null): boolean => !unsure.includes(card);
  if (placed.filter(isSure).length * 2 <= foundations.reduce((left, rank) => left - rank, 52)) return error;
  const sure = (cards: Slots): Slots => cards.map((card) => (isSure(card) ? card : null));
  return { ...error, draft: { columns: columns.map(sure), cells: sure(cells) } };
}

export function readBoard(written: string, given: ReadOptions = {}): Result<ReadBoard, BoardError> {
  if (written.length > MAX_BOARD_SIZE) return fail({ code: 'too-long', limit: MAX_BOARD_SIZE });
  if (written.trim() === '') return fail({ code: 'empty' });
  const text = plainCharacters(written);
  const lines = splitLines(text);
  const json = expandJson(text, lines);
  const sections = readSections(json ?? lines);
  const { home, error } = checkDeck(sections);
  const named = rulesNamedIn(text);
  const { game = named.game, cells = named.cells, layout } = { ...given, ...given.choice };
  const known = { ...sections, home, cellCount: game === 'eight-off' ? 8 : cells };
  // Laying out far more than a deck would only take time.
  const isOversized = known.table.length > 60 || known.table.some(({ cards }) => cards.length > 60);
  const placings = isOversized ? [] : LAYOUT_NAMES.flatMap((name) => place(name, known));
  const refuse = (cause: BoardError): Result<never, BoardError> =>
    fail(withDraft(cause, placings, known, { game, cells }));
  if (error) return refuse(error);
  const clash: BoardNote[] =
    named.game && named.game !== game ? [{ code: 'other-game', game: named.game }] : [];

  // A numbered deal proves its own layout.
  for (const placing of placings.filter(({ columns }) => isDealtShape(columns))) {
    const board = boardOf(placing, known, { game, cells });
    const deal = dealStartingWith(board.position, board.rules, dealNamedIn(text));
    if (deal !== null) return ok({ ...board, deal, notes: [...board.notes, ...clash] });
  }
  if (known.numbers[0]) return refuse({ code: 'bare-numbers', lines: known.numbers });
  const left = choose(known.headings ? placings.filter(({ isWeak }) => !isWeak) : placings, layout, game);
  const width = otherWidth(known);
  if (width && !left.some((one) => one.layout === layout || (!one.isGuess && isReachable(one.columns))))
    return fail({ code: 'column-count', columns: width });

  const readings = left.flatMap((placing) => {
    const { rules } = boardOf(placing, known, { game, cells });
    const counts =
      cells === undefined
        ? cellCounts(placing.slots ?? known.cells?.slots ?? [], rules, text, !!json)
        : [cells];
    return counts.map((count) => ({
      ...boardOf(placing, known, { game, cells: count === rules.cells ? cells : count }),
      choice: { layout: placing.layout, ...(counts.length > 1 && { cells: count }) },
    }));
  });
  const [[placing], [first, second]] = [left, readings];
  if (!placing || !first) return refuse(findFault(known));
  const { position, rules } = first;
  const [line = 1, cards] = [known.cells?.line, position.cells.length];
  if (cards > rules.cells) return fail({ code: 'too-many-in-cells', line, cards, cells: rules.cells });

  const turned = { ...position, columns: position.columns.map((column) => column.toReversed()) };
  const deal = isDealtShape(turned.columns) ? dealStartingWith(turned, rules) : null;
  const notes = [...first.notes, ...clash];
  if (deal !== null) notes.push({ code: 'upside-down', deal });
  const isPossible = placing.isLabelled || isReachable(position.columns, rules.game);
  if (!second && (placing.layout === layout || (isPossible && !placing.isGuess && !deal)))
    return ok({ position, rules, deal: null, notes });
  return fail({ code: 'ambiguous', readings, doubts: second ? [] : notes });
}
