import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { dealPosition } from '../../../../src/engine/deals.ts';
import { FREECELL } from '../../../../src/engine/rules.ts';
import { describeReading } from '../../../../src/features/solve/reading.ts';
import { reading } from '../../../../src/features/solve/reading-messages/en.ts';
import { MAX_BOARD_SIZE } from '../../../../src/formats/board-text/read.ts';
import { writeBoard } from '../../../../src/formats/board-text/write.ts';
import { readBoardBytes } from '../../../../src/platform/board-file.ts';

const BOARD = writeBoard(dealPosition(77, FREECELL));
const DUTCH = `Spel 77, één poging\r\n${BOARD}`;
const HEBREW = `חלוקה 77\r\n${BOARD}`;
const SYMBOLS = HEBREW.replaceAll('H', '♥');

test.each([
  ['utf-8', false, BOARD, undefined],
  ['utf-8', false, SYMBOLS, undefined],
  ['utf-8', true, DUTCH, undefined],
  ['utf-16le', true, DUTCH, 'UTF-16'],
  ['utf-16be', true, SYMBOLS, 'UTF-16'],
  ['utf-16le', false, SYMBOLS, 'UTF-16LE'],
  ['utf-16be', false, DUTCH, 'UTF-16BE'],
  ['utf-32le', true, DUTCH, 'UTF-32'],
  ['utf-32be', false, DUTCH, 'UTF-32BE'],
  ['windows-1252', false, DUTCH, 'Windows-1252'],
  ['windows-1255', false, HEBREW, 'Windows-1255'],
])('a file in %s, byte order mark: %s', (encoding, addBOM, written, named) => {
  const { text, board } = readBoardBytes(iconv.encode(written, encoding, { addBOM }));
  expect(text).toBe(written);
  expect(board.value.deal).toBe(77);
  expect(board.value.notes.find(({ code }) => code === 'encoding')?.encoding).toBe(named);
});

test('old Windows text with no-break spaces is read', () => {
  expect(readBoardBytes(Buffer.from(DUTCH.replaceAll(' ', '\xa0'), 'latin1')).board.value.deal).toBe(77);
});

test.each([
  ['\x89PNG\r\n\x1a\n', 'not a plain text file'],
  ['PK\x03\x04xl/workbook', 'not a plain text file'],
  [`%PDF-1.4\n${BOARD}`, 'not a plain text file'],
  ['', 'the text is empty'],
  [BOARD.padEnd(MAX_BOARD_SIZE + 1), 'the limit is 12,000'],
])('refused file %# names its cause', (bytes, message) => {
  const { board } = readBoardBytes(Buffer.from(bytes, 'latin1'));
  expect(describeReading(reading, board.error)).toContain(message);
});
