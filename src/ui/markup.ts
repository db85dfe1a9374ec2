// HTML as plain strings, for tables of cards: 52 components would take longer than the rest of a page.
import escapeHtml from 'escape-html';
import { SUIT_LETTERS, SUITS } from '../engine/cards.ts';
import { SUIT_PATHS } from './deck/indices.ts';

export type Attributes = Readonly<Record<string, string | false | undefined>>;

export function element(tag: string, attributes: Attributes, content = ''): string {
  let opening = tag;
  for (const name in attributes) {
    const value = attributes[name];
    if (typeof value === 'string') opening += ` ${name}="${escapeHtml(value)}"`;
  }
  return tag === 'input' ? `<${opening}>` : `<${opening}>${content}</${tag}>`;
}

export const HOME_SLOTS = SUITS.map(
  (suit) =>
    `<i class="slot" data-suit="${SUIT_LETTERS[suit]}"><svg viewBox="-11 -11 22 22" aria-hidden="true"><path d="${SUIT_PATHS[suit]}"/></svg></i>`,
).join('');
