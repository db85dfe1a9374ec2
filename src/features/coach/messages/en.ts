import { HOME, type Pile } from '../../../engine/piles.ts';
import { names } from '../../../ui/game-messages/en.ts';

export const coach = {
  hint: 'Hint',
  check: 'Can I still win?',
  hintCard: (card: string): string => `Move the ${card}.`,
  whichCard: 'Which card?',
  whereTo: 'Where to?',
  analyse: 'Analyse',
  // Cards come as tokens, which are drawn as a rank and a suit.
  plan: {
    release: (card: string): string => `Free the ${card}`,
    home: (card: string): string => `Get the ${card} home`,
    uncover: (card: string): string => `Uncover the ${card}`,
    empty: (column: Pile): string => `Empty ${names.pile(column)}`,
    free: (cells: number): string => `Get ${cells === 1 ? 'a cell' : names.cells(cells)} free`,
    takes: (aim: string, moves: number): string => `${aim}: it takes ${names.moves(moves)}.`,
    forLater: 'This one is for later.',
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
    'uncovers-for': (card: string, other: string): string =>
      `That uncovers the ${card}, a place for the ${other}.`,
    'uncovers-to-move': (card: string, onto: string): string =>
      `That uncovers the ${card}, which will go onto the ${onto}.`,
    'uncovers-to-start': (card: string): string => `That uncovers the ${card}, for an empty column.`,
    digs: (card: string, count: number): string =>
      `That digs towards the ${card}: ${names.cards(count)} to go.`,
    clears: (count: number): string => `That leaves ${names.cards(count)} in the column.`,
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
  endsCleanStreak: (clean: number): string => `Help with this game ends your clean streak of ${clean}.`,
  askAnyway: 'Ask anyway',
  moreCells: (cells: number): string => `Try it with ${names.cells(cells)}`,
  noPool: 'We have no list of winnable deals for these rules, so this deal may have no win.',
  alreadyWon: 'This game is already won.',
  againstPar: (moves: number, par: number): string =>
    `Par is ${par}, and you took ${moves}: ${
      moves === par
        ? 'as short as the best win we know'
        : moves > par
          ? `${moves - par} over`
          : `${par - moves} under, shorter than any win we knew`
    }.`,
  reviewed: {
    notLost: 'This game can still be won.',
    lostFromStart: 'None of your moves is to blame: this game could not be won from the start.',
    lostAt: (move: number): string => `Move ${move} lost the game.`,
    lostBetween: (first: number, last: number): string =>
      `One of moves ${first} to ${last} lost the game. The solver cannot tell which.`,
    lostBy: (move: number): string =>
      `The game was lost by move ${move}. The solver cannot tell whether it could be won before that.`,
    undecidedFrom: (move: number): string =>
      `The game could be won before move ${move}. The solver cannot tell whether it still can.`,
    instead: (played: string): string => `You played ${played}. This keeps the win:`,
    goBack: 'Go back there',
  },
  watch: {
    description: (game: string): string =>
      `A solution to ${game}, move by move. Take over whenever you like.`,
    following:
      'If your program sends every card home as soon as it can, turn that off: the win may need some of them on the table. If it will not move a run at once, tick “Runs card by card”.',
    takeOver: 'Take over',
    cardByCard: 'Runs card by card',
    notation: 'In standard notation',
    notationHelp: 'From the deal on. Cards that go home by themselves are left out.',
  },
};

/** Of the watch page. Plain text, because the page carries it to the script. */
export const captions = {
  atStart: 'The cards as they were dealt.',
  allHome: 'All 52 cards are home.',
  partOfRun: 'Step {step} of {steps}:',
  moveTo: 'Move the {card} from {from} to {to}.',
  moveOnto: 'Move the {card} from {from} onto the {onto}.',
  sendHome: 'Send the {card} home from {from}, unless it has gone already.',
  withRun: '{card} and its run ({count} cards)',
  thenHome: 'Then home, if your program leaves them: {cards}.',
  isFree: 'That does not count as a move.',
};

export const mistake = {
  // Cards come as tokens, which are drawn as a rank and a suit.
  did: {
    'last-cell': (card: string): string => `You filled the last cell with the ${card}.`,
    cell: (card: string): string => `You put the ${card} in a cell.`,
    column: (card: string): string => `You filled an empty column with the ${card}.`,
    home: (card: string): string => `You sent the ${card} home too early.`,
    build: (card: string, onto: string): string => `You put the ${card} on the ${onto}.`,
  },
  needed: {
    cell: (card: string): string => `The win needed a free cell for the ${card}`,
    cells: (card: string): string => `The win needed every cell, the last for the ${card}`,
    column: (card: string): string => `The win needed an empty column for the ${card}`,
    carry: (card: string, count: number): string =>
      `The win needed to carry ${count} cards, from the ${card}`,
    place: (card: string, onto: string): string => `The win needed the ${onto} as a place for the ${card}`,
    home: (card: string): string => `The win needed to send the ${card} home`,
    move: (card: string): string => `The win needed to move the ${card}`,
  },
  purposes: {
    home: (card: string): string => `, to get the ${card} home`,
    build: (card: string, onto: string): string => `, to get the ${card} onto the ${onto}`,
    uncover: (card: string): string => `, to uncover the ${card}`,
    empty: ', to empty a column',
  },
  now: {
    home: (card: string): string => `Now the ${card} is home.`,
    cell: (card: string): string => `Now the ${card} is in a cell.`,
    covered: (card: string): string => `Now the ${card} is covered.`,
    limit: (count: number): string => `You left room for only ${count}.`,
    tooLong: 'Now its run is too long to carry.',
  },
  noneLeft: 'No other win is left.',
  instead: (move: string): string => `Play ${move} instead.`,
  /** Headings of the page on strategy. */
  habits: {
    read: 'Read the deal before you move',
    cell: 'Think twice about the last cell',
    column: 'Keep an empty column working',
    cover: 'Don’t build on top of low cards',
    home: 'Don’t rush cards home',
  },
  kinds: {
    cell: 'running out of cells',
    landing: 'giving away a card to build on',
    carry: 'leaving too little room for a run',
    column: 'filling an empty column',
    covered: 'covering a card that you need',
    other: 'moving too soon',
  },
};

declare global {
  interface Messages {
    readonly mistake: typeof mistake;
    readonly captions: typeof captions;
    readonly coach: typeof coach;
  }
}
