// Screenshots for the picture reader's tests, and what counts as reading one rightly.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { type Card, DECK, makeCard, rankOf, suitOf } from '../../src/engine/cards.ts';
import type { Position } from '../../src/engine/position.ts';
import { readBoard } from '../../src/formats/board-text/read.ts';
import type { PictureReading } from '../../src/picture/read-table.ts';
import { RANK_STROKES, SUIT_PATHS } from '../../src/ui/deck/indices.ts';

const PLAIN = {
  table: '#17603a',
  paper: '#fff',
  /** Clubs, diamonds, hearts and spades. */
  inks: ['#111', '#c11', '#c11', '#111'],
  cellsAt: 'left' as 'left' | 'right',
  /** Cards drawn with no suit, as old decks show a buried ace. */
  suitless: [] as Card[],
  /** Cards drawn with nothing on them. */
  blank: [] as Card[],
};

export type Skin = Partial<typeof PLAIN>;

/** A table of any number of columns, in a skin that the reader has not learnt from. It needs no font. */
export function drawTable({ columns, cells, foundations }: Position, skin: Skin = {}) {
  const { table, paper, inks, cellsAt, suitless, blank } = { ...PLAIN, ...skin };
  function draw(card: Card | null, place: number, y: number): string {
    if (card === null) return '';
    const ink = inks[suitOf(card)];
    const rank = `<path d="${RANK_STROKES[rankOf(card) - 1]}" transform="translate(8 6) scale(1.2 1)" fill="none" stroke="${ink}" stroke-width="2.8"/>`;
    const suit = `<path d="${SUIT_PATHS[suitOf(card)]}" transform="translate(62 16)" fill="${ink}"/>`;
    const face = blank.includes(card) ? '' : rank + (suitless.includes(card) ? '' : suit);
    return `<g transform="translate(${20 + 90 * place} ${y})"><rect width="80" height="112" rx="5" fill="${paper}" stroke="#777"/>${face}</g>`;
  }
  const [cellsFrom, homesFrom] = cellsAt === 'left' ? [0, 4] : [4, 0];
  const cards = [
    ...cells.map((card, at) => draw(card, cellsFrom + at, 15)),
    ...foundations.map((rank, suit) => draw(rank > 0 ? makeCard(rank, suit) : null, homesFrom + suit, 15)),
    ...columns.flatMap((column, at) => column.map((card, row) => draw(card, at, 150 + 33 * row))),
  ];
  const size = `width="${30 + 90 * Math.max(8, columns.length)}" height="700"`;
  return sharp(
    Buffer.from(
      `<svg xmlns="http://www.w3.org/2000/svg" ${size}><rect ${size} fill="${table}"/>${cards.join('')}</svg>`,
    ),
  );
}

function placeOf({ columns, cells }: Position, card: Card): string {
  const column = columns.findIndex((cards) => cards.includes(card));
  if (column >= 0) return `${column} ${columns[column]!.indexOf(card)}`;
  return cells.includes(card) ? 'cell' : 'home';
}

/** The cards that a reading has in the wrong place. Any cell is as good as another. */
export const misplaced = (read: Position, truth: Position): Card[] =>
  DECK.filter((card) => placeOf(read, card) !== placeOf(truth, card));

/** How a reading compares with the truth. Aces that have changed places count as right if they are marked. */
export function judge(reading: PictureReading | undefined, truth: Position) {
  if (!reading) return 'refused';
  const { position, doubtful } = reading;
  const isRight = misplaced(position, truth).every((card) => rankOf(card) === 1 && doubtful.includes(card));
  return `${isRight ? 'right' : 'wrong'}${doubtful.length > 0 ? ', marked' : ''}` as const;
}

/** The pictures in a folder, each with the position in the .txt file of the same name. */
export const screenshotsIn = (folder: string) =>
  readdirSync(folder)
    .filter((name) => /\.(png|jpg|webp)$/.test(name))
    .map((name) => {
      const text = readFileSync(join(folder, name.replace(/\w+$/, 'txt')), 'utf8');
      const board = readBoard(text, { layout: 'columns', cells: 4 });
      if (!board.ok) throw new Error(`The position for ${name} cannot be read: ${board.error.code}`);
      return { name, picture: readFileSync(join(folder, name)), position: board.value.position };
    });
