import type { Card } from '../../../engine/cards.ts';
import type { Pile } from '../../../engine/piles.ts';
import { capitalise, FORMATS } from '../../../ui/format.ts';
import { names } from '../../../ui/game-messages/en.ts';

const toPile = (pile: Pile): string => `to ${names.pile(pile)}`;

export const articles = {
  contents: 'On this page',
  readNext: (page: string): string => `Read next: ${page}`,
  playFromHere: 'Play from here',
  claims: { legal: 'Allowed', illegal: 'Not allowed', wins: 'Keeps the win', loses: 'Loses' },
  toPile,
  move: (cards: readonly Card[], to: Pile): string =>
    `${capitalise(FORMATS.en.and(cards.map(names.card)))} ${toPile(to)}.`,
  done: 'Done',
  carry: {
    cells: 'Free cells',
    columns: 'Empty columns',
    calculate: 'Calculate',
    ontoCard: 'Onto a card',
    intoEmpty: 'Into an empty column',
    anyRun: 'Enough for any run',
    outOfRange: (field: string, most: number): string => `${field}: choose a whole number from 0 to ${most}.`,
  },
  shuffle: { card: 'Card', drawn: 'Number drawn', left: 'Cards left', place: 'Place' },
  survey: {
    won: 'Won',
    lost: 'Lost',
    unknown: 'Undecided',
    deal: 'Deal',
    deals: 'Deals',
    share: 'Share',
    cells: 'Cells',
    fewestCells: 'Fewest cells',
    published: 'Published',
    par: 'Par',
    cover: 'Cards on the aces and twos',
    game: 'Game',
    margin: 'Margin',
    winRates: 'Win rates',
    ofSample: (size: string, margin: string): string => `of a sample of ${size} deals (margin ${margin})`,
    asTable: 'Show as a table',
  },
};

declare global {
  interface Messages {
    readonly articles: typeof articles;
  }
}
