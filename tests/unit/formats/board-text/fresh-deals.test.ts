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
  'bidi marks': (name) => `\u200f\u202a${name[0]}\u200e${name[1]}\u202c`,
  'full width': (name) =>
    [...name].map((letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0)).join(''),
  'suit first': (name) => name[1] + ten(name[0]),
  'suit first, ace as 1': (name) => name[1] + ten(name[0]).replace('A', '1'),
  'symbol first': (name) => symbol(name[1]) + name[0],
  'a space inside': (name) => `${ten(name[0])} ${symbol(name[1])}`,
  'Dutch ranks': (name) => dutchRank(name[0]) + symbol(name[1]),
  'Dutch letters': (name) => pick('CDHS', 'K R H S')(name[1]) + dutchRank(name[0]),
  'Dutch letters, rank first': (name) => dutchRank(name[0]) + pick('CDHS', 'k r h s')(name[1]),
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
  numbered: each((text, number) => `${number}. ${text}`),
  'bare numbers': each((text, number) => `${number} ${text}`),
  lettered: each((text, number) => `${'abcdefgh'[number - 1]}) ${text}`),
  'labelled in another language': each((text, number) => `Zeile ${number}: ${text}`),
  colons: each((text) => `: ${text}`),
  bullets: each((text) => `- ${text}`),
  comments: each((text, number) => `${text} ${number % 2 ? '# is AS here?' : '// or KD'}`),
  'a title and a question': (lines) =>
    `FreeCell #12, as hard as it gets\n=====\n${join(lines)}\n\nShould I move the 6H first?`,
  'a code fence': (lines) => `\`\`\`text\n${join(lines)}\n\`\`\``,
  'a Markdown table': (lines) =>
    [tableRow([...'12345678']), `|${':-:|'.repeat(8)}`, ...lines.map(tableRow)].join('\n'),
  JSON: (lines) => JSON.stringify(lines),
  'indented JSON': (lines) => JSON.stringify(lines, null, 2),
  'one line with slashes': (lines) => join(lines).replaceAll('\n', ' / '),
  'one line': (lines) => lines.flat().join(' '),
  'a card a line': (lines) => lines.flat().join('\n'),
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
});

describe('notes', () => {
  const columns = columnsOf(dealPosition(77, FREECELL));
  const spelled = (name) => read(join(columns.map((names) => names.map(SPELLINGS[name]))));

  test('name each liberty taken with the spelling', () => {
    expect(spelled('plain').notes).toEqual([{ code: 'layout', layout: 'columns' }]);
    expect(noteCodes(spelled('Dutch letters'))).toEqual(['layout', 'suit-first', 'dutch-letters']);
    expect(read(`\nMy game\n${join(columns)}`).notes).toContainEqual({ code: 'skipped-lines', lines: [2] });
  });

  test('hold back a deal that was written upside down, until it is confirmed', () => {
    const text = join(columns.map((names) => names.toReversed()));
    const { readings, doubts } = readBoard(text).error;
    expect(doubts).toContainEqual({ code: 'upside-down', deal: 77 });
    expect(read(text, { choice: readings[0].choice }).position).toEqual(readings[0].position);
  });

  test('hold back a board that no play could reach, unless its columns are labelled', () => {
    const [first, second, ...rest] = columns;
    const text = join([[...first, second[0]], second.slice(1), ...rest]);
    expect(readBoard(text).error).toMatchObject({ code: 'ambiguous', readings: { length: 1 } });
    expect(readBoard(text).error.doubts).toContainEqual({ code: 'unreachable' });
    expect(noteCodes(read(text.replace(/^/gm, ': ')))).toContain('unreachable');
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
  ])('is read in other forms when it is chosen: %#', (text) => {
    expect(read(text, { game: 'eight-off' })).toMatchObject({ deal: 77, position });
  });
});
