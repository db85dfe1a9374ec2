// A puzzle as it is stored: a position from a real deal, a goal, and what was proved about every move.
import type { Card } from '../../../engine/cards.ts';
import { type Game, makeTurn, newGame, positionOf, type Turn } from '../../../engine/game.ts';
import { legalMoves } from '../../../engine/moves.ts';
import { isCell, isColumn, type Pile } from '../../../engine/piles.ts';
import { cardsIn, type Position, positionKey, cardsFrom } from '../../../engine/position.ts';
import { type GameName, makeRules, type Rules } from '../../../engine/rules.ts';
import { dealLink, replayMovesCode } from '../../../formats/game-link.ts';
import type { Goal } from '../goal.ts';
import { taskPath } from '../task.ts';

/** A trap can be guessed, so no more are made, and they are offered last. */
export const KINDS = ['column', 'carry', 'save', 'finish', 'trap'] as const;
export type Kind = (typeof KINDS)[number];

export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

export interface Source {
  readonly game: GameName;
  readonly deal: number;
  /** From the deal to the puzzle, as in a link. */
  readonly moves: string;
}

/** What a complete search found after a losing move. */
export interface ProvedLoss {
  readonly positions: number;
  /** The lowest card that is home in none of them. */
  readonly stranded: Card;
  /** A way to a dead end, or else as far as the game goes, as in a link. */
  readonly line: string;
}

export interface TrapFacts {
  readonly kind: 'trap';
  /** One for each of `choicesAt` the start: null if the game can still be won. */
  readonly losses: readonly (ProvedLoss | null)[];
}

/** In `tries`, a move that meets the goal in time, or still can. */
export const RIGHT = '!';

/** In the `tries` of a save. */
export const [LOSES, REPEATS] = ['x', '='];

export interface SaveFacts {
  readonly kind: 'save';
  /** How many moves must keep the win. */
  readonly length: number;
  /** Under the moves that lead to it, for each position along a right line: a mark for each of `choicesAt` it, and a win. */
  readonly tries: Readonly<Record<string, readonly [marks: string, win: string]>>;
}

export interface GoalFacts {
  readonly kind: Exclude<Kind, 'trap' | 'save'>;
  /** `within` is the fewest moves that will do. */
  readonly goal: Goal & { readonly within: number };
  /**
   * For each position along a right line, under the moves that lead there: a character for each of `choicesAt` it.
   * That is `RIGHT`, or in base 36 the least `shortfall` that the remaining moves can reach.
   */
  readonly tries: Readonly<Record<string, string>>;
}

export type Puzzle = Source & { readonly level: Level } & (TrapFacts | SaveFacts | GoalFacts);

/** Records hold this, so it says where a puzzle came from and not where it stands in the list. */
export const nameOf = ({ kind, deal }: Pick<Puzzle, 'kind' | 'deal'>): string => `${kind}-${deal}`;

export const puzzlePath = (puzzle: Puzzle): string => `/practice/${nameOf(puzzle)}`;

export function hintPath(puzzle: Puzzle, game: Game): string {
  const path = taskPath(puzzlePath(puzzle), game);
  return `${path}${path.includes('?') ? '&' : '?'}hint`;
}

export function startOf({ game, deal, moves }: Source): Game {
  const played = replayMovesCode(dealLink(deal, makeRules(game)).game, moves).game;
  return newGame(played.rules, positionOf(played));
}

const targetOf = (goal?: Goal): Pile | undefined => (goal?.kind === 'carry' ? goal.to : undefined);

/** Columns are alike, except for one that the goal names. */
export function keyFor(position: Position, goal?: Goal): string {
  const target = targetOf(goal);
  return positionKey(position) + (target ? `/${cardsIn(position, target).join()}` : '');
}

/** One turn, with autoplay, to each position that a move leads to. A move that changes nothing is among them. */
export function choicesAt(rules: Rules, start: Position, goal?: Goal): Map<string, Turn> {
  const choices = new Map<string, Turn>();
  const parked = new Set<string>();
  for (const move of legalMoves(rules, start)) {
    const { card, to } = move;
    if (isCell(to) || (isColumn(to) && to !== targetOf(goal) && cardsIn(start, to).length === 0)) {
      const place = `${card} ${isCell(to)}`;
      if (parked.has(place)) continue;
      parked.add(place);
    }
    const turn = makeTurn({ rules, start }, undefined, move, true);
    if (!turn.ok) continue;
    const key = keyFor(turn.value.after, goal);
    if (!choices.has(key)) choices.set(key, turn.value);
  }
  return choices;
}

/** The moves that a trap is counted by: those that change something. */
export function realChoicesAt(rules: Rules, start: Position): Map<string, Turn> {
  const choices = choicesAt(rules, start);
  choices.delete(keyFor(start));
  return choices;
}

/** How many cards make up the run that a goal asks for. */
export const runSize = (start: Position, card: Card): number => cardsFrom(start, card).length;
