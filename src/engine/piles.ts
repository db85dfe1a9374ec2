export const COLUMNS = ['1', '2', '3', '4', '5', '6', '7', '8'] as const;

/** The eighth cell is `k`, as in fc-solve, because `h` is home. */
export const CELLS = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'k'] as const;

export const HOME = 'h';

export type Column = (typeof COLUMNS)[number];
export type Cell = (typeof CELLS)[number];
export type Pile = Column | Cell | typeof HOME;

const PILES = new Set<string>([...COLUMNS, ...CELLS, HOME]);

export const isColumn = (pile: Pile): pile is Column => pile.charCodeAt(0) <= 56;

export const isCell = (pile: Pile): pile is Cell => pile !== HOME && !isColumn(pile);

export const columnIndex = (column: Column): number => column.charCodeAt(0) - 49;

export const cellIndex = (cell: Cell): number => Math.min(cell.charCodeAt(0) - 97, 7);

export const isPile = (name: string): name is Pile => PILES.has(name);

export function parsePile(text: string): Pile | undefined {
  const name = text.trim().toLowerCase();
  return isPile(name) ? name : undefined;
}
