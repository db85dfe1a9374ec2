import { makeCard, rankOf } from '../../engine/cards.ts';
import { parseDealNumber } from '../../engine/deals.ts';
import type { Position } from '../../engine/position.ts';
import { recogniseDeal } from '../../engine/recognise.ts';
import { fail, ok, type Result } from '../../engine/result.ts';
import { parseRules, type Rules, type RulesError } from '../../engine/rules.ts';
import { arrange, type Arrangement } from './arrange.ts';
import { chooseSpelling } from './choose-spelling.ts';
import { checkDeck } from './deck-check.ts';
import { splitLines } from './lines.ts';
import { joinBlocks, takeCellsLine } from './regroup.ts';
import type { BoardError, BoardNote, Layout } from './report.ts';
import { readSections, type Sections } from './sections.ts';
import { chooseSetting, type Chosen } from './setting.ts';
import type { Spelling } from './spelling.ts';
import { isDealtShape } from './write.ts';

/** In characters of text, or bytes of a file. A board needs under 300. */
export const MAX_BOARD_SIZE = 12_000;

export interface ReadOptions extends Chosen {
  /** Decides when the text makes a position either way. */
  readonly layout?: Layout;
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
  foundations: number[],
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
  const upsideDown = recogniseDeal(
    { ...position, columns: columns.map((cards) => cards.toReversed()) },
    rules,
  );
  if (upsideDown !== null) return [{ code: 'upside-down', deal: upsideDown }];
  const mirrored = recogniseDeal({ ...position, columns: columns.toReversed() }, rules);
  if (mirrored !== null) return [{ code: 'mirrored', deal: mirrored }];
  return isDealtShape(columns) && rules.game !== 'eight-off' ? [] : [{ code: 'not-as-dealt' }];
}

/** Reads a board as people type, copy and save it. docs/pasting-boards.md lists the forms. */
export function readBoard(text: string, options: ReadOptions = {}): Result<ReadBoard, BoardError> {
  if (text.length > MAX_BOARD_SIZE) return fail({ code: 'too-long', limit: MAX_BOARD_SIZE });
  if (text.trim() === '') return fail({ code: 'empty' });
  const lines = splitLines(text);
  const spelling = chooseSpelling(lines);
  const written = readSections(lines, spelling);
  if (!written.ok) return written;
  const foundations = checkDeck(written.value);
  if (!foundations.ok) return foundations;

  const notes = textNotes(written.value, spelling, foundations.value);
  const joined = joinBlocks(written.value);
  const withCells = takeCellsLine(joined, options.game);
  if (withCells?.cells) notes.push({ code: 'cells-inferred', line: withCells.cells.line });
  const sections = withCells ?? joined;
  const inColumns = sections.table.flatMap(({ cards }) => cards).length;
  const isWholeDeal = inColumns === 52 || (inColumns === 48 && foundations.value.every((rank) => rank === 0));
  const arrangements = arrange(sections, isWholeDeal);
  if (!arrangements.ok) return arrangements;

  const boards: (ReadBoard & Pick<Arrangement, 'layout'>)[] = [];
  for (const { layout, columns, notes: layoutNotes } of arrangements.value) {
    const setting = chooseSetting(columns, sections.cells, options);
    if (!setting.ok) return setting;
    const { rules, cells } = setting.value;
    const position = { columns, cells, foundations: foundations.value };
    const deal = recogniseDeal(position, rules, dealsNamedIn(text));
    boards.push({ layout, position, rules, deal, notes: [...layoutNotes, ...notes, ...setting.value.notes] });
  }
  const known = boards.find(({ deal }) => deal !== null);
  const best = known ?? boards.find(({ layout }) => layout === options.layout) ?? boards[0]!;
  const other = known ? undefined : boards.find((board) => board !== best);
  const doubt: BoardNote[] = other
    ? [{ code: 'could-be', layout: other.layout === 'rows' ? 'rows' : 'columns' }]
    : [];
  const { position, rules, deal } = best;
  return ok({ position, rules, deal, notes: [...best.notes, ...doubt, ...shapeNotes(best)] });
}
