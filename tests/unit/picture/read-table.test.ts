import sharp from 'sharp';
import { expect, test } from 'vitest';
import { cardName, DECK, parseCard } from '../../../src/engine/cards.ts';
import { dealPosition, shuffleDraws } from '../../../src/engine/deals.ts';
import { FREECELL } from '../../../src/engine/rules.ts';
import { readBoard } from '../../../src/formats/board-text/read.ts';
import { readPicture } from '../../../src/picture/read-picture.ts';
import { drawTable, misplaced, type Skin } from '../../support/pictures.ts';

const read = async (picture) => readPicture(await picture.png({ compressionLevel: 1 }).toBuffer());
const boardOf = (text: string) => readBoard(text, { layout: 'columns', cells: 4 }).value.position;
const cards = (names: string) => names.split(' ').map(parseCard);

/** Beyond the deals that are recognised, so that only the picture tells its cards. */
const UNNUMBERED = dealPosition(5_000_000_000, FREECELL);

const UNDER_WAY = boardOf(`Foundations: H-4 C-2 D-0 S-6
Freecells: KD - 5H 9C
: QS 3C AD 8H 7C 6D 5C 4D
: JH 2D TS
:
: KC QH JS TH 9S 8D 7S 6H
: 4C 9D KS 3D
: TC 7H
: 6C KH QC JD
: 5D 8S QD JC TD 9H 8C 7D`);

test.each<[string, Skin]>([
  ['a plain skin', {}],
  ['cells at the right', { cellsAt: 'right' }],
  ['four colours', { inks: ['#180', '#14d', '#c11', '#111'] }],
  ['dark cards', { table: '#000', paper: '#2a2a30', inks: ['#eee', '#f66', '#f66', '#eee'] }],
  ['white cards on white', { table: '#fff' }],
])('a game under way is read in %s', async (_, skin) => {
  expect((await read(drawTable(UNDER_WAY, skin))).value).toEqual({
    position: UNDER_WAY,
    doubtful: [],
    deal: null,
  });
});

test('a small window among columns of other things is found', async () => {
  const table = await drawTable(UNNUMBERED).resize(480).png().toBuffer();
  const other = await drawTable({ ...UNNUMBERED, columns: UNNUMBERED.columns.slice(0, 3) })
    .png()
    .toBuffer();
  const desktop = sharp({ create: { width: 1600, height: 900, channels: 3, background: '#dde' } }).composite([
    { input: other, left: 10, top: 10 },
    { input: table, left: 1000, top: 400 },
  ]);
  expect((await read(desktop)).value).toEqual({ position: UNNUMBERED, doubtful: [], deal: null });
});

test('buried aces with no suit are marked, and nothing else is', async () => {
  const suitless = cards('AD AH');
  const { position, doubtful } = (await read(drawTable(UNNUMBERED, { suitless }))).value;
  expect(doubtful).toEqual(suitless);
  expect(suitless).toEqual(expect.arrayContaining(misplaced(position, UNNUMBERED)));
});

test('a numbered deal tells the suits of its buried aces', async () => {
  const position = dealPosition(7_776_669, FREECELL);
  const reading = await read(drawTable(position, { suitless: cards('AC AD AH AS') }));
  expect(reading.value).toEqual({ position, doubtful: [], deal: 7_776_669 });
});

test('a numbered deal does not overrule cards that plainly differ from it', async () => {
  const position = structuredClone(dealPosition(617, FREECELL));
  const [first, second] = position.columns;
  [first[3], second[3]] = [second[3], first[3]];
  const reading = (await read(drawTable(position))).value;
  expect(reading).toMatchObject({ position, deal: null });
});

test('cards that cannot be seen are marked, and the deck is still whole', async () => {
  const blank = cards('9D 2D');
  const { position, doubtful } = (await read(drawTable(UNDER_WAY, { blank }))).value;
  expect(doubtful.map(cardName)).toEqual(expect.arrayContaining(['9D', '2D']));
  expect([...position.columns.flat(), ...position.cells.filter((card) => card !== null)]).toHaveLength(40);
});

test('a card that is there twice is never read without a mark', async () => {
  const columns = UNDER_WAY.columns.with(5, cards('TC 7D'));
  expect((await read(drawTable({ ...UNDER_WAY, columns }))).value.doubtful.map(cardName)).toContain('7H');
});

const draw = shuffleDraws(1);
const dealtInto = (count: number) =>
  Array.from({ length: count }, (_, column) =>
    UNNUMBERED.columns.flat().filter((_, at) => at % count === column),
  );
const KLONDIKE = Array.from({ length: 7 }, (_, column) => DECK.slice(7 * column, 8 * column + 1));

test.each([
  [
    'Klondike',
    () =>
      drawTable(
        { ...UNNUMBERED, columns: KLONDIKE },
        { blank: KLONDIKE.flatMap((pile) => pile.slice(0, -1)) },
      ),
  ],
  ['a game of ten columns', () => drawTable({ ...UNNUMBERED, columns: dealtInto(10) })],
  ['a game of seven columns', () => drawTable({ ...UNNUMBERED, columns: dealtInto(7) })],
  ['half a table', () => drawTable(UNNUMBERED).extract({ left: 0, top: 0, width: 380, height: 700 })],
  [
    'blotches',
    () =>
      sharp(
        Uint8Array.from({ length: 30_000 }, () => draw() >> 7),
        { raw: { width: 100, height: 100, channels: 3 } },
      ).resize(500),
  ],
  ['one pixel', () => sharp({ create: { width: 1, height: 1, channels: 3, background: '#fff' } })],
])('%s is no FreeCell table', async (_, picture) => {
  expect((await read(picture())).error).toEqual({ code: 'no-table' });
});
