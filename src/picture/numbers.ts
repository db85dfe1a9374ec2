export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** The value that this share of the others lie below. There must be one. */
export const quantile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))]!;

export const median = (values: readonly number[]): number => quantile(values, 0.5);

/** The first item with the highest score. */
export function bestOf<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item | undefined {
  const scores = items.map(scoreOf);
  return items[scores.indexOf(scores.reduce((best, score) => Math.max(best, score), -Infinity))];
}

/** How many times the smaller goes into the larger. */
export const ratio = (a: number, b: number): number => Math.max(a / b, b / a);

export const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
