// Groups candidates that stand one above another, and reads the ranks along each such line.
import type { Candidate } from './candidates.ts';
import { median, ratio, sum } from './numbers.ts';
import type { Pixels } from './pixels.ts';
import { likeliestRank, peaksOf, scanBand, type Sighting } from './ranks.ts';

/** The furthest that one card of a column lies below the last, in heights of a rank. */
const WIDEST_STEP = 5;

/** Eight columns with an index in both corners, and some cells and foundations. */
const MOST_STACKS = 24;

/** No column is longer, in heights of a rank. It bounds the time for a long list of numbers. */
const LONGEST = 70;

/** An upright line on which ranks of one size may stand, with the tops of the first and the last. */
export interface Line {
  readonly x: number;
  readonly size: number;
  readonly top: number;
  readonly bottom: number;
}

export interface Stack {
  readonly x: number;
  readonly size: number;
  /** All that was seen along the line, likely or not. */
  readonly sightings: readonly Sighting[];
  readonly peaks: readonly Sighting[];
}

/** Reads along a line, and on past either end for as long as there are ranks. */
export function readStack(grey: Pixels, { x, size, top, bottom }: Line): Stack {
  const reach = WIDEST_STEP * size;
  let [from, to] = [top - reach, Math.min(bottom + reach, top + LONGEST * size)];
  const sightings = scanBand(grey, { x, size, top: from }, to);
  for (;;) {
    const peaks = peaksOf(sightings);
    const [first = Infinity, last = -Infinity] = [peaks[0]?.top, peaks.at(-1)?.top];
    if (to - from > LONGEST * size) return { x, size, sightings, peaks };
    if (last + reach > to + size)
      sightings.push(...scanBand(grey, { x, size, top: to }, (to = last + reach)));
    else if (first - reach < from - size) {
      sightings.push(...scanBand(grey, { x, size, top: first - reach }, from));
      from = first - reach;
    } else return { x, size, sightings, peaks };
  }
}

/** The lines that the likely candidates fall into, those with most candidates first. */
function linesOf(candidates: readonly Candidate[]): (Line & { readonly weight: number })[] {
  const groups: Candidate[][] = [];
  for (const candidate of candidates.filter(({ chance }) => chance > 0.5)) {
    const group = groups.find((members) => {
      const { x, top, size } = members.at(-1)!;
      const isNear = Math.abs(x - candidate.x) < 0.5 * size && candidate.top - top < 2 * WIDEST_STEP * size;
      return isNear && ratio(size, candidate.size) < 1.4;
    });
    if (group) group.push(candidate);
    else groups.push([candidate]);
  }
  return groups
    .map((group) => ({
      x: median(group.map(({ x }) => x)),
      size: median(group.map(({ size }) => size)),
      top: group[0]!.top,
      bottom: group.at(-1)!.top,
      weight: sum(group.map(({ chance }) => chance)),
    }))
    .sort((a, b) => b.weight - a.weight);
}

/** Whether `stack` repeats the ranks of `other` from the right, as a second index on the same cards does. */
function repeats(stack: Stack, other: Stack): boolean {
  if (stack.x <= other.x || stack.x - other.x > 10 * stack.size) return false;
  const same = stack.peaks.filter((peak) =>
    other.peaks.some(
      (twin) =>
        Math.abs(twin.top - peak.top) < 0.4 * peak.size && likeliestRank(twin) === likeliestRank(peak),
    ),
  );
  return same.length >= 2 && same.length > 0.7 * stack.peaks.length;
}

/** Sets of stacks that might be one table: of about one size, and side by side. The likeliest comes first. */
export function* stackGroups(grey: Pixels, candidates: readonly Candidate[]): Generator<Stack[]> {
  let lines = linesOf(candidates);
  while (lines.length > 0) {
    const groups = lines.slice(0, 40).map((seed) =>
      lines
        .filter(({ x, size, top, bottom }) => {
          const isLevel =
            top < seed.bottom + 2 * seed.size && bottom > seed.top - 2 * WIDEST_STEP * seed.size;
          return isLevel && ratio(size, seed.size) < 1.6 && Math.abs(x - seed.x) < 90 * seed.size;
        })
        .slice(0, MOST_STACKS),
    );
    const weights = groups.map((group) => sum(group.slice(0, 8).map(({ weight }) => weight)));
    const group = groups[weights.indexOf(Math.max(...weights))]!;
    lines = lines.filter((line) => !group.includes(line));
    const stacks: Stack[] = [];
    for (const line of group) {
      const isRead = ({ x, size, sightings }: Stack): boolean =>
        Math.abs(x - line.x) < size && sightings.some(({ top }) => Math.abs(top - line.top) < size);
      if (stacks.some(isRead)) continue;
      const stack = readStack(grey, line);
      if (stack.peaks.length > 0) stacks.push(stack);
    }
    yield stacks.filter((stack) => !stacks.some((other) => repeats(stack, other)));
  }
}
