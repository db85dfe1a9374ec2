import {
  type Game,
  goTo,
  moveCount,
  newGame,
  positionOf,
  type Turn,
  withoutRedo,
} from '../../../engine/game.ts';
import { isWon } from '../../../engine/position.ts';
import { boardLink, movesCode, playPath, replayMovesCode } from '../../../formats/game-link.ts';
import { watchPath } from '../../../formats/paths.ts';
import { type Mark, sayMove } from '../../board/shared.ts';
import { mistakeView } from '../../coach/shared.ts';
import { taskPath } from '../task.ts';
import type { Refutation } from './examine.ts';
import type { PuzzleReply } from './handle-puzzle.ts';
import { hintPath, keyFor, type Puzzle, puzzlePath, realChoicesAt, runSize } from './puzzle.ts';

/** Sentences may have cards as tokens, for `WithCards`. */
export interface PuzzleView {
  readonly title: string;
  readonly task: string;
  readonly source: string;
  readonly verdict?: {
    readonly tone: 'right' | 'wrong' | 'hint';
    readonly lead: string;
    readonly text: string;
  };
  /** The first is the one to press. */
  readonly links: readonly { readonly label: string; readonly path: string }[];
  readonly marks: readonly Mark[];
}

type Answer = Pick<PuzzleView, 'verdict' | 'links' | 'marks'>;

function taskOf({ puzzles: { tasks } }: Messages, puzzle: Puzzle): string {
  if (puzzle.kind === 'trap') return tasks.trap(puzzle.losses.filter(Boolean).length, puzzle.losses.length);
  if (puzzle.kind === 'save') return tasks.save(puzzle.length);
  const { goal } = puzzle;
  if (goal.kind === 'carry') return tasks.carry(goal.card, goal.to, goal.within);
  return goal.kind === 'finish' ? tasks.finish(goal.within) : tasks.column(goal.within);
}

function whyWrong(t: Messages, puzzle: Puzzle, { before, turn, loss, shortfall = 0 }: Refutation): string {
  const { wrong } = t.puzzles;
  if (puzzle.kind === 'save') return wrong.repeats;
  if (puzzle.kind === 'trap')
    return loss && loss.positions > 1 ? wrong.lost(loss.positions, loss.stranded) : wrong.stuck;
  const { goal } = puzzle;
  const left = goal.within - turn.moveCount;
  if (left === 0) return wrong.lastMove;
  if (goal.kind === 'finish') return wrong.finish(left, shortfall);
  if (goal.kind !== 'carry') return wrong.column(left, shortfall);
  const size = runSize(before.start, goal.card);
  return shortfall > 0 ? wrong.noRoom(left, size - shortfall, size) : wrong.noTime(left);
}

/** The losing move and what follows it, ready to be watched. */
function deadEnd(before: Game, turn: Turn, line: string): Game {
  // The stored line names the piles of one way to make this move, and the player may have chosen another.
  const choices = realChoicesAt(before.rules, before.start);
  const first = choices.get(keyFor(turn.after)) ?? turn;
  return goTo(replayMovesCode(newGame(before.rules, before.start), movesCode([first]) + line).game, 1);
}

function refuted(t: Messages, { puzzle }: PuzzleReply, refutation: Refutation): Answer {
  const { before, turn, loss } = refutation;
  const mistake = refutation.mistake && mistakeView(t, refutation.mistake);
  const { puzzles } = t;
  const move = sayMove(t, turn.move);
  const watched = loss?.line && deadEnd(before, turn, loss.line);
  return {
    verdict: {
      tone: 'wrong',
      lead: loss || mistake ? puzzles.wrong.loses : puzzles.wrong.at(turn.moveCount),
      text: mistake ? `${mistake.did} ${mistake.needed}` : `${move} ${whyWrong(t, puzzle, refutation)}`,
    },
    links: [
      { label: puzzles.retry, path: taskPath(puzzlePath(puzzle), withoutRedo(before)) },
      ...(watched ? [{ label: puzzles.watch, path: watchPath({ deal: null, game: watched }) }] : []),
      { label: puzzles.better, path: hintPath(puzzle, withoutRedo(before)) },
    ],
    marks: loss
      ? [{ kind: 'bad', card: loss.stranded }]
      : (mistake?.marks.filter(({ kind }) => kind === 'goal') ?? []),
  };
}

function solved({ puzzles }: Messages, { puzzle, game, isWaiting }: PuzzleReply): Answer {
  const text =
    puzzle.kind === 'trap' || puzzle.kind === 'save'
      ? puzzles.right.trap
      : puzzles.right.goal(moveCount(game));
  const next = `/practice/next?after=${puzzle.name}`;
  const position = positionOf(game);
  return {
    verdict: {
      tone: 'right',
      lead: puzzles.right.lead,
      text: isWaiting ? `${text} ${puzzles.waiting}` : text,
    },
    links: [
      { label: puzzles.next, path: next },
      { label: puzzles.another, path: `${next}&kind=${puzzle.kind}` },
      // As a board with no deal, which no record counts.
      ...(isWon(position)
        ? []
        : [{ label: puzzles.playOn, path: playPath(boardLink(position, game.rules)) }]),
    ],
    marks: [],
  };
}

function respond(t: Messages, reply: PuzzleReply): Answer {
  const { puzzle, game, outcome, refutation, hint } = reply;
  if (outcome === 'met') return solved(t, reply);
  if (refutation) return refuted(t, reply, refutation);
  if (outcome === 'missed') {
    const verdict = { tone: 'wrong', lead: t.puzzles.wrong.lastMove, text: '' } as const;
    return { verdict, links: [{ label: t.puzzles.retry, path: puzzlePath(puzzle) }], marks: [] };
  }
  if (hint) {
    const verdict = {
      tone: 'hint',
      lead: t.puzzles.hintLead,
      text: sayMove(t, hint),
    } as const;
    return { verdict, links: [], marks: [{ kind: 'good', card: hint.card, to: hint.to }] };
  }
  const goal = puzzle.kind === 'carry' && game.cursor === 0 ? puzzle.goal : undefined;
  return { links: [], marks: goal?.kind === 'carry' ? [{ kind: 'hint', card: goal.card, to: goal.to }] : [] };
}

export function puzzleView(t: Messages, reply: PuzzleReply): PuzzleView {
  const { kind, number, level, game, deal } = reply.puzzle;
  const { puzzles, names } = t;
  const origin = `${puzzles.levels[level]} · ${names.games[game]}, ${names.deal(deal)}`;
  return {
    title: puzzles.numbered(puzzles.kinds[kind].name, number),
    task: taskOf(t, reply.puzzle),
    source: game === 'freecell' ? origin : `${origin} · ${puzzles.rules[game]}`,
    ...respond(t, reply),
  };
}
