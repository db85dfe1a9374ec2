// The analysis board's searches. A job takes what is known, works for a while, and hands back more.
import { type Game, makeTurn, newGame, type Turn, positionAt } from '../../engine/game.ts';
import { applyMove, checkMove, type Move } from '../../engine/moves.ts';
import type { Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { cardCode, movesCode, replayMovesCode } from '../../formats/game-link.ts';
import { bisect } from '../../solver/bisect.ts';
import { SEARCHES } from '../../solver/finding.ts';
import { followLine } from '../../solver/follow-line.ts';
import { type Limits, stopperFor, type JobCall } from '../../solver/job.ts';
import { shortestWithin, solveWithin } from '../../solver/worker.ts';
import { exploreDeadEnd } from './dead-end.ts';
import {
  type Depth,
  type GameFindings,
  moveKey,
  movesOf,
  type Option,
  shorter,
  turnsOf,
  type Unfinished,
  type Win,
  winOf,
} from './findings.ts';

/** For each depth: positions in a search, positions behind a losing move, and the CPU time after which none begins. */
const DEPTHS = [
  { budget: 5000, deadEnd: 3000, sliceMs: 100 },
  { budget: SEARCHES.glance.budget, deadEnd: 60_000, sliceMs: 1200 },
  { budget: SEARCHES.verdict.budget, deadEnd: 400_000, sliceMs: 1000 },
] as const;

const GAME_EFFORT = 50;
const OPTION_EFFORT = 12;
/** In a longer game only some positions are searched, and the wins of the others follow the game to one of those. */
const MOST_MEASURED = 250;

/** A proof is tried of a win up to this long, with a budget of a few hundredths of a second. */
const PROOF = { longestWin: 30, budget: 20_000, effort: OPTION_EFFORT };

const budgetsTo = (depth: Depth): number[] => DEPTHS.slice(0, depth + 1).map(({ budget }) => budget);

/** Shares out a job's time. The first search always runs, so asking again always gets further. */
function sliceOf(
  limits: Limits,
  depth: Depth,
): { mayBegin(): boolean; next(isDone: boolean): Depth | undefined } {
  const isOver = stopperFor({ ...limits, cpuMs: DEPTHS[depth].sliceMs });
  let [begun, wasCut] = [0, false];
  return {
    mayBegin: () => !(wasCut ||= isOver() && begun > 0) && ++begun > 0,
    next: (isDone) => (wasCut ? depth : isDone || depth === 2 ? undefined : ((depth + 1) as Depth)),
  };
}

export interface GameRequest {
  readonly rules: Rules;
  readonly start: Position;
  readonly code: string;
  readonly known: GameFindings;
  readonly depth: Depth;
}

/** The win from the position before, if the game kept to it. */
function followed(game: Game, cursor: number, before: Win | undefined): Win | undefined {
  if (!before) return undefined;
  const { rules } = game;
  const [start, position] = [positionAt(game, cursor - 1), positionAt(game, cursor)];
  const moves = movesOf(rules, start, before.code);
  const rest = followLine(rules, { start, moves }, position);
  return rest && winOf(rules, position, rest);
}

/** A win from after a turn: take the turn back, and play the win from before it. An unlucky search then makes no move look worse than it is. */
function retraced(rules: Rules, turn: Turn | undefined, before: Win | undefined): Win | undefined {
  if (!before || !turn || turn.automatic.length > 0) return undefined;
  const back: Move = { card: turn.move.card, to: turn.move.from };
  return checkMove(rules, turn.after, back).ok
    ? { code: cardCode(back.card) + back.to + before.code, length: before.length + 1 }
    : undefined;
}

export function studyGame({ input, limits }: JobCall<GameRequest>): GameFindings {
  const { rules, start, code, known, depth } = input;
  const { game } = replayMovesCode(newGame(rules, start), code);
  const slice = sliceOf(limits, depth);
  const [wins, tried] = [{ ...known.wins }, { ...known.tried }];
  let { measured, deadEnd } = known;

  function keep(cursor: number, win: Win | undefined): void {
    if (win) wins[cursor] = shorter(wins[cursor], win);
  }

  function search(cursor: number, budget: number) {
    const position = positionAt(game, cursor);
    const found = solveWithin(limits, rules, position, { budget, short: true, effort: GAME_EFFORT });
    if (found.verdict === 'winnable') keep(cursor, winOf(rules, position, found.moves));
    return found.verdict;
  }

  const { lastWin, firstLoss } = bisect(known, budgetsTo(depth), (cursor, budget) => {
    if ((tried[cursor] ?? 0) >= budget || !slice.mayBegin()) return 'unknown';
    tried[cursor] = budget;
    return search(cursor, budget);
  });

  const isDecided = firstLoss === lastWin + 1;
  const hasDeadEnd = isDecided && firstLoss <= game.turns.length;
  const limit = DEPTHS[depth].deadEnd;
  if (hasDeadEnd && typeof deadEnd !== 'object' && (deadEnd ?? 0) < limit && slice.mayBegin())
    deadEnd = exploreDeadEnd(rules, positionAt(game, firstLoss), limit, stopperFor(limits)) ?? limit;

  const stride = Math.ceil(game.turns.length / MOST_MEASURED);
  for (; measured <= lastWin; measured++) {
    if (measured % stride > 0) continue;
    if (!slice.mayBegin()) break;
    const onward = followed(game, measured, wins[measured - 1]);
    keep(measured, onward ?? retraced(rules, game.turns[measured - 1], wins[measured - 1]));
    if (!onward && !tried[measured]) search(measured, DEPTHS[0].budget);
  }

  const next = slice.next(isDecided && (!hasDeadEnd || typeof deadEnd === 'object'));
  return { lastWin, firstLoss, tried, wins, measured, deadEnd, next };
}

export interface OptionsRequest {
  readonly rules: Rules;
  readonly position: Position;
  readonly options: readonly Option[];
  readonly depth: Depth;
}

export interface StudiedOptions extends Unfinished {
  readonly options: readonly Option[];
  /** Proved: no win from the position has fewer moves. */
  readonly atLeast?: number;
}

/** The proof may come upon a shorter win, which goes to the move that begins it. */
function withProof(
  rules: Rules,
  position: Position,
  options: readonly Option[],
  limits: Limits,
): StudiedOptions {
  const best = options.map(({ win }) => win).reduce(shorter, undefined);
  if (!best || best.length > PROOF.longestWin) return { options };
  const known = movesOf(rules, position, best.code);
  const { atLeast, moves } = shortestWithin(limits, rules, position, { ...PROOF, known });
  const win = winOf(rules, position, moves);
  const first = win && turnsOf(rules, position, win.code)[0]?.move;
  const begins = ({ move }: Option): boolean =>
    first !== undefined && moveKey(position, move) === moveKey(position, first);
  return {
    atLeast,
    options: options.map((option) =>
      begins(option) ? { ...option, verdict: 'winnable', win: shorter(option.win, win) } : option,
    ),
  };
}

export function studyOptions({ input, limits }: JobCall<OptionsRequest>): StudiedOptions {
  const { rules, position, depth } = input;
  const slice = sliceOf(limits, depth);

  function study(option: Option, budget: number): Option {
    const { move, verdict, win, tried } = option;
    const isOpen = verdict === 'unknown' ? tried < budget : verdict === 'winnable' && tried === 0;
    if (!isOpen || !slice.mayBegin()) return option;
    const after = applyMove(position, move);
    const found = solveWithin(limits, rules, after, { budget, short: true, effort: OPTION_EFFORT });
    if (found.verdict !== 'winnable')
      return { ...option, verdict: win ? verdict : found.verdict, tried: budget };
    const line = winOf(rules, position, [move, ...found.moves]);
    return { move, verdict: 'winnable', win: shorter(win, line), tried: budget };
  }

  function orRetraced(option: Option, best: Win | undefined): Option {
    const turn = makeTurn({ rules, start: position }, undefined, option.move, false);
    const back = turn.ok && retraced(rules, turn.value, best);
    if (!back) return option;
    const win = { code: movesCode([turn.value]) + back.code, length: back.length + 1 };
    return { ...option, verdict: 'winnable', win: shorter(option.win, win) };
  }

  let { options } = input;
  for (const budget of budgetsTo(depth)) {
    const studied = options.map((option) => study(option, budget));
    const best = studied.map(({ win }) => win).reduce(shorter, undefined);
    options = studied.map((option) => orRetraced(option, best));
  }
  const proved = withProof(rules, position, options, limits);
  return { ...proved, next: slice.next(proved.options.every(({ verdict }) => verdict !== 'unknown')) };
}
