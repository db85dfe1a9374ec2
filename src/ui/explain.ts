import type { BestMoveError } from '../engine/best-move.ts';
import type { ActionError, FormError } from '../formats/actions.ts';
import type { BadLinkError } from '../formats/game-link.ts';
import type { NotationError, WrittenMoveError } from '../formats/notation.ts';
import { capitalise } from './format.ts';

/** The board's script has the sentences for these from the start. */
export type GestureRefusal = BestMoveError | Exclude<WrittenMoveError, { code: 'not-notation' }>;

/** It fetches the rest with the reader of notation. */
export type MoveRefusal = GestureRefusal | NotationError | WrittenMoveError;

export type RequestRefusal = ActionError | FormError | BadLinkError;

/** Everything that the board can refuse, and that each language therefore has a sentence for. */
export type Refusal = MoveRefusal | RequestRefusal;

export type ErrorTable<Of extends Refusal = Refusal> = {
  readonly [Code in Of['code']]: (error: Of & { code: Code }) => string;
};

/** The sentence for an error's code, with its cards and numbers filled in. */
export function explain<Of extends Refusal>(errors: ErrorTable<Of>, error: Of): string {
  const code: Of['code'] = error.code;
  const sentence = errors[code];
  return capitalise(sentence(error));
}
