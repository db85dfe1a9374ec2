import type { BestMoveError } from '../engine/best-move.ts';
import type { ActionError, FormError } from '../formats/actions.ts';
import type { BadLinkError } from '../formats/game-link.ts';
import type { NotationError, WrittenMoveError } from '../formats/notation.ts';
import { capitalise } from './format.ts';

/** Everything that the board can refuse, and that each language therefore has a sentence for. */
export type Refusal =
  BestMoveError | NotationError | WrittenMoveError | ActionError | FormError | BadLinkError;

export type ErrorTable = { readonly [Code in Refusal['code']]: (error: Refusal & { code: Code }) => string };

/** The sentence for an error's code, with its cards and numbers filled in. */
export function explain(errors: ErrorTable, error: Refusal): string {
  const sentence = errors[error.code] as (error: Refusal) => string;
  return capitalise(sentence(error));
}
