// Fits eight evenly spaced columns to the places where cards were seen.
import { sum, upTo } from './numbers.ts';

export interface Pile {
  readonly x: number;
  readonly cards: number;
}

export interface Grid {
  readonly xs: readonly number[];
  readonly pitch: number;
}

/** How far a pile may stand from its column, as a share of the pitch. */
export const SLACK = 0.13;

/** A wider gap in the middle is rare, and must explain more cards than this. */
const COST_OF_GAP = 2.5;

/** The grids that hold the most cards. There are several when a column at the edge is empty. */
export function fitGrids(piles: readonly Pile[], cardWidth: number): Grid[] {
  const spans = piles.flatMap((a) => piles.filter((b) => b.x > a.x).map((b) => b.x - a.x));
  const pitches = [...spans.flatMap((span) => upTo(7).map((steps) => span / (steps + 1)))].filter(
    (pitch) => pitch > 0.95 * cardWidth && pitch < 2 * cardWidth,
  );
  const fits = [...new Set(pitches.map(Math.round))].flatMap((rounded) => {
    const pitch = pitches.findLast((exact) => Math.round(exact) === rounded)!;
    return piles.flatMap((anchor) =>
      upTo(8).flatMap((index) => {
        const gaps = index < 4 ? piles.map(({ x }) => (x - anchor.x) % pitch) : [];
        return [0, ...gaps.filter((gap) => gap > SLACK * pitch && gap < (1 - SLACK) * pitch)].map((gap) => {
          const xs = upTo(8).map((column) => anchor.x + (column - index) * pitch + (column >= 4 ? gap : 0));
          const held = piles.map(({ x, cards }) => {
            const away = Math.min(...xs.map((column) => Math.abs(column - x))) / (SLACK * pitch);
            return away < 1 ? cards - 0.3 * away ** 2 : 0;
          });
          // Of two pitches that fit, the smaller is right: the larger would leave room for a column between two.
          return { xs, pitch, score: sum(held) - (gap > 0 ? COST_OF_GAP : 0) - (0.1 * pitch) / cardWidth };
        });
      }),
    );
  });
  fits.sort((a, b) => b.score - a.score);
  const grids: Grid[] = [];
  for (const fit of fits.filter(
    ({ score, pitch }) => score > fits[0]!.score - 1.2 && Math.abs(pitch / fits[0]!.pitch - 1) < 0.03,
  )) {
    if (grids.every(({ xs, pitch }) => Math.abs(xs[0]! - fit.xs[0]!) > pitch / 2)) grids.push(fit);
  }
  return grids;
}
