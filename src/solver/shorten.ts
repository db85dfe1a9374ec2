// Makes a win shorter. Each stage keeps the best line so far, so that there is one whenever the search is stopped.
import type { Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import { Beam, type Win } from './beam.ts';
import { board } from './board.ts';
import { exhaust } from './exhaustive.ts';
import { FREE_MOVES, OPENING_STEP, playStep } from './steps.ts';
import { progress } from './tree.ts';

const { HOME, loadBoard, pile } = board;

/** A narrow beam goes first: it removes most of the waste at once, and gives the wide one a length to beat. */
const FIRST_WIDTH = 8;
/** A beam with no guide that has not won by this move has lost its way. */
const LONGEST_UNGUIDED = 100;
/** How far along the line each guided beam branches off. A late start passes the dead ends that stop an early one. */
const BRANCHES = [0.75, 0.5, 0.25, 0];

/** The beams in use are few, and making one costs more than running a narrow one. */
const beams = new Map<number, WeakRef<Beam>>();

export class Shortener {
  /** Every card movement of the shortest win so far, each in the form of a step. */
  line: readonly number[];
  positions = 0;
  private readonly rules: Rules;
  private readonly start: Position;
  private readonly shouldStop: () => boolean;

  constructor(rules: Rules, start: Position, line: readonly number[], shouldStop: () => boolean) {
    this.rules = rules;
    this.start = start;
    this.line = line;
    this.shouldStop = shouldStop;
  }

  /**
   * Finds the win again without its wandering. The search frees cards from their misfits only in the order that
   * the line does, which leaves it few enough positions to take the nearest first.
   */
  straighten(budget: number): void {
    const corridor = new Set(this.progressAlongLine());
    loadBoard(this.rules, this.start);
    const { verdict, line, positions } = exhaust(budget, this.shouldStop, corridor);
    this.positions += positions;
    if (verdict === 'winnable' && line.length < this.line.length) this.line = line;
  }

  /** The first beams ignore the line, so par seldom depends on how the first win was found. */
  shorten(width: number): void {
    let best: Win | undefined;
    for (const each of new Set([Math.min(FIRST_WIDTH, width), width])) {
      best = this.runBeam(each, best?.moves ?? LONGEST_UNGUIDED) ?? best;
    }
    let moves = this.progressAlongLine().length - 1;
    if (best && best.moves <= moves) {
      this.line = best.line;
      return;
    }
    for (const branch of BRANCHES) {
      const win = this.runBeam(width, moves, this.line, Math.floor(moves * branch));
      if (win) ({ line: this.line, moves } = win);
    }
  }

  /** At the start, and after each counted move. */
  private progressAlongLine(): number[] {
    loadBoard(this.rules, this.start);
    playStep(OPENING_STEP, FREE_MOVES);
    const along = [progress()];
    for (const movement of this.line) {
      if (pile[movement & 63] === HOME) continue;
      playStep(movement, FREE_MOVES);
      along.push(progress());
    }
    return along;
  }

  private runBeam(
    width: number,
    bound: number,
    guide?: readonly number[],
    branchFrom?: number,
  ): Win | undefined {
    const beam = beams.get(width)?.deref() ?? new Beam(width);
    beams.set(width, new WeakRef(beam));
    const before = beam.positions;
    loadBoard(this.rules, this.start);
    const win = beam.run(bound, this.shouldStop, guide, branchFrom);
    this.positions += beam.positions - before;
    return win;
  }
}
