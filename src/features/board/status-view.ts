import { nextSafeMove } from '../../engine/autoplay.ts';
import { type CarryLimits, carryLimits } from '../../engine/carry.ts';
import { isCircling } from '../../engine/circling.ts';
import { type Game, type GameState, moveCount, positionOf, stateOf } from '../../engine/game.ts';
import type { BoardWords } from './narrate.ts';

/** What the board shows around the table. */
export interface StatusView {
  readonly state: GameState;
  readonly moves: number;
  readonly carry: CarryLimits;
  /** Blank unless there is an empty column, and it takes fewer cards than the others do. */
  readonly emptyColumnLimit: number | '';
  readonly impasse: { readonly name: string; readonly text: string } | undefined;
  /** The controls that would do nothing, by their values. */
  readonly idle: Readonly<Record<'undo' | 'redo' | 'restart' | 'home' | 'hint', boolean>>;
}

export type StepName = 'first' | 'back' | 'next' | 'last';

/** What a stepper shows: where each of its buttons leads, and which of them lead nowhere. */
export interface Steps<Value> {
  readonly values: Readonly<Record<StepName, Value>>;
  readonly isAtStart: boolean;
  readonly isAtEnd: boolean;
}

export function statusView({ narration }: BoardWords, game: Game): StatusView {
  const { rules, cursor } = game;
  const position = positionOf(game);
  const state = stateOf(game);
  const carry = carryLimits(rules, position);
  const impasse =
    state === 'stuck' ? state : state === 'playing' && isCircling(rules, position) && 'circling';
  return {
    state,
    moves: moveCount(game),
    carry,
    emptyColumnLimit: carry.intoEmpty > 0 && carry.intoEmpty < carry.ontoCard ? carry.intoEmpty : '',
    impasse: impasse
      ? {
          name: cursor > 0 ? impasse : `${impasse}-from-start`,
          text: narration[impasse === 'stuck' && cursor === 0 ? 'stuckFromStart' : impasse],
        }
      : undefined,
    idle: {
      undo: cursor === 0 && !game.restartedAt,
      redo: cursor === game.turns.length,
      restart: cursor === 0,
      home: !nextSafeMove(rules, position),
      hint: state === 'won',
    },
  };
}
