// A worker has no DOM, so it reads and changes the site's own pages as text.

export const HASHED_FILES = '/_astro/';

/** The hashed files that a page, a stylesheet or a script names. Scripts name each other as `./name.js`. */
export const filesIn = (text: string): string[] =>
  [...text.matchAll(/(?:\/_astro\/|["'`]\.\/)([\w.@-]+\.\w+)/g)].map(([, name]) => HASHED_FILES + name);

export const settingsIn = (page: string): string | undefined =>
  /<html[^>]* data-settings="([\w -]*)"/.exec(page)?.[1];

const pairsIn = (settings = ''): Map<string, string> =>
  new Map(settings.split(' ').map((pair) => pair.split(/-(.*)/, 2) as [string, string]));

/** Turns a page that was drawn with the default settings into the visitor's: `data-settings`, and each `data-NAME`. */
export function withSettings(page: string, settings: string | undefined): string {
  const chosen = pairsIn(settings);
  const pairs: string[] = [];
  for (const [name, usual] of pairsIn(settingsIn(page))) {
    const value = chosen.get(name) ?? usual;
    pairs.push(`${name}-${value}`);
    page = page.replaceAll(` data-${name}="${usual}"`, ` data-${name}="${value}"`);
  }
  return page.replace(/ data-settings="[^"]*"/, ` data-settings="${pairs.join(' ')}"`);
}

/** Opens a page's content with the note that another page holds in its `<template id="copy-note">`. */
export function withCopyNote(page: string, holder: string): string {
  const note = /<template id="copy-note">(.*?)<\/template>/s.exec(holder)?.[1] ?? '';
  return page.replace(/<main[^>]*>/, (tag) => tag + note);
}
