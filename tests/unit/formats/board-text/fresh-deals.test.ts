import { describe, expect, test } from 'vitest';
import { dealPosition } from '../../../../src/engine/deals.ts';
import { FREECELL, makeRules } from '../../../../src/engine/rules.ts';
import { readBoard } from '../../../../src/formats/board-text/read.ts';
import { writeBoard } from '../../../../src/formats/board-text/write.ts';
import { sample } from '../../../support/sample.ts';
import { columnsOf, join, noteCodes, read, rowsOf } from './samples.ts';

const DEALS = sample([3, 77, 4242, 29_999, 654_321], 4);

const pick = (letters, names) => (letter) => names.split(' ')[letters.indexOf(letter)] ?? letter;
const suits = (names) => (name) => name[0] + pick('CDHS', names)(name[1]);
const dutchRank = pick('TJQK', '10 B V H');
const symbol = pick('CDHS', '♣ ♦ ♥ ♠');
const ten = (name) => name.replace('T', '10');

const SPELLINGS = {
  plain: (name) => name,
  'lower case with 10': (name) => ten(name).toLowerCase(),
  'ace as 1': (name) => ten(name).replace('A', '1'),
  'ranks as numbers': (name) => pick('ATJQK', '1 10 11 12 13')(name[0]) + name[1],
  symbols: (name) => ten(suits('♣ ♦ ♥ ♠')(name)),
  outlined: suits('♧ ♢ ♡ ♤'),
  emoji: suits('♣\ufe0f ♦\ufe0f ❤\ufe0f ♠\ufe0f'),
  shortcodes: suits(':clubs: :diamonds: :hearts: :spades:'),
  entities: suits('&clubs; &#9830; &#x2665; &amp;spades;'),
  'misread UTF-8': suits('â™£ â™¦ â™¥ â™\u00a0'),
  'terminal colours': (name) => `\x1b[1;31m${name}\x1b[0m`,
  'Symbol font': suits('§ ¨ © ª'),
  'bidi marks': (name) => `\u200f\u202a${name[0]}\u200e${name[1]}\u202c`,
  'full width': (name) =>
    [...name].map((letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0)).join(''),
  'playing cards': (name) =>
    String.fromCodePoint(0x1f0a1 + 16 * 'SHDC'.indexOf(name[1]) + 'A23456789TJ-QK'.indexOf(name[0])),
  'suit first': (name) => name[1] + ten(name[0]),
  'suit first, ace as 1': (name) => name[1] + ten(name[0]).replace('A', '1'),
  'symbol first': (name) => symbol(name[1]) + name[0],
  'a space inside': (name) => `${ten(name[0])} ${symbol(name[1])}`,
  'Dutch ranks': (name) => dutchRank(name[0]) + symbol(name[1]),
  'Dutch letters': (name) => pick('CDHS', 'K R H S')(name[1]) + dutchRank(name[0]),
  'Dutch letters, rank first': (name) => dutchRank(name[0]) + pick('CDHS', 'k r h s')(name[1]),
  'Dutch words': (name) =>
    pick('CDHS', 'klaveren ruiten harten schoppen')(name[1]) +
    pick('ATJQK', 'aas 10 boer vrouw heer')(name[0]),
  'English words': (name) =>
    `${pick('ATJQK', 'Ace 10 Jack Queen King')(name[0])} of ${pick('CDHS', 'Clubs Diamonds Hearts Spades')(name[1])}`,
};

const each = (wrap) => (lines) => lines.map((names, index) => wrap(names.join(' '), index + 1)).join('\n');
const tableRow = (names) => `| ${names.join(' | ')} |`;

const FORMS = {
  ...Object.fromEntries(
    [' ', '   ', '\t', '\t\t', ',', ', ', ';', '|', '-', ' - ', '/', ':', '.', '\u00a0'].map((separator) => [
      `parted by ${JSON.stringify(separator)}`,
      (lines) => join(lines, separator),
    ]),
  ),
  'quoted CSV': (lines) => `sep=;\r\n${lines.map((names) => `"${names.join('";"')}"`).join('\r\n')}`,
  'CSV with an index': (lines) =>
    join(
      lines.map((names, index) => [index, ...names]),
      ',',
    ),
  'old Mac line ends': (lines) => join(lines).replaceAll('\n', '\r'),
  'double spaced': (lines) => join(lines).replaceAll('\n', '\n\n'),
  'escaped line ends': (lines) => JSON.stringify(join(lines)),
  numbered: each((text, number) => `${number}. ${text}`),
  'bare numbers': each((text, number) => `${number} ${text}`),
  lettered: each((text, number) => `${'abcdefgh'[number - 1]}) ${text}`),
  'labelled in another language': each((text, number) => `Zeile ${number}: ${text}`),
  colons: each((text) => `: ${text}`),
  bullets: each((text) => `- ${text}`),
  'quoted in a reply': each((text) => `> ${text}`),
  comments: each((text, number) => `${text} ${number % 2 ? '# is AS here?' : '// or KD'}`),
  remarks: each((text) => `${text} (hard one)`),
  'a title and a question': (lines) =>
    `FreeCell #12, as hard as it gets\n=====\n${join(lines)}\n\nShould I move the 6H first?`,
  'a code fence': (lines) => `\`\`\`text\n${join(lines)}\n\`\`\``,
  'a Markdown table': (lines) =>
    [tableRow([...'12345678']), `|${':-:|'.repeat(8)}`, ...lines.map(tableRow)].join('\n'),
  'an HTML table': (lines) =>
    `<table>${lines.map((names) => `<tr><td>${names.join('</td><td class="c">')}</td></tr>`).join('')}</table>`,
  'a forum post': (lines) => `[code]${join(lines).replaceAll('\n', '<br>')}[/code]`,
  JSON: (lines) => JSON.stringify(lines),
  'indented JSON': (lines) => JSON.stringify(lines, null, 2),
  'one line with slashes': (lines) => join(lines).replaceAll('\n', ' / '),
  'one line with numbers': (lines) =>
    each((text, number) => `${number}: ${text}`)(lines).replaceAll('\n', ' '),
  'one line': (lines) => lines.flat().join(' '),
  'a card a line': (lines) => lines.flat().join('\n'),
  'blocks of lines': (lines) => lines.map((names) => names.join('\n')).join('\n\n'),
  'wrapped at 13': (lines) => join([0, 13, 26, 39].map((start) => lines.flat().slice(start, start + 13))),
};

