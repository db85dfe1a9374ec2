import type { Card } from '../../engine/cards.ts';
import type { GameName } from '../../engine/rules.ts';

/** What a line of the text is: a column, or a row across the columns. */
export type Layout = 'columns' | 'rows';

/** How a board was read. Whatever the reader assumed is among these. */
export type BoardNote =
  | { readonly code: 'layout'; readonly layout: Layout }
  /** The cards came as one list, which was dealt out row by row or column by column. */
  | { readonly code: 'list'; readonly layout: Layout }
  /** The text also makes a position when read the other way. */
  | { readonly code: 'could-be'; readonly layout: Layout }
  | { readonly code: 'encoding'; readonly encoding: string }
  | { readonly code: 'skipped-lines'; readonly lines: readonly number[] }
  | { readonly code: 'suit-first' | 'dutch-letters' | 'ones-as-aces' | 'short-rows' | 'not-as-dealt' }
  | { readonly code: 'foundations-inferred'; readonly tops: readonly Card[] }
  | { readonly code: 'cells-inferred'; readonly line: number }
  | { readonly code: 'empty-columns-added'; readonly count: number }
  | { readonly code: 'game-inferred'; readonly game: GameName }
  | { readonly code: 'cell-count'; readonly shown: number; readonly used: number }
  | { readonly code: 'upside-down' | 'mirrored'; readonly deal: number };

export interface Duplicate {
  readonly card: Card;
  /** Each line that it is on, the foundations' line included. */
  readonly lines: readonly number[];
}

export type BoardError =
  | { readonly code: 'empty' | 'not-text' | 'no-cards' }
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
  | { readonly code: 'unclear-layout'; readonly lines: number }
  | {
      readonly code: 'too-many-in-cells';
      readonly line: number;
      readonly cards: number;
      readonly cells: number;
    };
