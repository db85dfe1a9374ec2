// The server drew these elements, and they last as long as the page.
import { type Card, cardName, parseCard } from '../../../engine/cards.ts';
import { HOME, type Pile } from '../../../engine/piles.ts';
import type { Attributes } from '../table-view.ts';

export const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

export const all = (selector: string, root: ParentNode = document): HTMLElement[] => [
  ...root.querySelectorAll<HTMLElement>(selector),
];

export const table = byId('table');

export const cardElement = (card: Card): HTMLElement => byId(`card-${cardName(card)}`);

export const radioOf = (card: Card): HTMLInputElement => byId(`pick-${cardName(card)}`) as HTMLInputElement;

export const pileAt = (element: Element): Pile | undefined =>
  element.closest<HTMLElement>('[data-pile]')?.dataset.pile as Pile | undefined;

/** The card that an element is part of, unless that card is home. */
export const cardAt = (element: Element): Card | undefined =>
  pileAt(element) === HOME ? undefined : parseCard(element.closest<HTMLElement>('.card')?.dataset.card ?? '');

export const hasSetting = (setting: string): boolean =>
  Boolean(document.documentElement.dataset.settings?.includes(setting));

/** Writing the same text again would make a screen reader say it again, and the browser lay the page out. */
export function setText(id: string, text: string | number): void {
  const element = byId(id);
  if (element.textContent !== String(text)) element.textContent = String(text);
}

export function setAttributes(element: Element, attributes: Attributes): void {
  for (const name in attributes) {
    const value = attributes[name];
    if (typeof value !== 'string') element.removeAttribute(name);
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}

/** Fills an element from the server's `<template id="when-NAME">`, or empties it. Says whether that changed it. */
export function showTemplate(id: string, name = ''): boolean {
  const slot = byId(id);
  if ((slot.dataset.shows ?? '') === name) return false;
  slot.dataset.shows = name;
  slot.replaceChildren(
    ...(name ? [(byId(`when-${name}`) as HTMLTemplateElement).content.cloneNode(true)] : []),
  );
  return true;
}
