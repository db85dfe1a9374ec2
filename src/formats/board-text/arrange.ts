import { type Card, rankOf } from '../../engine/cards.ts';
import { fail, ok, type Result } from '../../engine/result.ts';
import { cardsOf, readColumns } from './columns.ts';
import type { BoardError, BoardNote, Layout } from './report.ts';
import { readRows } from './rows.ts';
import type { Sections } from './sections.ts';
import { isDealtShape } from './write.ts';

/** Seven dealt cards, the last a king, and a run down to the ace. */
const TALLEST_COLUMN = 19;

export interface Arrangement {
  readonly layout: Layout;
  readonly columns: readonly (readonly Card[])[];
  readonly notes: readonly BoardNote[];
}

/** A whole deal as one list of cards, in the order of dealing or column after column. */
function dealOut(cards: readonly Card[], layout: Layout): Arrangement {
  const rest = [...cards];
  const columns = Array.from({ length: 8 }, (_, column) => {
    const inRows = cards.filter((_, index) => index % 8 === column);
    return layout === 'rows' ? inRows : rest.splice(0, inRows.length);
  });
  return { layout, columns, notes: [{ code: 'list', layout }] };
}

const arranged = (layout: Layout, columns: Arrangement['columns'], ...notes: BoardNote[]): Arrangement => ({
  layout,
  columns,
  notes: [{ code: 'layout', layout }, ...notes],
});

/** How many cards lie on one a rank higher. Play builds runs down the columns, not across them. */
const countSteps = ({ columns }: Arrangement): number =>
  columns.flatMap((cards) =>
    cards.filter((card, index) => rankOf(cards[index - 1] ?? -9) === rankOf(card) + 1),
  ).length;

/** The ways in which the lines make eight columns, the likeliest first. There are two only if the text leaves it open. */
export function arrange(
  { table, headings }: Sections,
  isWholeDeal: boolean,
): Result<Arrangement[], BoardError> {
  const filled = table.filter(({ cards }) => cards.length > 0);
  const lengths = filled.map(({ cards }) => cards.length);
  const list = filled.flatMap(cardsOf);
  if (isDealtShape(filled.map(cardsOf))) {
    return ok([
      arranged(
        'columns',
        (filled.length === table.length && readColumns(table)?.columns) || filled.map(cardsOf),
      ),
    ]);
  }
  const saysColumns = table.length > 0 && table.every(({ label }) => label?.layout === 'columns');
  if (
    isWholeDeal &&
    filled.length !== 8 &&
    lengths[0] !== 8 &&
    !headings &&
    !(saysColumns && filled.length > 1)
  ) {
    return ok([dealOut(list, 'rows'), dealOut(list, 'columns')]);
  }

  const rows = readRows(filled, headings);
  // fc-solve's transposer keeps the colons on its rows, so this shape outranks the labels.
  if (/^8888884?$/.test(lengths.join('')) && table.length < 8) {
    return ok([arranged('rows', rows.ok ? rows.value.columns : dealOut(list, 'rows').columns)]);
  }

  const saysRows = table.some(({ label }) => label?.layout === 'rows');
  const asColumns = saysRows ? undefined : readColumns(table);
  const readings: Arrangement[] = [];
  if (asColumns && Math.max(...lengths) <= TALLEST_COLUMN) {
    const { columns, added: count } = asColumns;
    readings.push(
      arranged('columns', columns, ...(count > 0 ? [{ code: 'empty-columns-added' as const, count }] : [])),
    );
    if (saysColumns || (count === 0 && filled.length < table.length && !headings)) return ok(readings);
  }
  if (rows.ok && filled.length <= TALLEST_COLUMN && (filled.length <= 8 || lengths[0] !== 1 || !!headings)) {
    const { columns, hasGaps, isMarked } = rows.value;
    const reading = arranged(
      'rows',
      columns,
      ...(hasGaps || isMarked ? [] : [{ code: 'short-rows' as const }]),
    );
    if (hasGaps || headings || saysRows) return ok([reading]);
    readings.push(reading);
  }
  // Lines that are out of step with each other may be rows whose spacing was lost: never take those for columns.
  const looksLikeRows =
    headings || saysRows || (filled.length !== 8 && filled.some(hasWideGap)) || !asColumns;
  if (!rows.ok && looksLikeRows && (lengths[0] ?? 0) >= Math.max(...lengths) && (lengths[0] ?? 0) <= 8) {
    return fail({ code: 'unclear-row', line: rows.error.number, text: rows.error.text.trim() });
  }
  if (readings.length === 0) return fail({ code: 'unclear-layout', lines: filled.length });
  return ok(readings.sort((a, b) => countSteps(b) - countSteps(a)));
}

/** Some cards are further apart than others by the width of a card. */
function hasWideGap({ cards }: Sections['table'][number]): boolean {
  const gaps = cards.slice(1).map(({ start }, index) => start - (cards[index]?.end ?? 0));
  return Math.max(...gaps) - Math.min(...gaps) >= 2;
}
