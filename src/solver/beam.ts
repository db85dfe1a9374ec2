// Looks for a short win. Round n holds the most promising positions that are n counted moves from the start.
import { board } from './board.ts';
import { estimateBoard, estimateStep } from './estimate.ts';
import { findHeads } from './features.ts';
import { ALL_STEPS, listSteps, STEP_MASK, steps } from './list-steps.ts';
import { spellOut, START_SLOT } from './search-result.ts';
import { Queue } from './queue.ts';
import { countMoves, FREE_MOVES, OPENING_STEP, playStep } from './steps.ts';
import { Crowds, feetAndHome, progress, Tree } from './tree.ts';

const { HOME, isWon, pile, restoreBoard, saveBoard } = board;

/** For each place in a round, this many steps are played and estimated properly. */
const TRIALS = 3;
/** A step is at most eight cards into the cells and one more move, so ten rounds are open at a time. */
const OPEN_ROUNDS = 10;
/** For each place in a round, the most steps that can wait for it, and the most rounds that have room. */
const WAITING = 64;
const FULL_ROUNDS = 128;
/** Estimates are queued as differences from another, and a queue takes none below 0. */
const MIDDLE = 4096;

/** By how many like it a round has already: what a position loses, so that the places go to different plans. */
const crowding = (weight: number): Int32Array =>
  Int32Array.from({ length: 256 }, (_, like) => weight * Math.log(1 + like));
const SAME_PROGRESS = crowding(100);
const SAME_FEET = crowding(70);

export interface Win {
  /** Every card movement, each in the form of a step. */
  readonly line: readonly number[];
  /** As the board counts them. */
  readonly moves: number;
}

export class Beam {
  /** How many positions it has looked at, in all its runs. */
  positions = 0;
  private readonly width: number;
  private readonly seen: Tree;
  private readonly byProgress: Crowds;
  private readonly byFeet: Crowds;
  private readonly byGuess: Queue;
  private readonly byScore: Queue;
  /** By open round: pairs of `board slot << 12 | step` and a guess at the score. */
  private readonly waiting: Int32Array[];
  private readonly waitingCount = new Int32Array(OPEN_ROUNDS);
  /** By board slot: its entry in `history`, and for a trial the step from that entry, and its estimate. */
  private readonly entryOf: Int32Array;
  private readonly stepOf: Int32Array;
  private readonly scoreOf: Int32Array;
  /** Pairs of an earlier entry and a step, for every position that won a place. */
  private history: number[] = [];

  constructor(width: number) {
    this.width = width;
    this.seen = new Tree(width * TRIALS * FULL_ROUNDS);
    const crowdBits = 36 - Math.clz32(width);
    this.byProgress = new Crowds(crowdBits);
    this.byFeet = new Crowds(crowdBits);
    this.byGuess = new Queue(new Int32Array((width + 1) * WAITING));
    this.byScore = new Queue(new Int32Array(width * TRIALS + 2));
    this.waiting = Array.from({ length: OPEN_ROUNDS }, () => new Int32Array((width + 1) * WAITING * 2));
    this.entryOf = new Int32Array(this.slotOf(OPEN_ROUNDS - 1, width) + 1);
    this.stepOf = new Int32Array(this.entryOf.length);
    this.scoreOf = new Int32Array(this.entryOf.length);
  }

  /** Slots after the start's hold the trials of this round, then the places of each open round; place 0 is the known win's. */
  private slotOf(round: number, place: number): number {
    return START_SLOT + 1 + this.width * TRIALS + (round % OPEN_ROUNDS) * (this.width + 1) + place;
  }

  private remember(entry: number, step: number): number {
    return this.history.push(entry, step) - 2;
  }

  private lineTo(entry: number): number[] {
    const path: number[] = [];
    for (let at = entry; at >= 0; at = this.history[at]!) path.push(this.history[at + 1]!);
    return spellOut(path.reverse(), FREE_MOVES);
  }

