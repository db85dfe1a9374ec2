export interface Line {
  /** Where it is in the text, from 1. */
  readonly number: number;
  readonly text: string;
}

export const LINE_BREAK = /\r{0,2}\n|[\r\v\f\x85\u2028\u2029]/;

/** Each suit outlined, and as the emoji that phones offer for it. */
const OTHER_SYMBOLS = { '♣': /[♧☘🍀]/gu, '♦': /[♢◆◇◊🔶🔷💎]/gu, '♥': /[♡❤]/gu, '♠': /♤/gu };

const COMMENT = /(?:#(?!\d)|(?<!\S)\/\/).*/s;

export const plainCharacters = (text: string): string =>
  Object.entries(OTHER_SYMBOLS)
    .reduce((plain, [suit, others]) => plain.replace(others, suit), text.normalize('NFKC'))
    .replace(/[\p{Cf}\p{Variation_Selector}]/gu, '')
    .replace(/[\p{Pd}−]/gu, '-');

const withoutMarkup = (text: string): string =>
  text
    .replace(COMMENT, '')
    .replace(/^\s*[-=*_]{2,40} ?(\p{L}[\p{L} ]{2,20}:?) ?[-=*_]{2,40}\s*$/u, '$1')
    // A table's left border is not a gap before its first column.
    .replace(/^( *)\|/, '$1 ')
    .replace(/\[ {0,4}\]/g, (empty) => `[${'-'.repeat(empty.length - 2 || 1)}]`);

/** The text's lines without comments or markup, and with their spacing kept. */
export const splitLines = (text: string): Line[] =>
  text.split(LINE_BREAK).map((line, index) => ({ number: index + 1, text: withoutMarkup(line) }));
