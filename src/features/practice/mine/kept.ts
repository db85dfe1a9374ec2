// A player's own mistake, as it is kept with their record, and when it comes back.
import { settledKey } from '../../../engine/autoplay.ts';
import { playedTurns, positionAt } from '../../../engine/game.ts';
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
/** How many of the latest games that were given up one press looks through. */
export const LOOKED_THROUGH = 20;
/** For one game. A loss that takes more to prove is left to its analysis. */
export const MOST_POSITIONS = 300_000;
/** After each time that it is solved. */
export const DAYS_AWAY = [1, 3, 7] as const;

/** FNV-1a, in 64 bits. Records hold the result, so it must never change. */
function hashOf(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (let index = 0; index < text.length; index++)
    hash = BigInt.asUintN(64, (hash ^ BigInt(text.charCodeAt(index))) * 0x100000001b3n);
  return hash.toString(16).padStart(16, '0');
}

/** `link` stands just after the losing move. */
export function mistakeAt(
  { deal, game }: GameLink & { deal: number },
  kind: MistakeKind,
  now: number,
): KeptMistake {
  const { game: rules, cells } = game.rules;
  const before = settledKey(game.rules, positionAt(game, game.cursor - 1));
  const name = hashOf(`${rules} ${cells} ${before}`);
  const moves = movesCode(playedTurns(game));
  return { name, deal, game: rules, cells, moves, kind, foundAt: now, solved: 0, dueAt: now };
}

/** Those that have waited longest first. */
export const dueAmong = (mistakes: readonly KeptMistake[], now: number): KeptMistake[] =>
  mistakes
    .filter(({ dueAt }) => dueAt !== null && dueAt <= now)
    .sort((one, other) => (one.dueAt ?? 0) - (other.dueAt ?? 0));
