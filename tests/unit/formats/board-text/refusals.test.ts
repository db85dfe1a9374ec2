import { expect, test } from 'vitest';
import { parseCard } from '../../../../src/engine/cards.ts';
import { dealPosition } from '../../../../src/engine/deals.ts';
import { FREECELL } from '../../../../src/engine/rules.ts';
import { describeReading } from '../../../../src/features/solve/reading.ts';
import { reading } from '../../../../src/features/solve/reading-messages/en.ts';
import { MAX_BOARD_SIZE, readBoard } from '../../../../src/formats/board-text/read.ts';
import { writeBoard } from '../../../../src/formats/board-text/write.ts';

const DEAL_1 = writeBoard(dealPosition(1, FREECELL));
const ENDGAME = 'KC KD KH KS\nQH QS QC QD';

test.each([
  [' \n', 'the text is empty'],
  ['Game 617', 'No cards were found'],
  [DEAL_1.replace('KD', 'KS'), 'KS is there twice (lines 1 and 2). KD is missing.'],
  [DEAL_1.replace('AS', 'KS'), 'KS is there twice (lines 2 and 6). AS is missing.'],
  [DEAL_1.replace('KD', '??'), 'KD is missing.'],
  [DEAL_1.replace(/5D.*\n/, ''), 'AD 4H 5D 6C 8H JS are missing.'],
  [DEAL_1.replace('QD', 'OD'), 'On line 4, “OD” is not a card.'],
  [DEAL_1.replace('8C', '8K'), 'On line 7, “8K” is not a card.'],
  [DEAL_1.replace('9S', '9'), 'On line 3, “9” is not a card.'],
  [DEAL_1.replace('JD KD 2S 4C 3S', 'JX KX 2X 4X 3X'), 'On line 1, “JX” is not a card.'],
  [`Title\r\n\r\n${DEAL_1.replace('TC', 'TC oops')}`, 'On line 10, “oops” is not a card.'],
  [DEAL_1.replace(/[CDHS]/g, ''), 'The cards have no suits, as on line 1: “J K 2 4 3 6 6”.'],
  [DEAL_1.replace(/[CDHS]/g, '?'), 'The cards have no suits, as on line 1'],
  [`Foundations: H-A\n${DEAL_1}`, 'AH is there twice (lines 1 and 8).'],
  [`Foundations: H-X\n${DEAL_1}`, 'On line 1, “H-X” does not say'],
  [`Foundations: H-T C-J D-J S-J\n${ENDGAME}`, 'JH is missing.'],
  [`${ENDGAME}\nTS`, 'JS is missing.'],
  [`Freecells: JS JH J0\n${ENDGAME}`, 'On line 1, “J0” is not a card.'],
  [`3\n4\n${ENDGAME}`, 'only numbers on lines 1 and 2'],
  [`O1: JS\nC1: KC KD KH KS\nC2: QH QS QC QD`, 'On line 1, the label “O1:” does not say'],
  [`Put aside for now JS\n${ENDGAME}`, 'On line 1, “Put” is not a card.'],
  [DEAL_1.replace(/(\w)(\w)/g, (_, rank, suit) => suit + 'A23456789TJQK'.indexOf(rank)), 'count from 0'],
  [`Foundations: 11 11 11 10\n${ENDGAME}`, '“11 11 11 10” does not say'],
  [DEAL_1 + DEAL_1, 'There are 104 cards here'],
  ['1  2  3  4  5  6  7  8\nKC KD    KH KS\nQH    QS', 'which columns the cards on line 3 are in'],
  [DEAL_1.replace('AS ', '').replace(/\n/g, ' '), 'do not make eight columns'],
  [DEAL_1.padEnd(MAX_BOARD_SIZE + 1), 'the limit is 12,000 characters'],
])('refusal %# names its cause', (input, message) => {
  const board = readBoard(input);
  expect(board.ok).toBe(false);
  expect(describeReading(reading, board.error)).toContain(message);
});

test('more cards than cells are refused', () => {
  expect(readBoard(`${ENDGAME}\nCells: JS JH`, { cells: 1 }).error).toEqual({
    code: 'too-many-in-cells',
    line: 3,
    cards: 2,
    cells: 1,
  });
});

test.each([
  ['a typo', DEAL_1.replace('QD', 'OD'), ['QD']],
  ['a doubled card', DEAL_1.replace('KD', 'KS'), ['KD', 'KS']],
])('%s leaves a draft with the other cards in place', (_, text, names) => {
  const blank = (card) => (names.map(parseCard).includes(card) ? null : card);
  const { columns, cells } = dealPosition(1, FREECELL);
  expect(readBoard(text).error.draft).toEqual({ columns: columns.map((cards) => cards.map(blank)), cells });
});

test('a missing card leaves a draft without it, and a few cards leave none', () => {
  const { columns } = dealPosition(1, FREECELL);
  expect(readBoard(DEAL_1.replace(' 6S', '')).error.draft.columns).toEqual(
    columns.with(0, columns[0].slice(0, -1)),
  );
  expect(readBoard('AS 2S').error.draft).toBeUndefined();
});
