import { type CarryLimits, carryLimits } from '../../engine/carry.ts';
import { isCircling } from '../../engine/circling.ts';
import { type Game, type GameState, moveCount, positionOf, stateOf } from '../../engine/game.ts';

export const IMPASSES = ['stuck', 'stuck-from-start', 'circling', 'circling-from-start'] as const;

export type Impasse = (typeof IMPASSES)[number];

/** What the board shows around the table. */
export interface StatusView {
  readonly state: GameState;
  readonly moves: number;
  readonly carry: CarryLimits;
  readonly impasse: Impasse | undefined;
  /** The controls that would do nothing, by their values. */
  readonly idle: Readonly<Record<'undo' | 'redo' | 'restart' | 'hint' | 'check', boolean>>;
}

/** Blank unless there is an empty column, and it takes fewer cards than the others do. */
export const emptyColumnLimit = ({ ontoCard, intoEmpty }: CarryLimits): number | '' =>
  intoEmpty > 0 && intoEmpty < ontoCard ? intoEmpty : '';

export function statusView(game: Game): StatusView {
  const { rules, cursor } = game;
  const position = positionOf(game);
  const state = stateOf(game);
  const impasse =
    state === 'stuck' ? state : state === 'playing' && isCircling(rules, position) && 'circling';
  return {
    state,
    moves: moveCount(game),
    carry: carryLimits(rules, position),
    impasse: impasse ? (cursor > 0 ? impasse : `${impasse}-from-start`) : undefined,
    idle: {
      undo: cursor === 0 && !game.restartedAt,
      redo: cursor === game.turns.length,
      restart: cursor === 0,
      hint: state === 'won',
      check: state === 'won',
    },
  };
}
