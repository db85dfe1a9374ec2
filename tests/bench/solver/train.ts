// Learns src/solver/estimate.json from the par lines of a survey.
//   node tests/bench/solver/train.ts [FOLDER] [LINES]
// A beam of one position runs beside each line. At every move the weights are nudged so that the line's step, and then its
// position, would be picked from among the beam's. Nothing depends on the clock, so a run can be repeated exactly.
import { writeFileSync } from 'node:fs';
import { dealPosition } from '../../../src/engine/deals.ts';
import { type GameName, GAME_NAMES, GAMES } from '../../../src/engine/rules.ts';
import { board } from '../../../src/solver/board.ts';
import { ROW, SCALE } from '../../../src/solver/estimate.ts';
import {
  BOARD_FEATURES,
  describeBoard,
  describeStep,
  features,
  findHeads,
  STEP_FEATURES,
} from '../../../src/solver/features.ts';
import { ALL_STEPS, listSteps, steps } from '../../../src/solver/list-steps.ts';
import { countMoves, FREE_MOVES, OPENING_STEP, playStep } from '../../../src/solver/steps.ts';
import { Tree } from '../../../src/solver/tree.ts';
import { readRecords } from '../../../src/survey/files.ts';
import { unpackLine } from '../../../src/survey/lines.ts';
import { SURVEY_FOLDER } from '../../../src/survey/results.ts';

const { CELL_SUPPORT, HOME, HOME_SUPPORT, isWon, key, loadBoard, pile, restoreBoard, saveBoard, top } = board;

const [folder = SURVEY_FOLDER, lineCount = '70000'] = process.argv.slice(2);
/** Steps played at each move, beside the line's own. A wider beam learns no better. */
const TRIALS = 5;
const FIRST_RATE = 0.005;

let seed = 1;
const random = (): number => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;

const boardWeights = Float64Array.from({ length: BOARD_FEATURES * ROW }, (_, at) =>
  at % ROW === 0 ? 0 : (random() - 0.5) * 0.2,
);
const unitWeights = Float64Array.from({ length: ROW }, (_, unit) => (unit % 2 === 0 ? 0.5 : -0.5));
const stepWeights = new Float64Array(STEP_FEATURES);
let headWeight = 2;
let rate = 0;

/** A step or a position, with its features in `pool` from `first` to `last`. */
interface Choice {
  cost: number;
  first: number;
  last: number;
  /** A step's is that of the board that it starts from. */
  slot: number;
  step: number;
  heads: number;
  sums: number[];
}

const pool = new Int32Array(1 << 20);
let pooled = 0;

function choiceOf(count: number, slot: number, step: number): Choice {
  for (let at = 0; at < count; at++) pool[pooled++] = features[at]!;
  return { cost: 0, first: pooled - count, last: pooled, slot, step, heads: 0, sums: [] };
}

function weighBoard(slot: number): Choice {
  saveBoard(slot);
  const heads = findHeads();
  const choice = choiceOf(describeBoard(), slot, 0);
  const sums = [0, 0, 0, 0, 0, 0, 0, 0];
  for (let at = choice.first; at < choice.last; at++) {
    const row = pool[at]! * ROW;
    for (let unit = 0; unit < ROW; unit++) sums[unit]! += boardWeights[row + unit]!;
  }
  choice.cost = sums[0]! + heads * headWeight;
  for (let unit = 1; unit < ROW; unit++) choice.cost += Math.max(0, sums[unit]!) * unitWeights[unit]!;
  choice.sums = sums;
  choice.heads = heads;
  return choice;
}

const slopes = new Float64Array(ROW);
function nudgeBoard({ first, last, sums, heads }: Choice, change: number): void {
  slopes[0] = change;
  for (let unit = 1; unit < ROW; unit++) {
    slopes[unit] = sums[unit]! > 0 ? change * unitWeights[unit]! : 0;
    unitWeights[unit]! += 0.1 * change * Math.max(0, sums[unit]!);
  }
  headWeight += change * heads;
  for (let at = first; at < last; at++) {
    const row = pool[at]! * ROW;
    for (let unit = 0; unit < ROW; unit++) boardWeights[row + unit]! += slopes[unit]!;
  }
}

function nudgeStep({ first, last }: Choice, change: number): void {
  for (let at = first; at < last; at++) stepWeights[pool[at]!]! += change;
}

/** One step down the slope of the softmax loss, which it returns. */
function prefer(right: Choice, choices: readonly Choice[], nudge: typeof nudgeStep): number {
  const least = choices.reduce((cost, choice) => Math.min(cost, choice.cost), Infinity);
  const odds = choices.map(({ cost }) => Math.exp(least - cost));
  const total = odds.reduce((sum, one) => sum + one);
  choices.forEach((choice, index) => {
    const error = odds[index]! / total - (choice === right ? 1 : 0);
    nudge(choice, rate * error);
  });
  return right.cost - least + Math.log(total);
}

