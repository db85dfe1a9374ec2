// Whether the time to read a board grows in step with the text, up to the limit. Argument: milliseconds a figure.
import { dealPosition } from '../../src/engine/deals.ts';
import { FREECELL } from '../../src/engine/rules.ts';
import { MAX_BOARD_SIZE, readBoard } from '../../src/formats/board-text/read.ts';
import { writeBoard } from '../../src/formats/board-text/write.ts';
import { heading, row } from './table.ts';

const MILLISECONDS = Number(process.argv[2] ?? 200);
const SIZES = [8, 4, 2, 1].map((part) => MAX_BOARD_SIZE / part);
/** Time in step with the text gives a growth of 1, and time that goes with its square gives 8. */
const MOST_GROWTH = 2.5;

const BOARD = writeBoard(dealPosition(1, FREECELL), FREECELL);
const filling =
  (piece: string, before = '', after = '') =>
  (size: number) =>
    before + ''.padEnd(size - before.length - after.length, piece) + after;

const TEXTS = {
  'A board under prose': filling('Here is the game that I could not win.\n', '', `\n${BOARD}`),
  'A board and blank lines': filling('\n', BOARD),
  'A board and empty fields': filling(',,,,,,,,\n', BOARD),
  'Board after board': filling(BOARD),
  'One line of cards': filling('10H '),
  'A card to a line': filling('KS\n'),
  'Spaces between two cards': filling(' ', 'KS', 'QH'),
  Labels: filling('Freecells: '),
  'Lines of labels': filling('Column 1:\n', BOARD),
  'Empty cells': filling('- ', `${BOARD}Freecells: `),
  'Open brackets': filling('[', '', BOARD),
  'JSON of empty columns': filling('[],', '{"columns":[', '[]]}'),
  Dashes: filling('-', '', `x\n${BOARD}`),
  Digits: filling('1', '', `\n${BOARD}`),
  'One word': filling('a', '', `\n${BOARD}`),
};

function millisecondsFor(text: string): number {
  readBoard(text);
  const start = performance.now();
  const before = process.cpuUsage();
  let runs = 0;
  for (; runs === 0 || performance.now() - start < MILLISECONDS; runs++) readBoard(text);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / runs;
}

heading('Text', ...SIZES.map((size) => `${size} characters, ms`), 'Growth of the time a character');
for (const [name, write] of Object.entries(TEXTS)) {
  const times = SIZES.map((size) => millisecondsFor(write(size)));
  const growth = times[3]! / times[0]! / 8;
  row(name, ...times.map((time) => time.toFixed(2)), growth.toFixed(1));
  if (growth > MOST_GROWTH) process.exitCode = 1;
}