  /** Gives the board a place, and lines up its steps for the rounds that they would reach. */
  private expand(round: number, place: number, entry: number, behindBest: number): void {
    const slot = this.slotOf(round, place);
    saveBoard(slot);
    this.entryOf[slot] = entry;
    findHeads();
    const count = listSteps(FREE_MOVES, ALL_STEPS);
    for (let index = 0; index < count; index++) {
      const step = steps[index]!;
      const due = (round + countMoves(step)) % OPEN_ROUNDS;
      const waiting = this.waiting[due]!;
      const at = this.waitingCount[due]! * 2;
      if (at === waiting.length) continue;
      waiting[at] = (slot << 12) | (step & STEP_MASK);
      waiting[at + 1] = MIDDLE + behindBest + estimateStep(step);
      this.waitingCount[due]!++;
    }
  }

  /** Plays the round's best-looking steps into `byScore`. Returns the entry of a win, or -1. */
  private playTrials(round: number, bound: number): number {
    const { byGuess, byScore, byProgress, byFeet, seen, scoreOf } = this;
    const waiting = this.waiting[round % OPEN_ROUNDS]!;
    for (const part of [byGuess, byScore, byProgress, byFeet]) part.clear();
    for (let item = this.waitingCount[round % OPEN_ROUNDS]! - 1; item >= 0; item--)
      byGuess.push(item, waiting[item * 2 + 1]!);
    this.waitingCount[round % OPEN_ROUNDS] = 0;
    if (seen.size + this.width * TRIALS > seen.capacity) seen.clear();

    for (let slot = START_SLOT + 1, left = this.width * TRIALS; left > 0;) {
      const item = byGuess.pop();
      if (item < 0) break;
      const from = waiting[item * 2]! >> 12;
      const step = waiting[item * 2]! & STEP_MASK;
      restoreBoard(from);
      playStep(step, FREE_MOVES);
      if (seen.add(-1) < 0) continue;
      left--;
      this.positions++;
      if (isWon()) return this.remember(this.entryOf[from]!, step);
      const heads = findHeads();
      if (round + heads >= bound) continue;
      saveBoard(slot);
      this.entryOf[slot] = this.entryOf[from]!;
      this.stepOf[slot] = step;
      scoreOf[slot] =
        estimateBoard(heads) +
        SAME_PROGRESS[Math.min(255, byProgress.count(progress()))]! +
        SAME_FEET[Math.min(255, byFeet.count(feetAndHome()))]!;
      byScore.push(slot, MIDDLE + scoreOf[slot++]! - scoreOf[START_SLOT + 1]!);
    }
    return -1;
  }

  private fillPlaces(round: number): void {
    for (let place = 1, best = 0; place <= this.width; place++) {
      const slot = this.byScore.pop();
      if (slot < 0) break;
      if (place === 1) best = this.scoreOf[slot]!;
      restoreBoard(slot);
      const entry = this.remember(this.entryOf[slot]!, this.stepOf[slot]!);
      this.expand(round, place, entry, this.scoreOf[slot]! - best);
    }
  }

  /**
   * Looks for a win of fewer than `bound` moves from the loaded board. The beam can lose its way in dead ends.
   * A `guide`, which is a winning line, then leads it on: that has a place in every round, and steps of its own
   * from round `branchFrom`.
   */
  run(bound: number, shouldStop: () => boolean, guide?: readonly number[], branchFrom = 0): Win | undefined {
    this.seen.clear();
    this.waitingCount.fill(0);
    this.history = [];
    saveBoard(START_SLOT);
    playStep(OPENING_STEP, FREE_MOVES);
    let entry = this.remember(-1, OPENING_STEP);

    for (let round = 0, next = 0; round < bound && !shouldStop(); round++) {
      if (guide || round === 0) {
        if (isWon()) return { line: this.lineTo(entry), moves: round };
        if (round >= branchFrom) this.expand(round, 0, entry, 0);
        else saveBoard(this.slotOf(round, 0));
      } else if (this.waitingCount.every((count) => count === 0)) break;
      const win = this.playTrials(round, bound);
      if (win >= 0) return { line: this.lineTo(win), moves: round };
      this.fillPlaces(round);
      if (!guide) continue;

      restoreBoard(this.slotOf(round, 0));
      while (pile[guide[next]! & 63] === HOME) next++;
      playStep(guide[next]!, FREE_MOVES);
      entry = this.remember(entry, guide[next++]!);
    }
    return undefined;
  }
}
