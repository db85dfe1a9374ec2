import type { Card } from '../../engine/cards.ts';
import type { Position } from '../../engine/position.ts';
import type { GameName, Rules } from '../../engine/rules.ts';

/** A line is a column, or a row across the columns. Cells and foundations with no label may be on top or at the bottom. */
export const LAYOUT_NAMES = [
  'columns',
  'rows',
  'top-columns',
  'top-rows',
  'columns-bottom',
  'rows-bottom',
] as const;
export type Layout = (typeof LAYOUT_NAMES)[number];

export type Columns = readonly (readonly Card[])[];

/** Places in order, with null for one that has no card. */
export type Slots = readonly (Card | null)[];

/** One way to read a text. With `choice` spread into the options, the text is read that way. */
export interface Reading {
  readonly position: Position;
  readonly rules: Rules;
  readonly choice: { readonly layout?: Layout; readonly cells?: number };
}

/** How a board was read. Whatever the reader assumed is among these. */
export type BoardNote =
  /** A `list` of all the cards was dealt out row by row or column by column. */
  | { readonly code: 'layout' | 'list'; readonly layout: 'columns' | 'rows' }
  | { readonly code: 'encoding'; readonly encoding: string }
  | { readonly code: 'skipped-lines'; readonly lines: readonly number[] }
  | { readonly code: 'suit-first' | 'dutch-letters' | 'short-rows' | 'uneven-columns' | 'unreachable' }
  | { readonly code: 'foundations-inferred'; readonly tops: readonly Card[] }
  | { readonly code: 'cells-inferred' | 'home-inferred'; readonly line: number }
  | { readonly code: 'empty-columns-added'; readonly count: number }
  | { readonly code: 'game-inferred' | 'other-game'; readonly game: GameName }
  | { readonly code: 'cell-count'; readonly shown: number; readonly used: number }
  | { readonly code: 'upside-down'; readonly deal: number };

export interface Duplicate {
  readonly card: Card;
  /** Each line that it is on, the foundations' line included. */
  readonly lines: readonly number[];
}

type LineFault = 'not-a-card' | 'no-suits' | 'bad-foundations' | 'unclear-row' | 'unknown-label';

type Fault =
  | { code: 'empty' | 'not-text' | 'no-cards' | 'ranks-from-zero' }
  /** Whole boards, none of them certain. Where there is only one, `doubts` says why. */
  | { code: 'ambiguous'; readings: readonly Reading[]; doubts?: readonly BoardNote[] }
  | { code: 'too-long'; limit: number }
  | { code: LineFault; line: number; text: string }
  | { code: 'bare-numbers'; lines: readonly number[] }
  | { code: 'several-boards'; cards: number }
  | { code: 'wrong-cards'; missing: readonly Card[]; duplicates: readonly Duplicate[] }
  | { code: 'column-count'; columns: number }
  | { code: 'unclear-layout'; lines: number }
  | { code: 'too-many-in-cells'; line: number; cards: number; cells: number };

export type BoardError = Readonly<Fault> & {
  /** The best effort at a refused board, with null for a word that is no card and at each place of a doubled card. */
  readonly draft?: { readonly columns: readonly Slots[]; readonly cells: Slots };
};
