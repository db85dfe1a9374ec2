import { RANK_LETTERS } from '../../engine/cards.ts';

export interface Line {
  /** Where it is in the text, from 1. Markup can put several lines on one. */
  readonly number: number;
  readonly text: string;
}

export const SUIT_SYMBOLS = '♣♦♥♠';

/** Each suit outlined, as emoji, as a chat shortcode, and as UTF-8 that was misread as Windows-1252. */
const OTHER_SYMBOLS = [
  /[♧☘🍀]|:clubs:|â™£/gu,
  /[♢◆◇◊🔶🔷💎]|:diamonds:|â™¦/gu,
  /[♡❤]|:hearts?:|â™¥/gu,
  /♤|:spades:|â™\s?/gu,
];

/** The suits in DOS's code page 437, and in the Symbol font as text and as Word stores it. */
const FONT_SYMBOLS = ['\x05\x04\x03\x06', '§¨©ª', '\uf0a7\uf0a8\uf0a9\uf0aa'].join('');
const FONT_SYMBOL = new RegExp(`(?<=[\\dATJQK])[${FONT_SYMBOLS}]`, 'g');

const TERMINAL_COLOUR = /\p{Cc}\[[\d;]*m/gu;

const ENTITIES = new Map(
  Object.entries({
    clubs: '♣',
    diams: '♦',
    hearts: '♥',
    spades: '♠',
    nbsp: ' ',
    quot: '"',
    gt: '>',
    lt: '<',
    lrm: '',
    rlm: '',
    ndash: '-',
    mdash: '-',
  }),
);

function decodeEntity(entity: string, name: string): string {
  if (!name.startsWith('#')) return ENTITIES.get(name.toLowerCase()) ?? entity;
  const code = Number(`0${name.slice(1)}`);
  return code <= 0x10ffff ? String.fromCodePoint(code) : entity;
}

/** Unicode's playing cards have a knight between the jack and the queen. */
function playingCardName(symbol: string): string {
  const offset = (symbol.codePointAt(0) ?? 0) - 0x1f0a0;
  const rank = offset % 16;
  if (rank === 0 || rank === 12 || rank === 15) return symbol;
  return RANK_LETTERS.charAt(rank > 12 ? rank - 2 : rank - 1) + SUIT_SYMBOLS.charAt(3 - (offset >> 4));
}

function plainCharacters(text: string): string {
  const decoded = text.replace(/&(?:amp;)?(#\d{1,7}|#x[\da-f]{1,6}|[a-z]{2,6});/gi, decodeEntity);
  return OTHER_SYMBOLS.reduce(
    (line, symbol, suit) => line.replace(symbol, SUIT_SYMBOLS.charAt(suit)),
    decoded,
  )
    .replace(TERMINAL_COLOUR, '')
    .replace(FONT_SYMBOL, (symbol) => SUIT_SYMBOLS.charAt(FONT_SYMBOLS.indexOf(symbol) % 4))
    .replace(/[\u{1f0a0}-\u{1f0df}]/gu, playingCardName)
    .replace(/^ï»¿|Â(?=\s)/g, '')
    .normalize('NFKC')
    .replace(/[\p{Cf}\p{Variation_Selector}]/gu, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/[│┃║¦]/g, '|');
}

const MARKUP_BREAK = /<br\s?\/?>|<\/(?:tr|p|li|div|h\d|caption|title)>|(?:\\r)?\\n/gi;
const TAG =
  /<\/?(?:html|head|body|meta|title|table|caption|thead|tbody|tr|td|th|pre|code|span|font|div|p|b|i|em|strong|ol|ul|li|h\d)(?:\s[^<>]{0,300})?>|\[\/?(?:code|b|i|font|color|quote)(?:=[^[\]]{0,40})?\]/gi;

const COMMENT = /(?:#(?!\d)|(?<!\S)\/\/|<!--).*/s;

function withoutMarkup(text: string): string {
  return (
    text
      .replace(COMMENT, '')
      .replace(/```[a-z]{3,12}\s*$/, '')
      .replace(/^(?: {0,3}>)+ ?/, '')
      .replace(/^\s*[-=*_]{2,40} ?(\p{L}[\p{L} ]{2,20}:?) ?[-=*_]{2,40}\s*$/u, '$1')
      // A table's left border is not a gap before its first column.
      .replace(/^( *)\|/, '$1 ')
  );
}

export const LINE_BREAK = /\r{0,2}\n|[\r\v\f\x85\u2028\u2029]/;

/** The text's lines in plain characters, without comments or markup, and with their spacing kept. */
export function splitLines(text: string): Line[] {
  return text.split(LINE_BREAK).flatMap((line, index) =>
    line
      .replace(/<\/t[dh]>/gi, '\t')
      .split(MARKUP_BREAK)
      .filter((part, place) => place === 0 || part.trim() !== '')
      .map((part) => ({ number: index + 1, text: withoutMarkup(plainCharacters(part.replace(TAG, ''))) })),
  );
}
