import { names } from '../../../ui/game-messages/en.ts';

export const play = {
  description: (title: string): string =>
    `Play ${title}. Free, with no ads and no account: unlimited undo, hints, and a solver that shows where a game was lost.`,
  welcome: 'New to FreeCell?',
  learn: 'Learn it in five minutes',
  challenge: {
    make: 'Challenge a friend',
    see: 'See the challenge',
    own: 'Your challenge',
    rematch: 'Rematch',
    toBeat: (moves: number): string => `Challenge: beat ${moves}`,
  },
  practise: 'Practise your mistakes',
  nextDeal: 'Next deal',
  seeDay: 'Compare and share',
  notable: {
    perfect: 'A perfect game: no win is shorter.',
    underPar: 'Shorter than any win we know.',
    bestTime: 'Your fastest win.',
    bestStreak: (wins: number): string => `${wins} in a row, your best streak.`,
  },
  unwinnable: 'This deal cannot be won. It is one of the famous few.',
  shared: {
    par: (moves: number): string => `Par is ${moves}.`,
    replay: 'Watch the replay',
    tryDeal: 'Try this deal',
    tryBoard: 'Try this board',
  },
  options: {
    level: 'Or a new deal that can be won. New games will keep this level.',
    typeMoves: 'Type moves',
    typedHelp: 'From, then to: columns 1 to 8, a cell’s letter, h for home.',
    playTyped: 'Play them',
    aboutDeal: 'About this deal',
  },
  share: {
    title: 'Share',
    pageTitle: (game: string): string => `Share ${game}`,
    deal: 'This deal, from the start',
    board: 'This board, from the start',
    position: (moves: number): string => `This position, after ${names.moves(moves)}`,
    text: 'The board as text',
    command: 'Save it as a file, and fc-solve can read it:',
    damaged: 'The moves in this link were cut off or changed. This is the game as far as they are valid.',
  },
};

/** Plain text, because the page carries it to the script. */
export const playing = {
  goOn: 'Go on from move {move}',
  sharedTitle: 'A shared game',
  offline: 'No connection. Play on: your moves are kept, and will be sent when it is back.',
  serverError:
    'The server answered with an error ({status}). Play on: your moves are kept, and will be sent again later.',
  needsServer: 'That needs the server, and there is no connection just now.',
  askFailed: 'The server answered with an error ({status}), so there is no answer. Your game is unchanged.',
  overruled: 'The server did not accept the last moves, so the board has gone back to where it agrees.',
  liveOffline: 'No connection, so no answer.',
};

declare global {
  interface Messages {
    readonly playing: typeof playing;
    readonly play: typeof play;
  }
}
