import type { Card } from '../../engine/cards.ts';
import type { Sections } from './sections.ts';

export interface Columns {
  readonly columns: Card[][];
  /** Empty columns that the text does not show, put at the right. */
  readonly added: number;
}

export const cardsOf = ({ cards }: Sections['table'][number]): Card[] => cards.map(({ card }) => card);

/** Numbered lines may skip the empty columns, and may count from 0. */
function byNumber(table: Sections['table']): Card[][] | undefined {
  const numbers = table.map(({ label }) => label?.number ?? NaN);
  const first = numbers.includes(0) ? 0 : 1;
  const isValid = new Set(numbers).size === numbers.length && numbers.every((number) => number < first + 8);
  if (!isValid) return undefined;
  return Array.from({ length: 8 }, (_, index) =>
    table.filter((_, line) => numbers[line] === first + index).flatMap(cardsOf),
  );
}

/** Reads each line as a column. A blank line is an empty column where there is room for one. */
export function readColumns(table: Sections['table']): Columns | undefined {
  const numbered = byNumber(table);
  if (numbered) return { columns: numbered, added: 0 };

  // In double-spaced text only the further blank lines count, and they count by twos.
  const spacing = table.length > 2 ? Math.min(...table.slice(1).map((line) => line.blanksBefore)) : 0;
  const withBlanks = table.flatMap((line) => [
    ...Array.from({ length: Math.max(line.blanksBefore - spacing, 0) / (spacing + 1) }, (): Card[] => []),
    cardsOf(line),
  ]);
  const filled = table.map(cardsOf).filter((cards) => cards.length > 0);
  const shown = [withBlanks, table.map(cardsOf), filled].find((columns) => columns.length <= 8);
  return (
    shown && { columns: Array.from({ length: 8 }, (_, index) => shown[index] ?? []), added: 8 - shown.length }
  );
}
