import type { GameName } from '../../engine/rules.ts';
import { slotsOf } from './cells.ts';
import type { Sections } from './sections.ts';

type TableLine = Sections['table'][number];

/** Cards written one to a line, in blocks that a blank line or a label parts, make one line a block. */
export function joinBlocks(sections: Sections): Sections {
  const { table } = sections;
  if (table.length <= 9 || table.some(({ cards }) => cards.length > 1)) return sections;
  const blocks: TableLine[] = [];
  for (const [index, line] of table.entries()) {
    const block = blocks.at(-1);
    const isNext = line.number === (table[index - 1]?.number ?? 0) + 1 && line.cards.length > 0;
    if (block && isNext) blocks[blocks.length - 1] = { ...block, cards: [...block.cards, ...line.cards] };
    else blocks.push({ ...line, blanksBefore: 0 });
  }
  return blocks.length > 1 && blocks.length <= 8 ? { ...sections, table: blocks } : sections;
}

/** Which line, if any, holds the cells without saying so: a ninth beside eight columns, or Eight Off's last four. */
function findCellsLine(table: Sections['table'], game?: GameName): TableLine | undefined {
  const shape = table.map(({ cards }) => cards.length).join('');
  if (shape === '4888888' || shape === '466666666') return table[0];
  if (shape === '666666664' || (shape === '8888884' && game === 'eight-off')) return table.at(-1);

  const [first, second] = table;
  const standsApart = !first?.label && (second?.label || (second?.blanksBefore && !table[2]?.blanksBefore));
  return table.length === 9 && standsApart && first && first.tokens.length <= 8 ? first : undefined;
}

/** Eight Off as one list ends with the four cards that are dealt to the cells. */
function takeEndOfList(sections: Sections): Sections | undefined {
  const [list, ...others] = sections.table;
  if (others.length > 0 || list?.cards.length !== 52) return undefined;
  return {
    ...sections,
    table: [{ ...list, cards: list.cards.slice(0, 48) }],
    cells: { line: list.number, slots: slotsOf(list.cards.slice(48)) },
  };
}

/** The sections with an unlabelled line of cells moved out of the table, if there is one. */
export function takeCellsLine(sections: Sections, game?: GameName): Sections | undefined {
  const line = sections.cells?.slots.length ? undefined : findCellsLine(sections.table, game);
  if (!line) return game === 'eight-off' ? takeEndOfList(sections) : undefined;
  return {
    ...sections,
    table: sections.table.filter((other) => other !== line),
    cells: { line: line.number, slots: slotsOf(line.tokens) },
  };
}
