// How promising a position or a step is for a short win; lower is better. Like a score, it only orders a search.
// tests/bench/solver/train.ts learns the weights. They are whole numbers, so every machine finds the same line.
import learned from './estimate.json' with { type: 'json' };
import { describeBoard, describeStep, features as found } from './features.ts';

/** A feature has a weight of its own, and one towards each of seven hidden units. */
export const ROW = 8;
/** The whole number that stands for a weight of 1. */
export const SCALE = 128;

const features = found;
/** Two weights to a number, so that one addition serves both. */
const boardWeights = Int32Array.from(
  { length: learned.board.length / 2 },
  (_, at) => learned.board[2 * at]! + (learned.board[2 * at + 1]! << 16),
);
const unitWeights = Int16Array.from(learned.units);
const stepWeights = Int16Array.from(learned.steps);
const headWeight = learned.head;

const lowHalf = (sums: number): number => (sums << 16) >> 16;
const highHalf = (sums: number): number => (sums + 0x8000) >> 16;
const fire = (sum: number, unit: number): number => Math.imul(sum & ~(sum >> 31), unitWeights[unit]!);
const fireBoth = (sums: number, unit: number): number =>
  fire(lowHalf(sums), unit) + fire(highHalf(sums), unit + 1);

/** Call `findHeads` first, and pass on its count. */
export function estimateBoard(heads: number): number {
  let first = 0;
  let second = 0;
  let third = 0;
  let fourth = 0;
  for (let at = describeBoard() - 1; at >= 0; at--) {
    const row = features[at]! << 2;
    first = (first + boardWeights[row]!) | 0;
    second = (second + boardWeights[row + 1]!) | 0;
    third = (third + boardWeights[row + 2]!) | 0;
    fourth = (fourth + boardWeights[row + 3]!) | 0;
  }
  const hidden = fire(highHalf(first), 1) + fireBoth(second, 2) + fireBoth(third, 4) + fireBoth(fourth, 6);
  return lowHalf(first) + heads * headWeight + (hidden >> 7);
}

/** What a listed step adds to its position's estimate, at a fraction of the cost of playing it. */
export function estimateStep(step: number): number {
  let sum = 0;
  for (let at = describeStep(step) - 1; at >= 0; at--) sum += stepWeights[features[at]!]!;
  return sum;
}
