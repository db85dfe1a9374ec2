// Slips of the hand. Each gives the damaged text, and the board that it now shows.
import { type Board, isSquare, type Layout } from './writers.ts';

interface Damaged {
  readonly text: string;
  /** Left out if the text can be no board. */
  readonly says?: Board;
  /** A card between two empty columns' places does not say which it is in, and the game is the same. */
  readonly blursGaps?: boolean;
}

type Damage = (layout: Layout, board: Board, pick: (count: number) => number) => Damaged | undefined;

/** Changes the columns around one card, and writes the board again. */
const withCard =
  (change: (columns: string[][], card: string, other: number) => string[][]): Damage =>
  (layout, board, pick) => {
    const cards = board.columns.flat();
    const says = { ...board, columns: change(board.columns, cards[pick(cards.length)], pick(8)) };
    const isClear = cards.length > 1 && !(isSquare(says) && layout.isOpen?.(says));
    return isClear && layout.suits?.(says) !== false ? { text: layout.write(says), says } : undefined;
  };

const without = (columns: string[][], card: string) =>
  columns.map((names) => names.filter((name) => name !== card));
const adding = (columns: string[][], card: string, to: number) => columns.with(to, [...columns[to], card]);

export const DAMAGES: Record<string, Damage> = {
  'a card dropped': withCard(without),
  'a card doubled': (...given) => {
    const damaged = withCard(adding)(...given);
    return damaged && { text: damaged.text };
  },
  'a card moved to another column': withCard((columns, card, to) => adding(without(columns, card), card, to)),
  'a card shifted by a space': (layout, board, pick) => {
    const text = layout.write(board);
    const cards = [...text.matchAll(/(?<= )(?:10|[2-9TJQKA])[CDHS♣♦♥♠]/g)];
    const at = cards[pick(cards.length)]?.index;
    return at === undefined
      ? undefined
      : { text: `${text.slice(0, at)} ${text.slice(at)}`, says: board, blursGaps: true };
  },
  'a card mistyped': (layout, board, pick) => {
    const cards = board.columns.flat();
    const card = cards[pick(cards.length)];
    const typo = [`${card[0]}X`, `Z${card[1]}`, card[0]][pick(3)];
    const columns = board.columns.map((names) => names.map((name) => (name === card ? typo : name)));
    return { text: layout.write({ ...board, columns }) };
  },
  'lines of numbers above it': (layout, board, pick) => ({
    text: `${pick(9)}\n${pick(14)}\n${layout.write(board)}`,
    says: board,
  }),
  'its spaces closed up': (layout, board) => {
    const text = layout.write(board).replace(/^ +| +(?= )/gm, '');
    // Eight such rows are, letter for letter, another board's eight columns.
    const isEightHigh = Math.max(...board.columns.map(({ length }) => length)) === 8;
    return isEightHigh ? undefined : { text, says: board, blursGaps: true };
  },
  'a label removed': (layout, board, pick) => {
    const text = layout.write(board);
    // A label with nothing after it is the only sign of its pile, so it is more than a label. It also heads a line
    // that has lost its own.
    const labels = [...text.matchAll(/(?<!:\n)^[\w ]*:(?= \S)|^== .* ==\n/gm)];
    const label = labels[pick(labels.length)];
    return (
      label && { text: text.slice(0, label.index) + text.slice(label.index + label[0].length), says: board }
    );
  },
};
