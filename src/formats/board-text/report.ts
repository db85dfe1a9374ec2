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

/** One way to read a text. With `choice` spread into the options, the text is read that way. */
export interface Reading {
  readonly position: Position;
  readonly rules: Rules;
  readonly choice: { readonly layout?: Layout; readonly cells?: number };
}

/** How a board was read. Whatever the reader assumed is among these. */
export type BoardNote =
  | { readonly code: 'layout'; readonly layout: Layout }
  /** The cards came as one list, which was dealt out row by row or column by column. */
  | { readonly code: 'list'; readonly layout: Layout }
  /** The text also makes a position when read the other way. */
  | { readonly code: 'could-be'; readonly layout: 'columns' | 'rows' }
  | { readonly code: 'encoding'; readonly encoding: string }
  | { readonly code: 'skipped-lines'; readonly lines: readonly number[] }
  | { readonly code: 'suit-first' | 'dutch-letters' | 'ones-as-aces' | 'short-rows' | 'not-as-dealt' }
  | { readonly code: 'foundations-inferred'; readonly tops: readonly Card[] }
  | { readonly code: 'cells-inferred' | 'home-inferred'; readonly line: number }
  | { readonly code: 'empty-columns-added'; readonly count: number }
  | { readonly code: 'game-inferred' | 'other-game'; readonly game: GameName }
  | { readonly code: 'cell-count'; readonly shown: number; readonly used: number }
  | { readonly code: 'upside-down' | 'mirrored'; readonly deal: number };

export interface Duplicate {
  readonly card: Card;
  /** Each line that it is on, the foundations' line included. */
  readonly lines: readonly number[];
}

export type BoardError = Refusal & {
  /** As much as could be laid out, with null for a card that was not understood. */
  readonly draft?: {
    readonly columns: readonly (readonly (Card | null)[])[];
    readonly cells: readonly (Card | null)[];
  };
};

type Refusal =
  | { readonly code: 'empty' | 'not-text' | 'no-cards' }
  | { readonly code: 'ambiguous'; readonly readings: readonly Reading[] }
  | { readonly code: 'too-long'; readonly limit: number }
  | {
      readonly code: 'not-a-card' | 'no-suits' | 'bad-foundations' | 'unclear-row';
      readonly line: number;
      readonly text: string;
    }
  | { readonly code: 'several-boards'; readonly cards: number }
  | {
      readonly code: 'wrong-cards';
      readonly missing: readonly Card[];
      readonly duplicates: readonly Duplicate[];
    }
  | { readonly code: 'column-count'; readonly columns: number }
  | { readonly code: 'unclear-layout'; readonly lines: number }
  | {
      readonly code: 'too-many-in-cells';
      readonly line: number;
      readonly cards: number;
      readonly cells: number;
    };
