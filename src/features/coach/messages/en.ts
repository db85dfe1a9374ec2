import { HOME, type Pile } from '../../../engine/piles.ts';
import { names } from '../../../ui/game-messages/en.ts';

export const coach = {
  title: 'Ask the solver',
  hint: 'Hint',
  check: 'Can I still win?',
  checkBriefly: 'Winnable?',
  review: 'Where did I lose it?',
  hintCard: (card: string): string => `Move the ${card}.`,
  whichCard: 'Which card?',
  whereTo: 'Where to?',
  analyse: 'Analyse',
  // Cards come as tokens, which are drawn as a rank and a suit.
  plan: {
    release: (card: string, moves: number): string => `Free the ${card}: it takes ${names.moves(moves)}.`,
    home: (card: string, moves: number): string => `Get the ${card} home: it takes ${names.moves(moves)}.`,
    empty: (column: Pile, moves: number): string =>
      `Empty ${names.pile(column)}: it takes ${names.moves(moves)}.`,
    free: (cells: number, moves: number): string =>
      `Get ${cells === 1 ? 'a cell' : names.cells(cells)} free: it takes ${names.moves(moves)}.`,
    move: (card: string, count: number, to: Pile, onto: string | undefined): string =>
      `${card}${count > 1 ? ' with its run' : ''} ${
        to === HOME ? 'home' : onto ? `onto ${onto} in ${names.pile(to)}` : `to ${names.pile(to)}`
      }`,
  },
  reasons: {
    wins: 'That wins the game.',
    safe: 'No card needs it on the table any more.',
    empties: 'That empties a column.',
    'frees-cell': 'That frees a cell.',
    uncovers: (card: string): string => `That uncovers the ${card}.`,
    releases: (card: string): string => `That uncovers the ${card}, on its way home.`,
    follows: (card: string): string => `Then the ${card} can follow it home.`,
    holds: (card: string): string => `That makes a place for the ${card}.`,
    'empties-for': (card: string): string => `That empties a column for the ${card}.`,
    'cell-for': (card: string): string => `That frees a cell for the ${card}.`,
    'uncovers-for': (card: string, comer: string): string =>
      `That uncovers the ${card}, a place for the ${comer}.`,
    'uncovers-to-move': (card: string, onto: string): string =>
      `That uncovers the ${card}, which will go onto the ${onto}.`,
    'uncovers-to-start': (card: string): string => `That uncovers the ${card}, for an empty column.`,
    digs: (card: string, count: number): string =>
      `That digs towards the ${card}: ${names.cards(count)} to go.`,
    room: (card: string, count: number): string =>
      `That makes room to carry the ${card} as a run of ${count}.`,
  },
  winsIn: (moves: number): string => `This way wins in ${names.moves(moves)}.`,
  verdicts: {
    winnable: 'Yes, this game can still be won.',
    unwinnable: 'This game cannot be won from here. The solver tried everything.',
    unknown: 'The solver does not know: it found no win, and no proof that there is none.',
  },
  liveVerdicts: { winnable: 'You can still win.', unwinnable: 'No win is left.', unknown: 'Hard to say.' },
  liveBusy: 'The solver is busy.',
  endsCleanStreak: (clean: number): string =>
    `The solver’s help with this game ends your clean streak of ${clean}.`,
  askAnyway: 'Ask anyway',
  lookHarder: 'Look harder',
  noPool: 'There is no pool of winnable deals for this setting, so this deal may have no win.',
  alreadyWon: 'This game is already won.',
  againstPar: (moves: number, par: number): string =>
    `Par is ${par}, and you took ${moves}: ${
      moves === par
        ? 'as short as the best win we know'
        : moves > par
          ? `${moves - par} over`
          : `${par - moves} under, shorter than any win we knew`
    }.`,
  findPar: 'Compare with par',
  watchPar: 'Watch par',
  reviewed: {
    notLost: 'You have not lost it: this game can still be won.',
    lostFromStart: 'None of your moves is to blame: this game could not be won from the start.',
    lostAt: (move: number): string => `Move ${move} lost the game.`,
    lostBetween: (first: number, last: number): string =>
      `One of moves ${first} to ${last} lost the game. The solver cannot tell which.`,
    lostBy: (move: number): string =>
      `The game was lost by move ${move}. The solver cannot tell whether it could be won before that.`,
    undecidedFrom: (move: number): string =>
      `The game could be won before move ${move}. The solver cannot tell whether it still can.`,
    choice: (move: number, played: string, better: string): string =>
      `Move ${move} was ${played}. ${better} keeps the win.`,
    instead: (played: string): string => `You played ${played}. This keeps the win:`,
    goBack: 'Go back there',
  },
  watch: {
    title: 'Watch a solution',
    description: (game: string): string =>
      `A solution to ${game}, move by move. Take over whenever you like.`,
    fromHere: 'From here',
    fromDeal: 'From the deal',
    takeOver: 'Take over',
    cardByCard: 'Runs card by card',
    solve: 'Find a solution',
    notation: 'In standard notation',
    notationHelp: 'From the deal on. Cards that go home by themselves are left out.',
  },
};

/** Of the watch page. Plain text, because the page carries it to the script. */
export const captions = {
  atStart: 'The cards as they were dealt.',
  allHome: 'All 52 cards are home.',
  partOfRun: 'Step {step} of {steps}:',
  isFree: 'That does not count as a move.',
};

declare global {
  interface Messages {
    readonly captions: typeof captions;
    readonly coach: typeof coach;
  }
}
