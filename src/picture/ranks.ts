// Reads ranks along a narrow upright band. It needs no clean patch of ink, so it also finds those that touch a card's
// edge or are half covered.
import { KING } from '../engine/cards.ts';
import type { Place } from './candidates.ts';
import { loadNetwork, runNetwork, softmax } from './network.ts';
import { upTo } from './numbers.ts';
import { cutOut, type Pixels } from './pixels.ts';
import saved from './weights/ranks.json' with { type: 'json' };

const NETWORK = loadNetwork(saved);

// The network's view, in its own pixels. It answers once for every STRIDE rows.
const RANK_HEIGHT = 14;
const WIDTH = 32;
const HEIGHT = 28;
const ABOVE_RANK = 6;
const STRIDE = 4;

export interface Sighting extends Place {
  /** The chance that a card's rank is here at all. */
  readonly presence: number;
  /** If so, the chance of each, from the ace. */
  readonly ranks: readonly number[];
}

/** What is seen at each step from `top` down to `bottom`, both being heights at which a rank might begin. */
export function scanBand(grey: Pixels, { x, top, size }: Place, bottom: number): Sighting[] {
  const unit = size / RANK_HEIGHT;
  const steps = Math.ceil((bottom - top) / (STRIDE * unit)) + 1;
  const rows = HEIGHT + STRIDE * (steps - 1);
  const box = {
    left: x - (WIDTH / 2) * unit,
    top: top - ABOVE_RANK * unit,
    width: WIDTH * unit,
    height: rows * unit,
  };
  const { data, channels } = runNetwork(NETWORK, cutOut(grey, box, WIDTH, rows));
  return upTo(steps).map((step) => {
    // Thirteen ranks, no rank, and how far below this step the rank begins.
    const scores = [...data.subarray(step * channels, (step + 1) * channels)];
    const offset = Math.max(-0.7, Math.min(0.7, scores.pop()!));
    return {
      x,
      top: top + (step + offset) * STRIDE * unit,
      size,
      presence: 1 - softmax(scores)[KING]!,
      ranks: softmax(scores.slice(0, KING)),
    };
  });
}

/** The sightings that are likely, and more so than any other that overlaps them. From the top down. */
export function peaksOf(sightings: readonly Sighting[]): Sighting[] {
  const strength = ({ presence, ranks }: Sighting): number => presence * (1 + Math.max(...ranks));
  const peaks: Sighting[] = [];
  for (const sighting of sightings
    .filter(({ presence }) => presence > 0.5)
    .sort((a, b) => strength(b) - strength(a))) {
    if (peaks.every(({ top, size }) => Math.abs(top - sighting.top) > 0.75 * size)) peaks.push(sighting);
  }
  return peaks.sort((a, b) => a.top - b.top);
}

export const likeliestRank = ({ ranks }: Sighting): number => ranks.indexOf(Math.max(...ranks));
