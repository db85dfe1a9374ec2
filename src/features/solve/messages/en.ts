import { names } from '../../../ui/game-messages/en.ts';
import { reading } from '../reading-messages/en.ts';
import { solutions } from '../solution-messages/en.ts';

export const solve = {
  description:
    'Paste a board from another program, or type one from a real deck. See whether it can be won, watch the solution, or play it here.',
  automatic: 'Automatic',
  tooLarge: (kilobytes: number): string =>
    `That is more than the ${kilobytes} kB that can be sent at once. A board is a short text, not a picture. The boxes hold what arrived, and your browser’s Back button has all that you typed.`,
  board: {
    title: 'A board',
    label: 'The cards',
    help: 'A column to a line with its buried card first, or row by row as on the table. Write 6H, 10♠ or qd. For a game under way, add a line such as “Freecells: 9H 8S”. Write - for an empty cell, and : alone on a line for an empty column.',
    file: 'Or a text file, in place of the box',
    solve: 'Solve it',
    read: 'Just show it',
    play: 'Play it',
    notation: 'The solution, in standard notation',
    howRead: 'How it was read',
    recognised: (deal: number): string => `These are the cards of ${names.deal(deal)}.`,
    notRecognised: 'It is not the start of any of the first million deals, so it gets a link of its own.',
    which: 'Which of these is your board?',
    whichHelp:
      'The text can mean more than one game, and nothing in it says which. Choose, and it will be solved.',
    thisOne: 'This one',
    displaced: 'The file took the place of what you had typed:',
  },
  solution: {
    title: 'A solution to watch',
    label: 'The moves',
    help: 'Standard notation says where from and where to: columns 1 to 8, cells a to d, and h for home. You can also paste the moves as fc-solve prints them.',
    dealOrBoard: 'Deal number, or empty for your board',
    watch: 'Watch it',
    watchLegal: 'Watch it as far as it goes',
  },
  reading,
  solutions,
};

declare global {
  interface Messages {
    readonly solve: typeof solve;
  }
}
