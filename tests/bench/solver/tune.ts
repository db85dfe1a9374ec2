// Tunes one set of the solver's weights with an evolution strategy, and writes it to src/solver/weights.json.
//   node tests/bench/solver/tune.ts SET [GENERATIONS] [SPREAD]
// Costs are counted in positions and moves, never in time, so a run can be repeated exactly.
import { readFileSync, writeFileSync } from 'node:fs';
import { dealPosition } from '../../../src/engine/deals.ts';
import type { Position } from '../../../src/engine/position.ts';
import { makeRules, type Rules } from '../../../src/engine/rules.ts';
import { board } from '../../../src/solver/board.ts';
import { exhaust } from '../../../src/solver/exhaustive.ts';
import { ALL_STEPS, LIKELY_STEPS } from '../../../src/solver/list-steps.ts';
import type { SearchResult } from '../../../src/solver/search-result.ts';
import { makeScoring, type Scoring, useScoring, type Weights } from '../../../src/solver/scoring.ts';
import { sprint } from '../../../src/solver/sprint.ts';
import { WEIGHTS } from '../../../src/solver/weights.ts';

interface Problem {
  rules: Rules;
  position: Position;
}

interface Goal {
  cells: number;
  /** Problems in each generation. They are new every time, so the weights cannot learn them. */
  problems: number;
  /** Picks the deals that this set is for. */
  accepts: (problem: Problem) => boolean;
  cost: () => number;
}

const FIRST_DEAL = 10_000_001;
const POPULATION = 20;
const SURVIVORS = 6;
const never = (): boolean => false;

function trySprint(scoring: Scoring, problem: Problem, budget: number): SearchResult {
  useScoring(scoring);
  board.loadBoard(problem.rules, problem.position);
  return sprint(budget, problem.rules.cells === 4 ? LIKELY_STEPS : ALL_STEPS);
}

/** A failure costs a restart as well. Each card movement costs time too, when the engine replays it. */
const effort = (
  { verdict, positions, line, listed = positions }: SearchResult & { listed?: number },
  restart: number,
): number => 0.4 * positions + 0.6 * listed + (verdict === 'unknown' ? restart + 25 : line.length / 4);

const first = makeScoring(WEIGHTS.first);
const tight = makeScoring(WEIGHTS.tight);

const GOALS: Record<keyof typeof WEIGHTS, Goal> = {
  first: { cells: 4, problems: 600, accepts: () => true, cost: () => effort(sprint(120, LIKELY_STEPS), 110) },
  second: {
    cells: 4,
    problems: 150,
    accepts: (problem) => trySprint(first, problem, 120).verdict === 'unknown',
    cost: () => effort(sprint(250, LIKELY_STEPS), 250),
  },
  tight: {
    cells: 2,
    problems: 100,
    accepts: (problem) => trySprint(tight, problem, 3000).verdict !== 'unwinnable',
    cost: () => 100 * Math.log(effort(sprint(1000, ALL_STEPS), 1500)),
  },
  exhaustive: {
    cells: 2,
    problems: 25,
    accepts: (problem) =>
      trySprint(tight, problem, 500).verdict === 'unknown' &&
      trySprint(tight, problem, 4000).verdict !== 'unwinnable',
    cost: () => 100 * Math.log(effort(exhaust(5000, never), 7500)),
  },
};

let seed = 1;
function gaussian(): number {
  const uniform = (): number => ((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) + 1) / 2 ** 32;
  return Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
}

let nextDeal = FIRST_DEAL;
function drawProblems(goal: Goal): Problem[] {
  const rules = makeRules('freecell', goal.cells);
  const problems: Problem[] = [];
  while (problems.length < goal.problems) {
    const problem = { rules, position: dealPosition(nextDeal++, rules) };
    if (goal.accepts(problem)) problems.push(problem);
  }
  return problems;
}

function meanCost(goal: Goal, weights: Weights, problems: readonly Problem[]): number {
  useScoring(makeScoring(weights));
  let total = 0;
  for (const problem of problems) {
    board.loadBoard(problem.rules, problem.position);
    total += goal.cost();
  }
  return total / problems.length;
}

const mapWeights = (weights: Weights, change: (name: keyof Weights) => number): Weights =>
  Object.fromEntries(
    Object.keys(weights).map((name) => [name, change(name as keyof Weights)]),
  ) as unknown as Weights;

/** Weights that are multiplied by a rank or a depth need smaller nudges. */
const nudge = (name: keyof Weights, weight: number): number =>
  Math.abs(weight) + (/Lowness|Gap|Rank|Depth|step/.test(name) ? 3 : 20);

function tune(goal: Goal, start: Weights, generations: number, spread: number): Weights {
  let centre = start;
  for (let generation = 0; generation < generations; generation++) {
    const problems = drawProblems(goal);
    const size = spread * (1 - (0.6 * generation) / generations);
    const mirroredPairs = Array.from({ length: POPULATION / 2 }, () => {
      const offset = mapWeights(centre, (name) => gaussian() * size * nudge(name, centre[name]));
      return [1, -1].map((sign) => mapWeights(centre, (name) => centre[name] + sign * offset[name]));
    });
    const ranked = mirroredPairs
      .flat()
      .map((weights) => ({ weights, cost: meanCost(goal, weights, problems) }))
      .sort((one, other) => one.cost - other.cost);
    const best = ranked.slice(0, SURVIVORS);
    centre = mapWeights(
      centre,
      (name) => best.reduce((sum, { weights }) => sum + weights[name], 0) / SURVIVORS,
    );
    console.log(`${generation + 1}: median cost ${ranked[POPULATION / 2]?.cost.toFixed(1)}`);
  }
  return mapWeights(centre, (name) => Math.round(centre[name] * 10) / 10);
}

const [name = '', generations = '30', spread = '0.3'] = process.argv.slice(2);
if (!(name in GOALS)) throw new Error(`Name a set of weights: ${Object.keys(GOALS).join(', ')}`);
const set = name as keyof typeof GOALS;
const tuned = tune(GOALS[set], WEIGHTS[set], Number(generations), Number(spread));
const file = new URL('../../../src/solver/weights.json', import.meta.url);
const sets = JSON.parse(readFileSync(file, 'utf8')) as typeof WEIGHTS;
writeFileSync(file, `${JSON.stringify({ ...sets, [set]: tuned }, null, 2)}\n`);
