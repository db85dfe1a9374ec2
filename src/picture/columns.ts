// From stacks of ranks to the eight columns, and the place of each card in them.
import { type Edges, topEdgeAt, usualEdges } from './card-edges.ts';
import { fitGrids, type Grid, SLACK } from './grid.ts';
import { bestOf, median, quantile, sum, upTo } from './numbers.ts';
import { greyAt, type Pixels } from './pixels.ts';
import type { Sighting } from './ranks.ts';
import { readStack, type Stack } from './stacks.ts';

export interface Tableau extends Grid {
  /** The top of the first row's ranks, and the usual height of a rank. */
  readonly top: number;
  readonly size: number;
  readonly edges: Edges;
  /** Each column's cards, buried first. Some are only places where a card may be: see their `presence`. */
  readonly columns: readonly (readonly Sighting[])[];
  /** False if an empty column might as well be at the other side. */
  readonly isPlaced: boolean;
}

/** With this much presence, a card is taken to cover the one before it. */
export const LIKELY = 0.4;

/** The presence of a place that has a card's edge above it, but no rank that can be read. */
const BARELY = 0.05;

/** Cards that overlap one another. */
interface Fan {
  readonly stack: Stack;
  readonly cards: Sighting[];
}

/** A card is taller than this many widths, so the next one that far down does not overlap it. */
const APART = 1.15;

/** Whether a card begins above a sighting, as it does above most in this picture. */
type EdgeTest = (sighting: Sighting) => boolean;

function edgeTestFor(grey: Pixels, stacks: readonly Stack[], edges: Edges): EdgeTest {
  const plain = stacks.flatMap(({ peaks }) => peaks.filter(({ presence }) => presence > 0.9));
  const usual = quantile([0, ...plain.map((peak) => topEdgeAt(grey, peak, edges))], 0.4);
  // A deck with no outline still has a clear margin.
  const least = usual < 12 ? -12 : Math.min(0.2 * usual, 12);
  return (sighting) => topEdgeAt(grey, sighting, edges) > least;
}

function fansOf(stack: Stack, { width }: Edges, hasEdge: EdgeTest): Fan[] {
  const fans: Fan[] = [];
  for (const peak of stack.peaks) {
    const cards = fans.at(-1)?.cards;
    if (cards && peak.top - cards.at(-1)!.top < APART * width) cards.push(peak);
    else fans.push({ stack, cards: [peak] });
  }
  return fans
    .map(({ cards }) => ({ stack, cards: cards.filter(hasEdge) }))
    .filter(({ cards }) => cards.length > 0);
}

const stepsOf = (cards: readonly Sighting[]): number[] =>
  cards.slice(1).map(({ top }, at) => top - cards[at]!.top);

/** The likeliest sighting at about this height, placed exactly there. */
function sightingAt({ sightings, size }: Stack, top: number): Sighting[] {
  const best = bestOf(
    sightings.filter((seen) => Math.abs(seen.top - top) < 0.3 * size),
    ({ presence }) => presence,
  );
  return best ? [{ ...best, top }] : [];
}

/** A column's cards, with those that its even spacing calls for but that were not clearly seen. */
function fillColumn(
  stack: Stack,
  seen: readonly Sighting[],
  top: number,
  usualStep: number,
  hasEdge: EdgeTest,
): Sighting[] {
  const expectedAt = (height: number): Sighting[] =>
    sightingAt(stack, height).map((card) => ({
      ...card,
      presence: hasEdge(card) ? Math.max(card.presence, BARELY) : 0.45 * card.presence,
    }));
  if (seen.length === 0) return expectedAt(top);
  const step = seen.length >= 4 ? median(stepsOf(seen)) : usualStep;
  const cards: Sighting[] = [];
  for (const card of seen) {
    const previous = cards.at(-1)?.top ?? top - step;
    const steps = (card.top - previous) / step;
    const count = Math.round(steps);
    const isEven = Math.abs(steps - count) < 0.2 || (seen.length < 4 && count === 1);
    for (let missing = 1; isEven && missing < count; missing++) {
      const between = expectedAt(previous + (missing * (card.top - previous)) / count);
      for (const hidden of between) {
        // A column cannot begin in mid-air, whatever covers its first cards.
        const least = card === seen[0] ? 0.95 : hidden.presence < BARELY ? 0 : 0.5;
        cards.push({ ...hidden, presence: Math.max(hidden.presence, least) });
      }
    }
    // A court's picture on the last card can look like a rank, but is seldom one step down.
    const isOdd = card === seen.at(-1) && seen.length > 1 && !(isEven && count === 1);
    cards.push(isOdd ? { ...card, presence: Math.min(card.presence, 0.5) } : card);
  }
  for (;;) {
    const [next] = expectedAt(cards.at(-1)!.top + step);
    if (next) cards.push(next);
    if (!next || next.presence < LIKELY) return cards;
  }
}

