// Shortens a win. Round n holds the most promising positions that are n counted moves from the start.
// The known win rides along in every round, so the result is never longer and never a failure.
import { board } from './board.ts';
import { ALL_STEPS, listSteps, STEP_MASK, steps } from './list-steps.ts';
import { spellOut, START_SLOT } from './outcome.ts';
import { Queue } from './queue.ts';
import { guessChange, prepareGuesses, scoreBoard } from './scoring.ts';
import { countMoves, FREE_MOVES, OPENING_STEP, playStep } from './steps.ts';
import { Tree } from './tree.ts';

const { HOME, isWon, pile, restoreBoard, saveBoard } = board;

/** For each place in a round, this many steps are played and scored properly. */
const TRIALS = 3;
/** A step is at most eight cards into the cells and one more move, so ten rounds are open at a time. */
const OPEN_ROUNDS = 10;
/** For each place in a round, the most steps that can wait for it, and the most rounds that have room. */
const WAITING = 64;
const FULL_ROUNDS = 128;

class Beam {
  readonly width: number;
  private readonly seen: Tree;
  private readonly byGuess: Queue;
  private readonly byScore: Queue;
  /** By open round: pairs of `board slot << 12 | step` and a guess at the score. */
  private readonly waiting: Int32Array[];
  private readonly waitingCount = new Int32Array(OPEN_ROUNDS);
  /** By board slot: its entry in `history`, and the step that leads from that entry to it, for a trial. */
  private readonly entryOf: Int32Array;
  private readonly stepOf: Int32Array;
  /** Pairs of an earlier entry and a step, for every position that won a place. */
  private history: number[] = [];

  constructor(width: number) {
    this.width = width;
    this.seen = new Tree(width * TRIALS * FULL_ROUNDS);
    this.byGuess = new Queue((width + 1) * WAITING);
    this.byScore = new Queue(width * TRIALS + 2);
    this.waiting = Array.from({ length: OPEN_ROUNDS }, () => new Int32Array((width + 1) * WAITING * 2));
    this.entryOf = new Int32Array(this.slotOf(OPEN_ROUNDS - 1, width) + 1);
    this.stepOf = new Int32Array(this.entryOf.length);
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
  private expand(round: number, place: number, entry: number): void {
    const slot = this.slotOf(round, place);
    saveBoard(slot);
    this.entryOf[slot] = entry;
    const score = scoreBoard(0);
    const count = listSteps(FREE_MOVES, ALL_STEPS);
    prepareGuesses();
    for (let index = 0; index < count; index++) {
      const step = steps[index]!;
      const due = (round + countMoves(step)) % OPEN_ROUNDS;
      const waiting = this.waiting[due]!;
      const at = this.waitingCount[due]! * 2;
      if (at === waiting.length) continue;
      waiting[at] = (slot << 12) | (step & STEP_MASK);
      waiting[at + 1] = score + guessChange(step);
      this.waitingCount[due]!++;
    }
  }

  /** Plays the round's best-looking steps into `byScore`. Returns the entry of a win, or -1. */
  private playTrials(round: number): number {
    const { byGuess, byScore, seen } = this;
    const waiting = this.waiting[round % OPEN_ROUNDS]!;
    byGuess.clear();
    byScore.clear();
    for (let item = this.waitingCount[round % OPEN_ROUNDS]! - 1; item >= 0; item--)
      byGuess.push(item, waiting[item * 2 + 1]!);
    this.waitingCount[round % OPEN_ROUNDS] = 0;
    if (seen.size + this.width * TRIALS > seen.capacity) seen.clear();

    for (let slot = START_SLOT + 1; slot <= START_SLOT + this.width * TRIALS;) {
      const item = byGuess.pop();
      if (item < 0) break;
      const from = waiting[item * 2]! >> 12;
      const step = waiting[item * 2]! & STEP_MASK;
      restoreBoard(from);
      playStep(step, FREE_MOVES);
      if (seen.add(-1) < 0) continue;
      this.positions++;
      if (isWon()) return this.remember(this.entryOf[from]!, step);
      saveBoard(slot);
      this.entryOf[slot] = this.entryOf[from]!;
      this.stepOf[slot] = step;
      byScore.push(slot++, scoreBoard(0));
    }
    return -1;
  }

  positions = 0;

  run(known: readonly number[], shouldStop: () => boolean): number[] | undefined {
    this.seen.clear();
    this.waitingCount.fill(0);
    this.history = [];
    this.positions = 0;
    saveBoard(START_SLOT);
    playStep(OPENING_STEP, FREE_MOVES);
    let knownEntry = this.remember(-1, OPENING_STEP);

    for (let round = 0, next = 0; !isWon(); round++) {
      if (shouldStop()) return undefined;
      this.expand(round, 0, knownEntry);
      const win = this.playTrials(round);
      if (win >= 0) return this.lineTo(win);
      for (let place = 1; place <= this.width; place++) {
        const slot = this.byScore.pop();
        if (slot < 0) break;
        restoreBoard(slot);
        this.expand(round, place, this.remember(this.entryOf[slot]!, this.stepOf[slot]!));
      }

      restoreBoard(this.slotOf(round, 0));
      while (pile[known[next]! & 63] === HOME) next++;
      playStep(known[next]!, FREE_MOVES);
      knownEntry = this.remember(knownEntry, known[next++]!);
    }
    return this.lineTo(knownEntry);
  }
}

/** The beams in use are few, and making one costs more than running a narrow one. */
const beams = new Map<number, WeakRef<Beam>>();

/** Shortens a winning line for the loaded board. There is no line if the search was stopped. */
export function shorten(
  known: readonly number[],
  width: number,
  shouldStop: () => boolean,
): { line: number[] | undefined; positions: number } {
  const beam = beams.get(width)?.deref() ?? new Beam(width);
  beams.set(width, new WeakRef(beam));
  const line = beam.run(known, shouldStop);
  return { line, positions: beam.positions };
}
