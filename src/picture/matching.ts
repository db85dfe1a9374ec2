// Gives each card at most one slot, at the least cost in all, and tells how close each choice was.
import { munkres } from 'munkres';
import { sum, upTo } from './numbers.ts';

export interface Matching {
  /** By row: its column, or null if it is better left out. */
  readonly chosen: readonly (number | null)[];
  readonly cost: number;
  /** By row: the least that any matching costs more in which the row has another choice. */
  readonly margins: () => number[];
}

/** `costs` has a row for each slot. Leaving a row or a column out costs nothing, so only negative costs are taken. */
export function match(costs: readonly (readonly number[])[]): Matching {
  const size = Math.max(costs.length, costs[0]?.length ?? 0);
  const square = upTo(size).map((row) => upTo(size).map((column) => Math.min(0, costs[row]?.[column] ?? 0)));
  const columnOf = new Array<number>(size);
  for (const [row, column] of munkres(square)) columnOf[row] = column;
  const paid = square.map((row, at) => row[columnOf[at]!]!);

  // Any other matching is rows taking one another's columns in a ring, so a margin is the cheapest ring through its row.
  function margins(): number[] {
    const chain = square.map((row, at) =>
      columnOf.map((column, other) => (other === at ? Infinity : row[column]! - paid[at]!)),
    );
    for (let via = 0; via < size; via++) {
      const onward = chain[via]!;
      for (const from of chain)
        for (let to = 0; to < size; to++) from[to] = Math.min(from[to]!, from[via]! + onward[to]!);
    }
    return costs.map((_, row) => Math.min(chain[row]![row]!, -paid[row]!));
  }

  return {
    chosen: costs.map((_, row) => (paid[row]! < 0 ? columnOf[row]! : null)),
    cost: sum(paid),
    margins,
  };
}
