import type { BestMoveError } from '../engine/best-move.ts';
import { MAX_DEAL } from '../engine/deals.ts';
import { HOME, type Pile } from '../engine/piles.ts';
import type { GameName } from '../engine/rules.ts';
import type { ActionError, FormError } from '../formats/actions.ts';
import type { BadLinkError } from '../formats/game-link.ts';
import type { NotationError, WrittenMoveError } from '../formats/notation.ts';
import { capitalise, excerpt } from './format.ts';
import type { Names } from './names.ts';

export type MoveRefusal = BestMoveError | NotationError | WrittenMoveError | { readonly code: 'none-safe' };

export type RequestRefusal = ActionError | FormError | BadLinkError;

/** Everything that the board can refuse, and that each language therefore has a sentence for. */
export type Refusal = MoveRefusal | RequestRefusal;

type SpecialCase = 'one-card-only-home' | 'does-not-fit-suit' | 'run-too-long-empty' | 'bad-cells-fixed';

/** `{card}` and the like stand for the error's field of that name. */
export type ErrorWords = Readonly<Record<Refusal['code'] | SpecialCase, string>>;

export interface Errors {
  readonly names: Names;
  readonly sentences: ErrorWords;
}

function keyOf(error: Refusal): keyof ErrorWords {
  if (error.code === 'one-card-only' && error.to === HOME) return 'one-card-only-home';
  if (error.code === 'does-not-fit' && error.building === 'suit') return 'does-not-fit-suit';
  if (error.code === 'run-too-long' && error.intoEmpty) return 'run-too-long-empty';
  return error.code === 'bad-cells' && error.min === error.max ? 'bad-cells-fixed' : error.code;
}

/** The sentence for an error's code, with its cards and numbers filled in. */
export function explain(errors: Errors, error: Refusal): string {
  const { names, sentences } = errors;
  const fields = error as Record<string, unknown>;
  function say(field: string): string {
    const value = fields[field];
    if (['card', 'holder', 'next', 'onto'].includes(field)) return names.card(value as number);
    const special: Record<string, () => string> = {
      pile: () => names.pile(value as Pile),
      count: () => names.cards(value as number),
      moves: () => names.moves(value as number),
      game: () => names.games[value as GameName],
      text: () => excerpt(value as string),
      reason: () => explain(errors, value as Refusal),
      limit: () => names.number(value as number),
      limitCards: () => names.cards(fields.limit as number),
      kilobytes: () => String((fields.limit as number) / 1024),
      lastDeal: () => names.number(MAX_DEAL),
    };
    return special[field]?.() ?? String(value);
  }
  return capitalise(sentences[keyOf(error)].replace(/\{(\w+)\}/g, (_, field: string) => say(field)));
}
