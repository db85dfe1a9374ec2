import { cardName } from '../../../engine/cards.ts';
import type { Duplicate } from '../../../formats/board-text/report.ts';
import { excerpt, FORMATS } from '../../../ui/format.ts';
import { names } from '../../../ui/game-messages/en.ts';
import { cardList, lineList, type ReadingTable } from '../reading.ts';

const { and, number, plural } = FORMATS.en;

const onLines = (lines: readonly number[]): string =>
  `${lines.length === 1 ? 'line' : 'lines'} ${and(lineList(lines))}`;

const repeated = ({ card, lines }: Duplicate): string =>
  `${cardName(card)} is there ${lines.length === 2 ? 'twice' : `${lines.length} times`} (${onLines([...new Set(lines)])}).`;

export const reading: ReadingTable = {
  empty: () => 'There is no board to read: the text is empty.',
  ambiguous: ({ readings }) =>
    readings.length > 1
      ? 'The text can be read in more than one way. Choose the board that you mean.'
      : 'The text does not make this board certain. Check that it is the one that you mean.',
  'not-text': () => 'That is not a plain text file. Save the board as .txt or .csv, or paste its text.',
  'no-cards': () => 'No cards were found in the columns. A card is a rank and a suit, like 6H, 10♠ or QD.',
  'too-long': ({ limit }) => `That is too long for one board: the limit is ${number(limit)} characters.`,
  'not-a-card': ({ line, text }) =>
    `On line ${line}, “${excerpt(text)}” is not a card. A card is a rank and a suit, like 6H, 10♠ or QD.`,
  'no-suits': ({ line, text }) =>
    `The cards have no suits, as on line ${line}: “${excerpt(text)}”. Put C, D, H or S after each rank.`,
  'bad-foundations': ({ line, text }) =>
    `On line ${line}, “${excerpt(text)}” does not say what is on the foundations. Write them like H-7 C-A D-0 S-2.`,
  'unclear-row': ({ line, text }) =>
    `It is not clear which columns the cards on line ${line} are in: “${excerpt(text)}”. Put each card under the one that it lies on, or mark each gap with a dash.`,
  'unknown-label': ({ line, text }) =>
    `On line ${line}, the label “${excerpt(text)}” does not say which pile it is. Use the labels “Freecells:”, “Foundations:” and “Column 1:” to “Column 8:”.`,
  'bare-numbers': ({ lines }) =>
    `There are only numbers on ${onLines(lines)}, and it is not clear what they mean. Remove them, and write an empty column as a colon.`,
  'ranks-from-zero': () =>
    'The ranks seem to count from 0: the highest is 12, and there are no kings. Write A or 1 for an ace, up to K or 13 for a king.',
  'several-boards': ({ cards }) =>
    `There are ${number(cards)} cards here, and a deck has 52. Give one board at a time.`,
  'wrong-cards': ({ missing, duplicates }) =>
    [
      ...duplicates.map(repeated),
      ...(missing.length > 0 ? [`${cardList(missing)} ${missing.length === 1 ? 'is' : 'are'} missing.`] : []),
    ].join(' '),
  'column-count': ({ columns }) =>
    `This is a game of ${columns === 7 ? 'seven' : columns} columns, and the games here have eight.`,
  'unclear-layout': ({ lines }) =>
    `The cards are on ${plural(lines, { one: '# line', other: '# lines' })}, and do not make eight columns that play could reach. Put each column on a line of its own.`,
  'too-many-in-cells': ({ line, cards, cells }) =>
    `The cells on line ${line} hold ${names.cards(cards)}, but this game has ${names.cells(cells)}. Choose more cells.`,

  layout: ({ layout }) =>
    layout === 'columns'
      ? 'Each line was read as a column, with its buried card first.'
      : 'Each line was read as a row across the columns.',
  list: ({ layout }) =>
    `The cards came as one list, and were laid out ${layout === 'rows' ? 'row by row, as they are dealt' : 'column by column'}.`,
  encoding: ({ encoding }) => `The file was read as ${encoding}.`,
  'skipped-lines': ({ lines }) => `Passed over as a title or remark: ${onLines(lines)}.`,
  'suit-first': () => 'The suit was taken to come before the rank.',
  'dutch-letters': () =>
    'The letters were read as Dutch: B, V and H for jack, queen and king, K and R for clubs and diamonds.',
  'short-rows': () => 'The rows show no gaps, so the short ones were filled from the left.',
  'uneven-columns': () => 'The lines have gaps, indents or labels that columns would not have.',
  unreachable: () => 'No play from a deal of this game could reach this board. Check where each column ends.',
  'foundations-inferred': ({ tops }) =>
    `No foundations were named, so the cards that are left out were taken to be home, up to ${cardList(tops)}.`,
  'cells-inferred': ({ line }) => `The cards on line ${line} were taken to be in the cells.`,
  'home-inferred': ({ line }) => `The foundations’ top cards were taken to be on line ${line}.`,
  'other-game': ({ game }) => `The text names ${names.games[game]}, but another game was chosen.`,
  'empty-columns-added': ({ count }) =>
    `The text has fewer than eight columns, so ${count === 1 ? 'the last is' : `the last ${count} are`} empty.`,
  'game-inferred': ({ game }) => `The board looks like ${names.games[game]}, so those are the rules.`,
  'cell-count': ({ shown, used }) =>
    `The text shows ${names.cells(shown)}, and the game is played with ${names.cells(used)}.`,
  'upside-down': ({ deal }) =>
    `This is ${names.deal(deal)} upside down. The buried card of a column should come first.`,
};
