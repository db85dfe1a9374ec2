// Reading and changing what the server drew.
import { type Card, parseCard } from '../../../engine/cards.ts';
import type { Game } from '../../../engine/game.ts';
import { HOME, type Pile } from '../../../engine/piles.ts';
import type { Position } from '../../../engine/position.ts';
import type { ErrorWords } from '../../../ui/explain.ts';
import type { Attributes } from '../../../ui/markup.ts';
import { namesFrom } from '../../../ui/names.ts';
import type { BoardWords } from '../narrate.ts';

/** As much of a board as drawing it needs. */
export interface ShownBoard {
  readonly t: BoardWords;
  readonly root: HTMLElement;
  readonly idPrefix: string;
  readonly table: HTMLElement;
  readonly isPlayable: boolean;
  readonly game: Game;
  readonly position: Position;
  readonly held: Card | Pile | undefined;
  part(name: string): HTMLElement;
  card(card: Card): HTMLElement;
}

/** For what a page has one of. A board finds its own parts with `board.part`. */
export const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

export const all = (selector: string, root: ParentNode = document): HTMLElement[] => [
  ...root.querySelectorAll<HTMLElement>(selector),
];

export const pileAt = (element: Element): Pile | undefined =>
  element.closest<HTMLElement>('[data-pile]')?.dataset.pile as Pile | undefined;

/** The card that an element is part of, unless that card is home. */
export const cardAt = (element: Element): Card | undefined =>
  pileAt(element) === HOME ? undefined : parseCard(element.closest<HTMLElement>('.card')?.dataset.card ?? '');

export const hasSetting = (setting: string): boolean =>
  Boolean(document.documentElement.dataset.settings?.includes(setting));

/** Writing the same text again would make a screen reader say it again, and the browser lay the page out. */
export function setText(element: Element | null, text: string | number): void {
  if (element && element.textContent !== String(text)) element.textContent = String(text);
}

export function setAttributes(element: Element | null, attributes: Attributes): void {
  for (const name in attributes) {
    const value = attributes[name];
    if (typeof value !== 'string') element?.removeAttribute(name);
    else if (element?.getAttribute(name) !== value) element?.setAttribute(name, value);
  }
}

/** Of the alternatives that the server drew inside an element, shows those whose `data-when` is this name. */
export function showOnly(container: Element, name: string): void {
  for (const each of all('[data-when]', container))
    setAttributes(each, { hidden: each.dataset.when !== name && '' });
}

let words: BoardWords | undefined;

/** The board's words, and the tables that the page named to `BoardScript`. */
export function wordsWith<Name extends keyof Messages = never>(): BoardWords & Pick<Messages, Name> {
  if (!words) {
    const carried = JSON.parse(byId('words').textContent) as Messages & { sentences: ErrorWords };
    const names = namesFrom(carried.nameWords);
    words = { ...carried, names, errors: { names, sentences: carried.sentences } };
  }
  return words as BoardWords & Pick<Messages, Name>;
}
