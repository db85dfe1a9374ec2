import { excerpt } from '../../../ui/format.ts';
import { names } from '../../../ui/game-messages/en.ts';
import { reading } from '../reading-messages/en.ts';
import { solutions } from '../solution-messages/en.ts';

export const editing = {
  place: '{pile}, card {row}',
  inDoubt: '{card}, in doubt',
  placed: 'on the table',
  start: 'Choose each card below, or type it.',
  toPlace: 'Still to place: {cards}.',
  missing: 'Missing: {cards}.',
  gap: 'Fill or remove the gap in {pile}.',
  checkMarked: 'Check the marked cards. Tap two to swap them.',
  restAreHome: 'The rest count as home: {cards}.',
  whole: 'The board is complete. Tap two cards to swap them.',
  fits: 'These cards fit only {deal}.',
};

export const solve = {
  description:
    'Stuck in another program? Send a screenshot, or lay out the cards. See whether the game can be won, and follow the way out.',
  editor: {
    title: 'Lay out a board',
    titleOfPicture: 'Is this your board?',
    type: 'Type cards, such as 7h 10s',
    notPlaced: (text: string): string =>
      `“${excerpt(text)}” was not placed. Choose a place, and write a rank and a suit, such as 7h.`,
    palette: 'Cards to place',
    fill: 'Fill in the rest',
    clear: 'Clear',
    insert: 'Add a gap',
    remove: 'Remove',
    confirm: 'Yes, solve it',
    apply: 'Change the game',
    picture: 'Your picture',
    help: 'Tap a place and then a card, or drag a card there. In a game under way, leave out the cards that are home.',
    otherWays: 'Use a screenshot or a text instead',
  },
  picture: {
    tooManyBytes: (megabytes: number): string =>
      `The picture is over ${megabytes} MB. Crop it to the game, or save it as a JPEG.`,
    tooManyPixels: (width: number, height: number, millions: number): string =>
      `The picture is ${width} by ${height} pixels, and the limit is ${millions} million. Crop it to the game.`,
    problems: {
      'picture-format':
        'That file cannot be read. Send a screenshot as PNG, JPEG or WebP, or a board as plain text of up to 12 kB.',
      'picture-damaged': 'The picture is damaged or cut short. Save it again.',
      'no-table':
        'No FreeCell table found. The picture must be a screenshot that shows all eight columns, the cells and the foundations.',
    },
  },
  automatic: 'Automatic',
  tooLarge: (kilobytes: number): string =>
    `That is more than the ${kilobytes} kB of text that can be sent at once. The boxes hold what arrived, and your browser’s Back button has all that you typed.`,
  board: {
    title: 'A board as text',
    label: 'The cards',
    help: 'A column to a line with its buried card first, or row by row as on the table. Write 6H, 10♠ or qd. For a game under way, add a line such as “Freecells: 9H 8S”. Write - for an empty cell, and : alone on a line for an empty column.',
    file: 'A screenshot',
    fileHelp:
      'Choose it, drop it here or paste it: PNG, JPEG or WebP, or a text file. It is read and not kept.',
    readFile: 'Read it',
    reading: 'Reading…',
    layOut: 'Or lay out the cards yourself',
    edit: 'Change the board',
    follow: 'Follow it in your program',
    isThisIt: 'Is this your board?',
    isThisItHelp: 'The text leaves some doubt. Check the cards, and it will be solved.',
    comesFrom: (deal: number): string => `This game began as ${names.deal(deal)}.`,
    solve: 'Solve it',
    read: 'Just show it',
    play: 'Play it',
    notation: 'The solution, in standard notation',
    howRead: 'How it was read',
    recognised: (deal: number): string => `These are the cards of ${names.deal(deal)}.`,
    notRecognised: 'No numbered deal could be recognised in it, so it gets a link of its own.',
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
    readonly editing: typeof editing;
    readonly solve: typeof solve;
  }
}
