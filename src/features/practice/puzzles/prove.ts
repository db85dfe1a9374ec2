// Complete searches with the engine alone. Each gives up, with no answer, once it has seen `limit` positions.
import { DECK } from '../../../engine/cards.ts';
import { carryLimits } from '../../../engine/carry.ts';
import type { Game, Turn } from '../../../engine/game.ts';
import { countHome, isHome, isWon, type Position } from '../../../engine/position.ts';
import type { Rules } from '../../../engine/rules.ts';
import { movesCode } from '../../../formats/game-link.ts';
import { type Goal, isMet } from '../goal.ts';
import { choicesAt, keyFor, type Loss, RIGHT, runSize } from './puzzle.ts';

interface Place {
  readonly position: Position;
  /** A shortest way here. */
  readonly line: readonly Turn[];
  next: Place[];
}

/** Breadth first: every position within one move, then within two, until there are no more. */
function* rings(rules: Rules, start: Position, limit: number, goal?: Goal): Generator<Place[] | undefined> {
  let ring: Place[] = [{ position: start, line: [], next: [] }];
  const seen = new Map(ring.map((place) => [keyFor(start, goal), place]));
  while (ring.length > 0) {
    yield ring;
    const outer: Place[] = [];
    for (const place of ring) {
      if (seen.size > limit) {
        yield undefined;
        return;
      }
      place.next = [...choicesAt(rules, place.position, goal)].map(([key, turn]) => {
        const known = seen.get(key);
        if (known) return known;
        const fresh = { position: turn.after, line: [...place.line, turn], next: [] };
        seen.set(key, fresh);
        outer.push(fresh);
        return fresh;
      });
    }
    ring = outer;
  }
}

/** Nothing if the position can be won. */
export function proveLoss(rules: Rules, start: Position, limit: number): Loss | undefined {
  const places: Place[] = [];
  for (const ring of rings(rules, start, limit)) {
    if (!ring || ring.some(({ position }) => isWon(position))) return undefined;
    places.push(...ring);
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
  const found: Place[][] = [];
  const meets = ({ position }: Place): boolean => isMet(goal, game.start, position);
  for (const ring of rings(game.rules, game.start, limit, goal)) {
    if (!ring) return undefined;
    found.push(ring);
    if (ring.some(meets)) break;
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
    const after = (place: Place): number => later.get(place) ?? Infinity;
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
