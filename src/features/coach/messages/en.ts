import type { Card } from '../../../engine/cards.ts';
import { names } from '../../../ui/game-messages/en.ts';

export const coach = {
  title: 'Ask the solver',
  hint: 'Hint',
  check: 'Can I still win?',
  checkBriefly: 'Winnable?',
  review: 'Where did I lose it?',
  hintCard: (card: Card): string => `Hint: move the ${names.card(card)}.`,
  whereTo: 'Where to?',
  hintMove: (move: string): string => `Hint: ${move}`,
  winsIn: (moves: number): string => `This way wins in ${names.moves(moves)}.`,
  verdicts: {
    winnable: 'Yes, this game can still be won.',
    unwinnable: 'This game cannot be won from here. The solver tried everything.',
    unknown: 'The solver does not know: it found no win, and no proof that there is none.',
  },
  liveVerdicts: { winnable: 'You can still win.', unwinnable: 'No win is left.', unknown: 'Hard to say.' },
  liveBusy: 'The solver is busy.',
  lookHarder: 'Look harder',
  circling: 'The only moves left go round in circles.',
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
    title: 'The last position known to be winnable',
    notLost: 'You have not lost it: this game can still be won.',
    lostFromStart: 'None of your moves is to blame: this game could not be won from the start.',
    lostAt: (move: number): string => `Move ${move} lost the game.`,
    lostBetween: (first: number, last: number): string =>
      `One of moves ${first} to ${last} lost the game. The solver cannot tell which.`,
    lostBy: (move: number): string =>
      `The game was lost by move ${move}. The solver cannot tell whether it could be won before that.`,
    undecidedFrom: (move: number): string =>
      `The game could be won before move ${move}. The solver cannot tell whether it still can.`,
    played: (move: number): string => `Your move ${move}`,
    better: 'This keeps the win',
    goBack: 'Go back there',
    close: 'Close the review',
  },
  watch: {
    title: 'Watch a solution',
    description: (game: string): string =>
      `A solution to ${game}, move by move. Take over whenever you like.`,
    fromHere: 'From here',
    fromDeal: 'From the deal',
    progress: (move: number, total: number): string => `Move ${move} of ${total}`,
    partOfRun: (step: number, steps: number): string => `Step ${step} of ${steps}:`,
    first: 'Start',
    back: 'Back',
    play: 'Play',
    pause: 'Pause',
    next: 'Next',
    last: 'End',
    takeOver: 'Take over',
    cardByCard: 'Runs card by card',
    atStart: 'The cards as they were dealt.',
    allHome: 'All 52 cards are home.',
    solve: 'Find a solution',
    offline: 'No connection to the server. Try again in a moment.',
    notation: 'In standard notation',
    notationHelp: 'From the deal on. Cards that go home by themselves are left out.',
  },
  liveOffline: 'No connection, so no answer.',
};

declare global {
  interface Messages {
    readonly coach: typeof coach;
  }
}
