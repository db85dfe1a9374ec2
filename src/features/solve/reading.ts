import { type Card, cardName } from '../../engine/cards.ts';
import type { BoardError, BoardNote } from '../../formats/board-text/report.ts';

type Sentences<Value extends { code: string }> = {
  readonly [Code in Value['code']]: (value: Value & { code: Code }) => string;
};

/** What the board reader has to say: why it refused, and how it read. */
export type ReadingTable = Sentences<BoardError | BoardNote>;

export function describeReading(table: ReadingTable, report: BoardError | BoardNote): string {
  const sentence = (table[report.code] as (report: BoardError | BoardNote) => string)(report);
  const doubts = report.code === 'ambiguous' ? (report.doubts ?? []) : [];
  return [sentence, ...doubts.map((doubt) => describeReading(table, doubt))].join(' ');
}

export const cardList = (cards: readonly Card[]): string => cards.map(cardName).join(' ');

/** The first few of a list of line numbers. */
export const lineList = (lines: readonly number[]): string[] => [
  ...lines.slice(0, 8).map(String),
  ...(lines.length > 8 ? ['…'] : []),
];
