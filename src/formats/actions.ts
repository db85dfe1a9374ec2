import { type Card, parseCard } from '../engine/cards.ts';
import { parsePile, type Pile } from '../engine/piles.ts';
import { fail, ok, type Result } from '../engine/result.ts';

/** `home` sends home all the cards that are safe. */
export const CONTROLS = ['undo', 'redo', 'restart', 'home'] as const;
const QUESTIONS = ['hint', 'check', 'review'] as const;

export type Question = (typeof QUESTIONS)[number];

/** Something that changes the game. */
export type Intent =
  | { readonly kind: 'move'; readonly card: Card; readonly to: Pile | 'best' }
  | { readonly kind: 'pile-move'; readonly from: Pile; readonly to: Pile | 'best' }
  | { readonly kind: 'typed'; readonly text: string }
  | { readonly kind: (typeof CONTROLS)[number] };

/** What one POST asks for. */
export type Action =
  | { readonly kind: 'play'; readonly intents: readonly Intent[] }
  | { readonly kind: 'ask'; readonly question: Question }
  | { readonly kind: 'new' | 'give-up' };

export type ActionError =
  | { readonly code: 'no-card' | 'no-destination' | 'no-action' }
  | { readonly code: 'burst-too-long'; readonly limit: number }
  | { readonly code: 'bad-card' | 'bad-pile' | 'bad-control'; readonly text: string };

/** `source` is a card, or in a burst also a pile. */
function parseMoveIntent(
  source: string,
  destination: string,
  allowPile: boolean,
): Result<Intent, ActionError> {
  if (!source) return fail({ code: 'no-card' });
  if (!destination) return fail({ code: 'no-destination' });
  const to = destination.toLowerCase() === 'best' ? 'best' : parsePile(destination);
  if (to === undefined) return fail({ code: 'bad-pile', text: destination });

  const card = parseCard(source);
  if (card !== undefined) return ok({ kind: 'move', card, to });
  const from = allowPile ? parsePile(source) : undefined;
  return from ? ok({ kind: 'pile-move', from, to }) : fail({ code: 'bad-card', text: source });
}

/** Undo costs next to nothing, so it is not counted. */
export const LONGEST_BURST = 200;

/** Several steps in one field: `6H-a 3-2 7S-best undo`. */
function parseBurst(text: string): Result<Action, ActionError> {
  const words = text.split(/\s+/);
  if (words.filter((word) => word !== 'undo').length > LONGEST_BURST)
    return fail({ code: 'burst-too-long', limit: LONGEST_BURST });
  const intents: Intent[] = [];
  for (const word of words) {
    const control = CONTROLS.find((name) => name === word);
    const [source = '', destination = ''] = control ? [] : word.split('-');
    const intent = control ? ok({ kind: control }) : parseMoveIntent(source, destination, true);
    if (!intent.ok) return intent;
    intents.push(intent.value);
  }
  return ok({ kind: 'play', intents });
}

const playOne = (intent: Intent): Result<Action, never> => ok({ kind: 'play', intents: [intent] });

function parseControl(text: string): Result<Action, ActionError> {
  const name = text.toLowerCase();
  const control = CONTROLS.find((candidate) => candidate === name);
  if (control) return playOne({ kind: control });
  const question = QUESTIONS.find((candidate) => candidate === name);
  if (question) return ok({ kind: 'ask', question });
  return name === 'new' || name === 'give-up' ? ok({ kind: name }) : fail({ code: 'bad-control', text });
}

/** A control outranks a card, because a card may be left selected when a control is pressed. */
export function parseAction(form: URLSearchParams): Result<Action, ActionError> {
  const field = (name: string): string => form.get(name)?.trim() ?? '';
  if (field('burst')) return parseBurst(field('burst'));
  if (field('do')) return parseControl(field('do'));
  if (field('card') || field('to')) {
    const intent = parseMoveIntent(field('card'), field('to'), false);
    return intent.ok ? playOne(intent.value) : intent;
  }
  const typed = form.get('type');
  return typed === null ? fail({ code: 'no-action' }) : playOne({ kind: 'typed', text: typed });
}

export type FormError =
  | { readonly code: 'body-too-large' | 'too-many-fields'; readonly limit: number }
  | { readonly code: 'not-a-form' };

/** The value of `burst` that takes back this many turns. */
export const undoBurst = (turns: number): string => 'undo '.repeat(turns).trim();

/** A small count that a page wrote into its own form or address. Anything else is 0. */
export const readCount = (fields: URLSearchParams, name: string): number =>
  Number(/^\d{1,6}$/.exec(fields.get(name) ?? '')?.[0] ?? 0);
