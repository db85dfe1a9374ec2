// Complete searches with the engine alone. Each gives up, with no answer, once it has seen `limit` positions.
import { DECK } from '../../../../engine/cards.ts';
import { carryLimits } from '../../../../engine/carry.ts';
import type { Game, Turn } from '../../../../engine/game.ts';
import { countHome, isHome, isWon, type Position } from '../../../../engine/position.ts';
import type { Rules } from '../../../../engine/rules.ts';
import { movesCode } from '../../../../formats/game-link.ts';
import { type Goal, isMet } from '../../goal.ts';
import { choicesAt, keyFor, type ProvedLoss, RIGHT, runSize } from '../puzzle.ts';

interface Reached {
  readonly position: Position;
  /** A shortest way here. */
  readonly line: readonly Turn[];
  next: Reached[];
}

/** Breadth first: every position within one move, then within two, until there are no more. */
function* layers(
  rules: Rules,
  start: Position,
  limit: number,
  goal?: Goal,
): Generator<Reached[] | undefined> {
  let layer: Reached[] = [{ position: start, line: [], next: [] }];
  const seen = new Map(layer.map((place) => [keyFor(start, goal), place]));
  while (layer.length > 0) {
    yield layer;
    const nextLayer: Reached[] = [];
    for (const place of layer) {
      if (seen.size > limit) {
        yield undefined;
        return;
      }
      place.next = [...choicesAt(rules, place.position, goal)].map(([key, turn]) => {
        const known = seen.get(key);
        if (known) return known;
        const fresh = { position: turn.after, line: [...place.line, turn], next: [] };
        seen.set(key, fresh);
        nextLayer.push(fresh);
        return fresh;
      });
    }
    layer = nextLayer;
  }
}

/** Nothing if the position can be won. */
export function proveLoss(rules: Rules, start: Position, limit: number): ProvedLoss | undefined {
  const places: Reached[] = [];
  for (const layer of layers(rules, start, limit)) {
    if (!layer || layer.some(({ position }) => isWon(position))) return undefined;
    places.push(...layer);
  }
  const stranded = DECK.find((card) => !places.some(({ position }) => isHome(position, card)));
  const end = places.findLast(({ next }) => next.length === 0) ?? places.at(-1);
  if (stranded === undefined || !end) return undefined;
  return { positions: places.length, stranded, line: movesCode(end.line) };
}

/** In cards: those of the shortest column, those of the run that cannot be carried, or those that are not home. */
function shortfall(goal: Goal, { rules, start }: Game, position: Position): number {
  if (goal.kind === 'carry')
    return Math.max(0, runSize(start, goal.card) - carryLimits(rules, position).ontoCard);
  if (goal.kind === 'empty-column') return Math.min(...position.columns.map(({ length }) => length));
  return DECK.length - countHome(position);
}

export interface GoalProof {
  readonly within: number;
  readonly tries: Record<string, string>;
  /** Where the right lines end. */
  readonly ends: readonly Position[];
  /** That moves chosen at random meet the goal. */
  readonly chance: number;
}

const MET = -1;

/** The fewest moves that meet a goal, and what becomes of every move along the way. */
export function proveGoal(game: Game, goal: Goal, limit: number): GoalProof | undefined {
  const found: Reached[][] = [];
  const meets = ({ position }: Reached): boolean => isMet(goal, game.start, position);
  for (const layer of layers(game.rules, game.start, limit, goal)) {
    if (!layer) return undefined;
    found.push(layer);
    if (layer.some(meets)) break;
  }
  const ends = found.at(-1)?.filter(meets) ?? [];
  if (ends.length === 0) return undefined;

  // Backwards from the last move: the least shortfall that each position can reach with the moves that are left.
  const within = found.length - 1;
  let least = new Map(
    found.flat().map((place) => [place, meets(place) ? MET : shortfall(goal, game, place.position)]),
  );
  const chances = new Map(ends.map((place) => [place, 1]));
  let tries: Record<string, string> = {};
  let chance = 1;
  for (let made = within - 1; made >= 0; made--) {
    const later = least;
    const after = (place: Reached): number => later.get(place) ?? Infinity;
    const near = found.slice(0, made + 1).flat();
    least = new Map(near.map((place) => [place, Math.min(after(place), ...place.next.map(after))]));
    for (const place of near.filter((each) => least.get(each) === MET)) {
      const marks = place.next.map((next) => (after(next) === MET ? RIGHT : after(next).toString(36)));
      if (marks.some(({ length }) => length > 1)) return undefined;
      tries = { [movesCode(place.line)]: marks.join(''), ...tries };
      const onward = place.next.filter((next) => after(next) === MET);
      chance = onward.reduce((sum, next) => sum + (chances.get(next) ?? 0), 0) / place.next.length;
      chances.set(place, chance);
    }
  }
  return { within, tries, ends: ends.map(({ position }) => position), chance };
}
