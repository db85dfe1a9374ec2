// Measures cards from their ranks outwards, by where the paper ends.
import type { Place } from './candidates.ts';
import { bestOf, median, quantile, upTo } from './numbers.ts';
import { greyAt, type Pixels } from './pixels.ts';
import type { Stack } from './stacks.ts';

/** How far a card reaches to the left of its rank's middle, and its whole width. */
export interface Edges {
  readonly inset: number;
  readonly width: number;
}

/** The grey of the paper that a rank is printed on. */
export function paperAt(grey: Pixels, { x, top, size }: Place): number {
  const around = upTo(144).map((at) =>
    greyAt(grey, x + size * ((at % 12) / 11 - 0.5), top + size * (Math.floor(at / 12) / 10 - 0.05)),
  );
  return quantile(around, 0.85);
}

/** The edges of the cards with these ranks, which stand in one line. An edge is an upright line that has no paper. */
export function edgesAt(grey: Pixels, ranks: readonly Place[], furthest: number): Edges {
  const { x, size } = ranks[0]!;
  const probes = ranks.flatMap((rank) => {
    const level = 0.86 * paperAt(grey, rank);
    return upTo(14).map((at) => ({ y: rank.top + size * (at / 10 - 0.12), level }));
  });
  const reach = (direction: number): number => {
    let distance = 0.4 * size;
    const hasPaper = (): boolean =>
      probes.filter(({ y, level }) => greyAt(grey, x + direction * distance, y) > level).length >
      0.05 * probes.length;
    while (distance < furthest && hasPaper()) distance++;
    return distance;
  };
  const inset = reach(-1);
  return { inset, width: inset + reach(1) };
}

/** The edges that most cards have. Where the paper has no visible end, the distance between the columns gives them. */
export function usualEdges(grey: Pixels, stacks: readonly Stack[]): Edges {
  const size = median(stacks.flatMap(({ peaks }) => peaks.map((peak) => peak.size)));
  const tallStacks = stacks.filter(({ peaks }) => peaks.length >= 3);
  const levelWith = ({ top }: Place): Stack[] =>
    tallStacks.filter(({ peaks }) => peaks.some((peak) => Math.abs(peak.top - top) < 0.4 * size));
  const row =
    bestOf(
      tallStacks.flatMap(({ peaks }) => peaks.map(levelWith)),
      ({ length }) => length,
    ) ?? [];
  const tall = row.map(({ x }) => x).sort((a, b) => a - b);
  const gaps = tall
    .slice(1)
    .map((x, at) => x - tall[at]!)
    .filter((gap) => gap > 1.5 * size);
  const widest = Math.min(quantile([...gaps, Infinity], 0.3), 14 * size);
  const measured = stacks.flatMap(({ peaks }) =>
    new Array<Edges>(peaks.length).fill(edgesAt(grey, peaks, widest)),
  );
  const [inset, width] = [
    median(measured.map((edges) => edges.inset)),
    median(measured.map((edges) => edges.width)),
  ];
  if (width < 1.05 * widest) return { inset, width };
  return { inset: inset < widest / 2 ? inset : 0.7 * size, width: 0.95 * widest };
}

/**
 * How plainly a card begins just above this place, in levels of grey: the card's margin is a row that is light all the
 * way across, and its edge is one that is darker all the way. A figure within a card has neither above it.
 */
export function topEdgeAt(grey: Pixels, { x, top, size }: Place, { inset, width }: Edges): number {
  const reach = Math.max(0.8 * size, 0.17 * width);
  const rows = upTo(Math.ceil(reach + 0.15 * size)).map((row) =>
    upTo(16)
      .map((at) => greyAt(grey, x - inset + width * (0.14 + 0.048 * at), top - reach + row))
      .sort((a, b) => a - b),
  );
  return Math.max(...rows.map((row) => row[2]!)) - Math.min(...rows.map((row) => row[13]!));
}
