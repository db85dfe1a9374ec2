import { names } from '../../../ui/game-messages/en.ts';
import { reading } from '../reading-messages/en.ts';

export const solve = {
  description:
    'Paste a board from another program, or type one from a real deck. See whether it can be won, watch the solution, or play it here.',
  automatic: 'Automatic',
  tooLarge: (kilobytes: number): string =>
    `That is more than the ${kilobytes} kB that can be sent at once. A board is a short text, not a picture; from fc-solve, send the moves alone (-m -snx). Your browser’s Back button returns to what you entered.`,
  verdicts: {
    winnable: { title: 'It can be won.', reason: 'A solution was found, and checked move by move.' },
    unwinnable: {
      title: 'It cannot be won.',
      reason: 'That is proved: no position that can be reached is a win.',
    },
    unknown: {
      title: 'We don’t know.',
      reason: 'The search reached its limit with no win, and no proof that there is none.',
    },
  },
  wonIn: (moves: number): string =>
    moves === 0 ? 'Every card can go straight home.' : `The solver found a win in ${names.moves(moves)}.`,
  watchSolution: 'Watch a solution',
  board: {
    title: 'A board',
    label: 'The cards',
    help: 'A column to a line with its buried card first, or row by row as on the table. Write 6H, 10♠ or qd. For a game under way, add a line such as “Freecells: 9H 8S”.',
    file: 'Or a text file, in place of the box',
    solve: 'Solve it',
    read: 'Just show it',
    play: 'Play it',
    notation: 'The solution, in standard notation',
    howRead: 'How it was read',
    recognised: (deal: number): string => `These are the cards of ${names.deal(deal)}.`,
    notRecognised: 'It is not the start of any of the first million deals, so it gets a link of its own.',
    readAs: { rows: 'Read it as rows', columns: 'Read it as columns' },
  },
  solution: {
    title: 'A solution to watch',
    label: 'The moves',
    help: 'Standard notation says where from and where to: columns 1 to 8, cells a to d, and h for home. You can also paste the moves as fc-solve prints them.',
    dealOrBoard: 'Deal number, or empty for your board',
    watch: 'Watch it',
    watchLegal: 'Watch it as far as it goes',
    problems: {
      'which-deal': 'Which deal do these moves belong to? Give its number, or have its board read first.',
      'no-moves-printed': 'This output of fc-solve has positions but no moves. Run it again with -m -snx.',
      'not-solved': 'This output says that fc-solve found no solution, so there is nothing to watch.',
    },
  },
  deal: {
    description: (title: string): string =>
      `${title}: the layout, whether it can be won, its par and the fewest cells that it needs.`,
    play: 'Play this deal',
    notSurveyed:
      'This deal is beyond our survey. The solver can work it out now, usually within a few seconds.',
    workOut: 'Work it out',
    findFewest: 'Find the fewest cells',
    par: 'Par',
    parHelp: (cells: number): string => `The shortest win that we know, with ${names.cells(cells)}.`,
    difficulty: 'Difficulty',
    difficultyHelp: 'The more cells a deal needs, the harder it is.',
    fewestCells: 'Fewest cells',
    fewestProved: 'With fewer, it is proved that there is no win.',
    fewestOpen: 'Whether one fewer is enough is undecided.',
    needsNoCells: 'A rare deal: it can be won with the columns alone.',
    tryFewer: 'Try it with fewer cells',
    tryOther: 'Try it with another number of cells',
    withCells: { winnable: 'can be won', unwinnable: 'impossible', unknown: 'not known' },
    another: 'Another deal',
    lookUp: 'Look it up',
    inGame: (game: string): string => `These cards in ${game}`,
    aboutNumbers: 'How deal numbers work',
    famous: {
      1: 'The first of the 32,000 deals of the Windows game, and a good place to check that another program shuffles as this one does.',
      982: 'With two cells, this is among the hardest of the first 32,000 deals for a solver to decide.',
      1941: 'A trap for the hasty: send home every card that can go, and this deal cannot be won.',
      11982:
        'The only one of the original 32,000 deals that cannot be won. By 1995 the volunteers of the Internet FreeCell Project had won all the others. A fifth cell is enough.',
      98714: 'Like deal 1941, this one is lost if every card goes home as soon as it can.',
      254076: 'Freecell Solver once called this deal impossible, by mistake.',
    },
    stacked:
      'Windows hid two deals behind negative numbers. They are not shuffled, but stacked so that neither can be won.',
    oneOfEight: 'One of only eight deals in the first million that cannot be won with four cells.',
  },
  share: {
    title: 'Share',
    pageTitle: (game: string): string => `Share ${game}`,
    deal: 'This deal, from the start',
    board: 'This board, from the start',
    more: 'Share this position, or the board as text',
    position: (moves: number): string => `This position, after ${names.moves(moves)}`,
    text: 'The board as text',
    command: 'Save it as a file, and fc-solve can read it:',
    damaged: 'The moves in this link were cut off or changed. This is the game as far as they are valid.',
    copy: 'Copy',
    copied: 'Copied',
  },
  reading,
};
