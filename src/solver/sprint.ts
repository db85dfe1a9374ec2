// A short best-first search that is quick to find a win. Steps are queued on a guess at their score,
// and played only when their turn comes, so most are never played.
import { board } from './board.ts';
import { ALL_STEPS, listMovesHome, listSteps, type Reach, STEP_MASK, steps } from './list-steps.ts';
import type { SearchResult, Verdict } from './search-result.ts';
import { Queue } from './queue.ts';
import { crowdingCost, guessChange, guessOthers, prepareGuesses, scoreBoard } from './scoring.ts';
import { BUILD, copyTrail, LONGEST_TRAIL, OPENING_STEP, playStep } from './steps.ts';
import { Crowds, progress, Tree } from './tree.ts';

const { isWon, restoreBoard, saveBoard } = board;

const LONGEST_SPRINT = 4096;
const MOST_WAITING = LONGEST_SPRINT * 32;

const tree = new Tree(LONGEST_SPRINT);
const queue = new Queue(new Int32Array(MOST_WAITING));
const crowds = new Crowds(10);
/** By queue item: `position << 12 | step`. */
const waiting = new Int32Array(MOST_WAITING);
/** The card movements of the step that led to each position, end to end, so that a win need not be played again. */
const trails = new Int16Array(LONGEST_SPRINT * LONGEST_TRAIL);
const trailStarts = new Int32Array(LONGEST_SPRINT + 1);
/** By position: how many steps led to it, how many go home from it, and its score. Its board is in the slot of its number. */
const stepsTaken = new Int32Array(LONGEST_SPRINT);
const stepsHome = new Int32Array(LONGEST_SPRINT);
const scores = new Int32Array(LONGEST_SPRINT);
/** Stands in the queue for a position's steps other than those home. Listing them is most of what a position costs. */
const OTHER_STEPS = STEP_MASK;
const tally = { items: 0, listed: 0 };

function enqueue(node: number, step: number, score: number): void {
  waiting[tally.items] = (node << 12) | (step & STEP_MASK);
  queue.push(tally.items++, score);
}

function enqueueSteps(node: number, from: number, to: number): void {
  if (from < to) prepareGuesses();
  for (let index = from; index < to; index++) {
    enqueue(node, steps[index]!, scores[node]! + guessChange(steps[index]!));
  }
}

function visit(node: number, parent: number): void {
  saveBoard(node);
  stepsTaken[node] = parent < 0 ? 0 : stepsTaken[parent]! + 1;
  scores[node] = scoreBoard(stepsTaken[node]) + crowdingCost(crowds.count(progress()));
  enqueue(node, OTHER_STEPS, scores[node] - guessOthers());
  stepsHome[node] = listMovesHome(BUILD);
  enqueueSteps(node, 0, stepsHome[node]);
}

function lineTo(last: number): number[] {
  const line: number[] = [];
  for (const node of tree.pathTo(last)) {
    for (let at = trailStarts[node]!; at < trailStarts[node + 1]!; at++) line.push(trails[at]!);
  }
  return line;
}

/** With how many positions had all their steps listed, which tuning counts as a cost. */
export type SprintResult = SearchResult & { readonly listed: number };

const outcome = (verdict: Verdict, line: number[] = []): SprintResult => ({
  verdict,
  line,
  positions: tree.size,
  listed: tally.listed,
});

/** Searches from the loaded board. Running out of positions proves a loss only if no step was left out. */
export function sprint(budget: number, reach: Reach): SprintResult {
  const limit = Math.min(budget, LONGEST_SPRINT);
  tree.clear();
  queue.clear();
  crowds.clear();
  tally.items = tally.listed = 0;
  let parent = -1;
  let step = OPENING_STEP;
  while (tree.size < limit && tally.items + steps.length <= MOST_WAITING) {
    let node = parent;
    if (step === OTHER_STEPS) {
      tally.listed++;
      enqueueSteps(node, stepsHome[node]!, listSteps(BUILD, reach));
    } else {
      playStep(step, BUILD);
      node = tree.add(parent);
      if (node >= 0) {
        trailStarts[node + 1] = copyTrail(trails, trailStarts[node]!);
        if (isWon()) return outcome('winnable', lineTo(node));
        visit(node, parent);
      }
    }
    const item = queue.pop();
    if (item < 0) return outcome(reach === ALL_STEPS ? 'unwinnable' : 'unknown');
    parent = waiting[item]! >> 12;
    step = waiting[item]! & STEP_MASK;
    if (parent !== node) restoreBoard(parent);
  }
  return outcome('unknown');
}
