import { capitalise } from './format.ts';
import type { WrittenMoveError } from '../formats/notation.ts';
import type { ActionError } from '../formats/actions.ts';
import type { IntentError } from '../features/board/intents.ts';
import type { BadLinkError } from '../formats/game-link.ts';


export type FormError =
  { readonly code: 'body-too-large'; readonly limit: number } | { readonly code: 'not-a-form' };

/** Everything that the board can refuse, and that each language therefore has a sentence for. */
export type Refusal = IntentError | WrittenMoveError | ActionError | FormError | BadLinkError;

export type ErrorTable = { readonly [Code in Refusal['code']]: (error: Refusal & { code: Code }) => string };

/** The sentence for an error's code, with its cards and numbers filled in. */
export function explain(errors: ErrorTable, error: Refusal): string {
  const sentence = errors[error.code] as (error: Refusal) => string;
  return capitalise(sentence(error));
}