/** How plainly the outline of an empty column shows here: the weaker of its two sides, in levels of grey. */
function outlineAt(grey: Pixels, x: number, top: number, { inset, width }: Edges): number {
  const contrastAt = (edge: number): number =>
    Math.max(
      ...upTo(Math.ceil(0.12 * width)).map((shift) => {
        const at = edge - 0.06 * width + shift;
        const rows = upTo(9).map((row) => top + width * (0.15 + row / 12));
        return Math.abs(median(rows.map((y) => greyAt(grey, at - 1, y) - greyAt(grey, at + 1, y))));
      }),
    );
  return Math.min(contrastAt(x - inset), contrastAt(x - inset + width));
}

/** Of grids that hold the same cards, the one whose empty columns are drawn, or else the one nearest the middle. */
function chooseGrid(
  grey: Pixels,
  grids: readonly Grid[],
  top: number,
  edges: Edges,
): [Grid, isSure: boolean] | [] {
  const scored = grids
    .filter(({ xs }) => xs[0]! > 0 && xs[7]! < grey.width)
    .map((grid) => {
      const { xs, pitch } = grid;
      const offCentre = Math.abs((xs[0]! + xs[7]! + edges.width - grey.width) / 2 - edges.inset) / pitch;
      const outlines = xs.filter((x) => outlineAt(grey, x, top, edges) > 4).length;
      return { grid, score: outlines + (offCentre < 0.2 ? 1 : 0) - 0.01 * offCentre };
    })
    .sort((a, b) => b.score - a.score);
  const [best, next] = scored;
  return best ? [best.grid, !next || best.score - next.score > 0.5] : [];
}

/** Undefined if the stacks make no table of eight columns. */
export function findTableau(grey: Pixels, stacks: readonly Stack[]): Tableau | undefined {
  if (stacks.length < 2) return undefined;
  const edges = usualEdges(grey, stacks);
  const hasEdge = edgeTestFor(grey, stacks, edges);
  const fans = stacks.flatMap((stack) => fansOf(stack, edges, hasEdge));
  if (fans.length === 0) return undefined;
  const size = median(fans.flatMap(({ cards }) => cards.map((card) => card.size)));
  const levelWith = ({ cards: [first] }: Fan): Fan[] =>
    fans.filter(({ cards }) => Math.abs(cards[0]!.top - first!.top) < 0.6 * size);
  // Cells and foundations are level too, but lie singly.
  const level = bestOf(fans.map(levelWith), (row) => sum(row.map(({ cards }) => cards.length - 0.7)))!;
  const top = median(level.map(({ cards }) => cards[0]!.top));
  const startsColumn = ({ cards: [first] }: Fan): boolean =>
    first!.top > top - 0.6 * size && first!.top < top + edges.width;
  const piles = fans.filter(startsColumn).map(({ stack, cards }) => ({ x: stack.x, cards: cards.length }));
  const [grid, isPlaced = false] = chooseGrid(grey, fitGrids(piles, edges.width), top, edges);
  if (!grid) return undefined;
  const isBeside = ({ x }: { x: number }): boolean =>
    x < grid.xs[0]! - grid.pitch / 2 || x > grid.xs[7]! + grid.pitch / 2;
  if (piles.some((pile) => pile.cards >= 4 && isBeside(pile))) return undefined;

  const steps = level.filter(({ cards }) => cards.length > 1).map(({ cards }) => median(stepsOf(cards)));
  const usualStep = steps.length > 0 ? median(steps) : 1.6 * size;
  const columns = grid.xs.map((x) => {
    const inLine = fans.filter(
      (fan) => startsColumn(fan) && Math.abs(fan.stack.x - x) < Math.min(SLACK * grid.pitch, 0.35 * size),
    );
    const stack =
      bestOf(inLine, ({ cards }) => cards.length)?.stack ?? readStack(grey, { x, size, top, bottom: top });
    const below = { ...stack, peaks: stack.peaks.filter((peak) => peak.top > top - 0.6 * size) };
    return fillColumn(
      stack,
      fansOf(below, edges, hasEdge).find(startsColumn)?.cards ?? [],
      top,
      usualStep,
      hasEdge,
    );
  });
  return { xs: grid.xs, pitch: grid.pitch, top, size, edges, columns, isPlaced };
}
