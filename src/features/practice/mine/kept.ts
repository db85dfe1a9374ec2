// A player's own mistake, as it is kept with their record, and when it comes back.
import { hash } from 'node:crypto';
import { settledKey } from '../../../engine/autoplay.ts';
import { goTo, playedTurns, positionOf } from '../../../engine/game.ts';
import { type GameLink, movesCode } from '../../../formats/game-link.ts';
import type { MistakeKind } from '../../coach/shared.ts';
import type { Opening } from '../../records/shared.ts';

export interface KeptMistake extends Opening {
  /** Of the position before it, so that it is kept once however often it is made. */
  readonly name: string;
  /** From the deal, up to and including the losing move. */
  readonly moves: string;
  readonly kind: MistakeKind;
  readonly foundAt: number;
  /** How often it was solved when it was due. */
  readonly solved: number;
  /** Null once it is learnt. */
  readonly dueAt: number | null;
}

/** For one player. Beyond it the learnt go first, and then the oldest. */
export const MOST_MISTAKES = 500;
/** After each time that it is solved. */
export const DAYS_AWAY = [1, 3, 7] as const;

/** `link` stands just after the losing move. */
export function mistakeAt(
  { deal, game }: GameLink & { deal: number },
  kind: MistakeKind,
  now: number,
): KeptMistake {
  const { game: rules, cells } = game.rules;
  const before = settledKey(game.rules, positionOf(goTo(game, game.cursor - 1)));
  return {
    ...{ deal, game: rules, cells, kind, moves: movesCode(playedTurns(game)) },
    ...{
      name: hash('sha256', `${rules} ${cells} ${before}`).slice(0, 16),
      foundAt: now,
      solved: 0,
      dueAt: now,
    },
  };
}

/** Those that have waited longest first. */
export const dueAmong = (mistakes: readonly KeptMistake[], now: number): KeptMistake[] =>
  mistakes
    .filter(({ dueAt }) => dueAt !== null && dueAt <= now)
    .sort((one, other) => (one.dueAt ?? 0) - (other.dueAt ?? 0));
