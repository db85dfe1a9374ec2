import type { Card } from '../../../engine/cards.ts';
import type { Pile } from '../../../engine/piles.ts';
import { capitalise, FORMATS } from '../../../ui/format.ts';
import { names } from '../../../ui/game-messages/en.ts';

const toPile = (pile: Pile): string => `to ${names.pile(pile)}`;

export const articles = {
  contents: 'On this page',
  readNext: (page: string): string => `Read next: ${page}`,
  learn: 'New to FreeCell? Learn it in five minutes',
  playFromHere: 'Play from here',
  task: {
    title: 'Try it',
    description: 'An example from an article, with a task to play.',
    prefaces: {
      beforeLoss: 'That line cannot be saved, so here is the position before it.',
      beforeStuck: 'Here is the deal before those five moves.',
      noWin: 'This deal cannot be won, but you can get this far.',
    },
    goals: {
      carry: (cards: string, to: Pile): string => `Move ${cards} ${toPile(to)}`,
      cell: (card: string): string => `Park ${card} in a cell`,
      home: (card: string): string => `Get ${card} home`,
      uncover: (card: string): string => `Uncover ${card}`,
      'empty-column': 'Empty a column',
      finish: 'Win the game from here',
    },
    sentence: (aim: string, within?: number): string =>
      `${aim}${within ? `, in ${names.moves(within)}` : ''}.`,
    met: 'Well done, that is it.',
    missed: 'The moves are used up. Undo, or try again.',
    back: 'Back to the article',
    again: 'Try again',
    playOn: 'Play on',
    close: 'Close',
  },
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