const fingerprint = (): number =>
  key.reduce((mixed, word) => Math.imul(mixed ^ (mixed >>> 15) ^ word, 0x2c1b3c6d), 0);

/** The line's position after each counted move. Leaves the board at the first of them. */
function stopsOf(game: GameName, deal: number, line: string): number[] {
  const { rules } = GAMES[game];
  const start = dealPosition(deal, rules);
  loadBoard(rules, start);
  playStep(OPENING_STEP, FREE_MOVES);
  saveBoard(0);
  const stops = [fingerprint()];
  for (const { card, to } of unpackLine(rules, start, line) ?? []) {
    if (pile[card] === HOME) continue;
    playStep(
      card | ((to === 'h' ? HOME_SUPPORT : to > '8' ? CELL_SUPPORT : top[Number(to) - 1]!) << 6),
      FREE_MOVES,
    );
    stops.push(fingerprint());
  }
  restoreBoard(0);
  return stops;
}

const seen = new Tree(4096);
const byCost = (one: Choice, other: Choice): number => one.cost - other.cost;
const losses = { steps: 0, boards: 0, count: 0 };

function learnFrom(stops: readonly number[]): void {
  const waiting = Array.from({ length: stops.length + 10 }, (): Choice[] => []);
  let slots = 0;
  pooled = 0;
  seen.clear();
  let onLine: Choice | undefined = weighBoard(slots++);
  let places = [onLine];
  let rightStep: Choice | undefined;
  let rightRound = 0;
  for (let round = 0; round < stops.length - 2;) {
    for (const place of places) {
      restoreBoard(place.slot);
      findHeads();
      const listed = [...steps.subarray(0, listSteps(FREE_MOVES, ALL_STEPS))].map((step) => {
        const choice = choiceOf(describeStep(step), place.slot, step);
        choice.cost = place.cost - places[0]!.cost;
        for (let at = choice.first; at < choice.last; at++) choice.cost += stepWeights[pool[at]!]!;
        waiting[round + countMoves(step)]!.push(choice);
        return choice;
      });
      if (place !== onLine) continue;
      rightStep = listed.sort(byCost).find(({ step }) => {
        restoreBoard(place.slot);
        playStep(step, FREE_MOVES);
        return fingerprint() === stops[(rightRound = round + countMoves(step))];
      });
    }
    // A line that moves a card to a cell before it must is not made of steps.
    if (!rightStep) return;

    const due = waiting[++round]!;
    const isDue = round === rightRound;
    if (isDue) losses.steps += prefer(rightStep, due, nudgeStep);
    const trials: Choice[] = [];
    for (const { slot, step } of isDue ? [rightStep, ...due.sort(byCost)] : due.sort(byCost)) {
      restoreBoard(slot);
      playStep(step, FREE_MOVES);
      if (isWon()) return;
      if (seen.add(-1) >= 0 || (isDue && trials.length === 0)) trials.push(weighBoard(slots++));
      if (trials.length > TRIALS) break;
    }
    onLine = isDue ? trials[0] : undefined;
    if (onLine) {
      losses.boards += prefer(onLine, trials, nudgeBoard);
      losses.count++;
    }
    places = trials.sort(byCost).filter((trial, index) => index === 0 || trial === onLine);
  }
}

const lines = GAME_NAMES.flatMap((game) =>
  readRecords(folder, game).flatMap(({ deal, parLine }) => (parLine ? [{ game, deal, parLine }] : [])),
);
const total = Number(lineCount);
for (let done = 1; done <= total; done++) {
  rate = FIRST_RATE * (1.02 - done / total);
  const { game, deal, parLine } = lines[Math.floor(random() * lines.length)]!;
  learnFrom(stopsOf(game, deal, parLine));
  if (done % 2000 > 0) continue;
  const mean = (loss: number): string => (loss / losses.count).toFixed(3);
  console.log(`${done} lines: loss ${mean(losses.steps)} for steps, ${mean(losses.boards)} for positions`);
  Object.assign(losses, { steps: 0, boards: 0, count: 0 });
}

const whole = (weights: Float64Array): number[] =>
  Array.from(weights, (weight) => Math.round(weight * SCALE));
const learned = {
  head: Math.round(headWeight * SCALE),
  units: whole(unitWeights),
  steps: whole(stepWeights),
  board: whole(boardWeights),
};
writeFileSync(new URL('../../../src/solver/estimate.json', import.meta.url), `${JSON.stringify(learned)}\n`);
