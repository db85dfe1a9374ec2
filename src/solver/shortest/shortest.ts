import { MAX_MOVEMENTS } from '../../engine/game.ts';
import type { Move } from '../../engine/moves.ts';
import type { Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { winBy } from '../finding.ts';
import { DEFAULT_EFFORT, DEFAULT_PROOF_BUDGET, MAX_BUDGET } from '../limits.ts';
import { toMoves } from '../line.ts';
import { clamp, type Solution, solve, type SolveOptions } from '../solve.ts';
import { Allowance, OutOfBudget } from './allowance.ts';
import { Proof } from './proof.ts';

export interface ShortestOptions extends Omit<SolveOptions, 'short'> {
  /** Every card movement of a win that is already known. The answer is that one unless another is shorter. */
  readonly known?: readonly Move[];
}

export interface ShortestSolution extends Solution {
  /** Proved: no win has fewer moves. It is 0 for a position that is lost. */
  readonly atLeast: number;
  /** Whether there is a win, and it has just that many. */
  readonly shortest: boolean;
}

/**
 * A beam finds a shorter win far sooner than the proof does, and saves it the dearest round. Each of these runs once
 * the proof has taken so many positions that the beam adds little to its time.
 */
const beamsFor = (effort: number): { after: number; effort: number }[] => [
  { after: 2000, effort },
  ...[
    { after: 60_000, effort: 1000 },
    { after: 1_500_000, effort: 5000 },
  ].filter((wider) => wider.effort > effort),
];

/**
 * Looks for the shortest win there is, and says how much it has proved:
 *
 *   findShortest(FREECELL, dealPosition(617, FREECELL)); // { moveCount, atLeast, shortest, moves, ... }
 *
 * `budget` holds for the verdict, and again for the proof; each has its own default. The same arguments always give
 * the same answer, unless `shouldStop` steps in.
 */
export function findShortest(
  rules: Rules,
  position: Position,
  options: ShortestOptions = {},
): ShortestSolution {
  const { known, budget, effort = DEFAULT_EFFORT, shouldStop = () => false } = options;
  const first = known
    ? { ...winBy(rules, position, [...known]), positions: 0 }
    : solve(rules, position, { budget, shouldStop });
  if (first.verdict === 'unwinnable') return { ...first, atLeast: 0, shortest: false };

  let best: Omit<Solution, 'positions'> = first;
  let { positions } = first;
  const toBeat = (): number => (best.verdict === 'winnable' ? best.moveCount : MAX_MOVEMENTS);
  const beams = first.verdict === 'winnable' ? beamsFor(effort) : [];
  const runBeam = (width: number): void => {
    const found = solve(rules, position, { budget, shouldStop, short: true, effort: width });
    positions += found.positions;
    if (found.verdict === 'winnable' && found.moveCount < toBeat()) best = found;
  };

  const allowance = new Allowance(clamp(budget ?? DEFAULT_PROOF_BUDGET, MAX_BUDGET), shouldStop);
  const proof = new Proof(rules, position, allowance);
  let atLeast = 0;
  try {
    while (atLeast < toBeat()) {
      if (beams[0] && allowance.spent >= beams[0].after) {
        runBeam(beams.shift()!.effort);
        continue;
      }
      const line = proof.winIn(atLeast);
      if (line) best = winBy(rules, position, toMoves(rules, position, line));
      else atLeast++;
      if (line && best.moveCount !== atLeast) throw new Error('The engine counts a shortest win differently');
    }
  } catch (error) {
    if (!(error instanceof OutOfBudget)) throw error;
    // The last round may have made beams due. The first always runs, so the win is no longer than that of `short`.
    for (const beam of beams) {
      if (atLeast < toBeat() && (beam.effort === effort || allowance.spent >= beam.after))
        runBeam(beam.effort);
    }
  }
  if (atLeast > toBeat()) throw new Error('A win is shorter than its proved bound');
  const shortest = best.verdict === 'winnable' && best.moveCount === atLeast;
  return { ...best, positions: positions + allowance.spent, atLeast, shortest };
}
