// A short best-first search that is quick to find a win. Steps are queued on a guess at their score,
// and played only when their turn comes, so most are never played.
import { board } from './board.ts';
import { ALL_STEPS, listSteps, type Reach, STEP_MASK, steps } from './list-steps.ts';
import { type Outcome, spellOut, START_SLOT } from './outcome.ts';
import { Queue } from './queue.ts';
import { crowdingCost, guessChange, prepareGuesses, scoreBoard } from './scoring.ts';
import { BUILD, OPENING_STEP, playStep } from './steps.ts';
import { Tree } from './tree.ts';

const { isWon, restoreBoard, saveBoard } = board;

export const LONGEST_SPRINT = 4096;
const MOST_WAITING = LONGEST_SPRINT * 32;

const tree = new Tree(LONGEST_SPRINT);
const queue = new Queue(MOST_WAITING);
/** By queue item: `position << 12 | step`. */
const waiting = new Int32Array(MOST_WAITING);
/** By position: the step that led to it, and how many steps that makes. Its board is in slot `position + 1`. */
const lastStep = new Int32Array(LONGEST_SPRINT);
const stepsTaken = new Int32Array(LONGEST_SPRINT);

/** Searches from the loaded board. Running out of positions proves a loss only if no step was left out. */
export function sprint(budget: number, reach: Reach): Outcome {
  const limit = Math.min(budget, LONGEST_SPRINT);
  tree.clear();
  queue.clear();
  saveBoard(START_SLOT);
  let items = 0;
  let parent = -1;
  let step = OPENING_STEP;
  while (tree.size < limit && items + steps.length <= MOST_WAITING) {
    playStep(step, BUILD);
    const node = tree.add(parent);
    if (node >= 0) {
      lastStep[node] = step;
      if (isWon()) {
        const path = tree.pathTo(node).map((position) => lastStep[position]!);
        return { verdict: 'winnable', line: spellOut(path, BUILD), positions: tree.size };
      }
      saveBoard(node + 1);
      const score =
        scoreBoard((stepsTaken[node] = parent < 0 ? 0 : stepsTaken[parent]! + 1)) +
        crowdingCost(tree.crowding());
      const count = listSteps(BUILD, reach);
      prepareGuesses();
      for (let index = 0; index < count; index++) {
        waiting[items] = (node << 12) | (steps[index]! & STEP_MASK);
        queue.push(items++, score + guessChange(steps[index]!));
      }
    }
    const item = queue.pop();
    if (item < 0)
      return { verdict: reach === ALL_STEPS ? 'unwinnable' : 'unknown', line: [], positions: tree.size };
    parent = waiting[item]! >> 12;
    step = waiting[item]! & STEP_MASK;
    if (parent !== node) restoreBoard(parent + 1);
  }
  return { verdict: 'unknown', line: [], positions: tree.size };
}
