import { brotliCompressSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { cardName, DECK, rankOf } from '../../../src/engine/cards.ts';
import { faceMarkup } from '../../../src/ui/deck/face.ts';
import { SPRITE } from '../../../src/ui/deck/sprite.ts';

const faces = DECK.map(faceMarkup);
const ids = [...SPRITE.matchAll(/ id="(.+?)"/g)].map(([, id]) => id);

test('the sprite defines, once each, exactly what it and the faces point to', () => {
  const used = [...(SPRITE + faces.join('')).matchAll(/(?:href="|url\()#([\w-]+)/g)].map(([, id]) => id);
  expect(ids.toSorted()).toEqual([...new Set(used)].sort());
});

test('no two cards look alike', () => {
  expect(new Set(faces).size).toBe(52);
});

test('a number card has as many pips as its rank, of its own suit', () => {
  for (const card of DECK.filter((card) => rankOf(card) > 1 && rankOf(card) <= 10)) {
    const [picture] = SPRITE.match(new RegExp(`<g id="p${cardName(card)}">.*?</g>`));
    expect(picture.split(`"#s${cardName(card)[1]}"`).length - 1).toBe(rankOf(card));
  }
});

test('the deck needs no font and no inline style', () => {
  expect(SPRITE + faces.join('')).not.toMatch(/<text|style|>[^<]/);
});

test('the deck is small enough to send with every page, and a face with every move', () => {
  expect(brotliCompressSync(SPRITE).length).toBeLessThan(5000);
  expect(Math.max(...faces.map((face) => face.length))).toBeLessThan(200);
});
