import type { GameName } from '../../engine/rules.ts';

/** What an article claims of a line. The engine holds it to the first two, and a test has the solver check the others. */
export type Claim = 'legal' | 'illegal' | 'wins' | 'loses';

export interface ExampleDefinition {
  readonly deal: number;
  readonly game?: GameName;
  /** The moves that lead to the position, in standard notation. */
  readonly after?: string;
  /** The cards that its diagram highlights. */
  readonly marked?: string;
  /** Moves from the position, such as `6H-a 2C-b`. */
  readonly lines?: Readonly<Partial<Record<Claim, string>>>;
}

const CLEARED_COLUMN = { deal: 34, after: '78 54 7a 63 7b 74 7c' };

/** Every position in the articles, shared by all languages. */
export const EXAMPLES: Readonly<Record<string, ExampleDefinition>> = {
  opening: { deal: 1 },
  cell: { deal: 1, after: '6a', lines: { legal: '2C-b', illegal: '2C-a' } },
  column: { deal: 1, after: '5a', lines: { legal: '8H-2', illegal: '8C-2' } },
  home: { deal: 1, after: '6a 6b 8b 8c 8d', lines: { legal: '3C-h', illegal: '2H-h' } },
  run: { deal: 9, after: '6c 7d 87', lines: { legal: 'TD-2' } },
  'cramped-run': { deal: 9, after: '6c 7d 87 5b', lines: { illegal: 'TD-2' } },
  'long-run': { ...CLEARED_COLUMN, lines: { legal: '6D-3' } },
  'empty-column': { ...CLEARED_COLUMN, lines: { legal: '4D-7', illegal: '6D-7' } },
  stuck: { deal: 1, after: '5a 52 6b 5c 4d' },

  'first-row': { deal: 1, marked: 'JD 2D 9H JC 5D 7H 7C 5H' },
  '11982': { deal: 11982, marked: 'AC AD AH AS' },
  'minus-one': { deal: -1, marked: 'AC AD AH AS' },

  bakers: { deal: 1, game: 'bakers', after: '5a', lines: { legal: '8C-2', illegal: '8H-2' } },
  'eight-off': { deal: 1, game: 'eight-off' },

  digging: {
    deal: 382,
    marked: 'AC AD AH AS 2C 2D 2H 2S',
    lines: { wins: '5C-a', loses: '7S-a 6S-b KC-c 5H-d' },
  },
  'last-cell': {
    deal: 18197,
    after: '34 5a 3b 3c',
    marked: '8D 7C 7S',
    lines: { wins: '8D-3', loses: '7S-d' },
  },
  'spare-column': {
    deal: 14858,
    after: '23 2a 2b 35 2c 6d',
    marked: '7S 6D KC',
    lines: { wins: '7S-6 2S-3', loses: 'KC-2' },
  },
  trap: {
    deal: 3876,
    after: '47 17 51 65 6a 6b 6c',
    marked: 'JH TS QC',
    lines: { wins: 'QC-3 JH-3', loses: 'JH-6' },
  },
  'too-soon': {
    deal: 2629,
    after: '72 37 36 4a 74 72 17 3b 5c 1d',
    marked: '3C 2H',
    lines: { wins: '2H-1', loses: '3C-h' },
  },
};