const LAYOUTS = {
  columns: columnsOf,
  rows: (position) => rowsOf(position).map((names) => names.filter(Boolean)),
};

describe.each(Object.entries(LAYOUTS))('a deal in %s', (_, linesOf) => {
  const expectDeals = (write) => {
    for (const deal of DEALS) {
      const text = write(linesOf(dealPosition(deal, FREECELL)));
      expect(read(text).deal, text).toBe(deal);
    }
  };

  test.each(Object.entries(FORMS))('%s', (_, form) => expectDeals(form));

  test.each(Object.entries(SPELLINGS))('spelled with %s', (_, spell) => {
    for (const separator of [' ', ', ', '\t'])
      expectDeals((lines) =>
        join(
          lines.map((names) => names.map(spell)),
          separator,
        ),
      );
  });

  test.each(['plain', 'lower case with 10', 'symbols', 'symbol first', 'playing cards'])(
    'with no separator: %s',
    (name) => {
      expectDeals((lines) =>
        join(
          lines.map((names) => names.map(SPELLINGS[name])),
          '',
        ),
      );
    },
  );
});

test('the control characters that DOS shows as suits are read', () => {
  const text = writeBoard(dealPosition(77, FREECELL));
  expect(read(`${text.replace(/(?<=\w)[CDHS]/g, pick('CDHS', '\x05 \x04 \x03 \x06'))}\x1a`).deal).toBe(77);
});

describe('notes', () => {
  const columns = columnsOf(dealPosition(77, FREECELL));
  const spelled = (name) => read(join(columns.map((names) => names.map(SPELLINGS[name]))));

  test('name each liberty taken with the spelling', () => {
    expect(spelled('plain').notes).toEqual([{ code: 'layout', layout: 'columns' }]);
    expect(noteCodes(spelled('Dutch letters'))).toEqual(['layout', 'suit-first', 'dutch-letters']);
    expect(noteCodes(spelled('ace as 1'))).toEqual(['layout', 'ones-as-aces']);
    expect(read(`\nMy game\n${join(columns)}`).notes).toContainEqual({ code: 'skipped-lines', lines: [2] });
  });

  test('point out a deal that was written down backwards, and leave it as it is', () => {
    const upsideDown = read(join(columns.map((names) => names.toReversed())));
    expect(upsideDown.deal).toBeNull();
    expect(upsideDown.notes).toContainEqual({ code: 'upside-down', deal: 77 });
    expect(read(join(columns.toReversed())).notes).toContainEqual({ code: 'mirrored', deal: 77 });
  });

  test('point out a line break in the wrong place', () => {
    const [first, second, ...rest] = columns;
    expect(noteCodes(read(join([[...first, second[0]], second.slice(1), ...rest])))).toContain(
      'not-as-dealt',
    );
  });

  test('ask for the order of a list that is no known deal', () => {
    const position = dealPosition(5_000_000_000, FREECELL);
    const list = columnsOf(position).flat().join(' ');
    expect(readBoard(list).error.readings.map(({ choice }) => choice.layout)).toEqual(['columns', 'rows']);
    expect(read(list, { layout: 'columns' }).position).toEqual(position);
  });
});

test('a title names a deal from 2^31 up only if the cards agree', () => {
  const text = writeBoard(dealPosition(5_000_000_000, FREECELL));
  expect(read(text).deal).toBeNull();
  expect(read(`Game 5,000,000,000\n${text}`).deal).toBe(5_000_000_000);
  expect(read(`Game 5000000001\n${text}`).deal).toBeNull();
});

describe('Eight Off', () => {
  const position = dealPosition(77, makeRules('eight-off'));
  const [cellsLine] = writeBoard(position).split('\n');
  const cells = cellsLine.match(/\b\w\w\b/g).join(' ');

  test('is known by its eight cells', () => {
    const board = read(writeBoard(position));
    expect(board).toMatchObject({ deal: 77, position, rules: { game: 'eight-off' } });
    expect(noteCodes(board)).toContain('game-inferred');
  });

  test.each([
    `${cellsLine}\n${join(rowsOf(position))}`,
    `Cells: ${cells}\n${join(columnsOf(position))}`,
    `${cells}\n${join(columnsOf(position))}`,
    `${join(rowsOf(position))}\n${cells}`,
    `${rowsOf(position).flat().join(' ')} ${cells}`,
  ])('is read in other forms when it is chosen: %#', (text) => {
    expect(read(text, { game: 'eight-off' })).toMatchObject({ deal: 77, position });
  });
});
