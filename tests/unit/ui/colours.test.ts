import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';

const css = ['styles/tokens', 'deck/cards']
  .map((name) => readFileSync(new URL(`../../../src/ui/${name}.css`, import.meta.url), 'utf8'))
  .join('');

/** The hex colours that a selector's rules declare, for the light theme (0) or the dark (1). */
function coloursOf(selector, theme) {
  const rules = css.split(/^(?=\S)/m).filter((rule) => rule.startsWith(`${selector} {`));
  const declarations = [...rules.join('').matchAll(/--([\w-]+): (?:light-dark\()?(#\w{6})(?:, (#\w{6}))?/g)];
  return Object.fromEntries(declarations.map(([, name, ...values]) => [name, values[theme] ?? values[0]]));
}

/** WCAG's relative luminance, which is what is left of a colour in greyscale. */
function luminance(hex) {
  const [red, green, blue] = hex
    .match(/\w\w/g)
    .map((pair) => parseInt(pair, 16) / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

const lighterBy = (one, other) => (luminance(one) + 0.05) / (luminance(other) + 0.05);
const contrast = (one, other) => Math.max(lighterBy(one, other), lighterBy(other, one));

describe.each([
  ['light', 0],
  ['dark', 1],
])('the %s theme', (_, theme) => {
  const two = coloursOf(':root', theme);
  const four = { ...two, ...coloursOf(":root[data-deck='four']", theme) };
  const suits = ['clubs', 'diamonds', 'hearts', 'spades'];

  test('the four-colour deck has four colours', () => {
    expect(new Set(suits.map((suit) => four[suit])).size).toBe(4);
  });

  test.each([
    ['two', two],
    ['four', four],
  ])('in greyscale, the %s-colour deck keeps its red suits lighter than its black', (_, deck) => {
    for (const red of [deck.diamonds, deck.hearts]) {
      for (const black of [deck.clubs, deck.spades]) expect(lighterBy(red, black)).toBeGreaterThan(2);
    }
  });

  test('every suit stands out on a card, plain or lit', () => {
    for (const ink of suits.flatMap((suit) => [two[suit], four[suit]])) {
      expect(contrast(ink, two['card-paper'])).toBeGreaterThan(3);
      expect(contrast(ink, two['card-paper-lit'])).toBeGreaterThan(3);
    }
  });

  test.each([
    [
      ['ink', 'ink-muted', 'accent', 'danger'],
      ['paper', 'surface', 'tint'],
    ],
    [
      ['on-felt', 'on-felt-muted', 'gold'],
      ['felt', 'felt-deep'],
    ],
    [['on-accent'], ['accent']],
    [['on-gold'], ['gold']],
  ])('text in %j can be read on %j', (inks, grounds) => {
    for (const ink of inks) {
      for (const ground of grounds)
        expect(contrast(two[ink], two[ground]), `${ink} on ${ground}`).toBeGreaterThan(4.5);
    }
  });
});
