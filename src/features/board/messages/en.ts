import { names } from '../../../ui/game-messages/en.ts';

export const board = {
  table: 'Table',
  tableHelp:
    'Arrow keys move between cards. Enter picks a card up or puts it down. The question mark lists all keys.',
  moves: 'Moves',
  carry: 'Cards you can carry:',
  intoEmpty: 'to an empty column',
  levels: { easy: 'Easy', medium: 'Medium', hard: 'Hard', expert: 'Expert' },
  par: (moves: number, isProved: boolean): string => `${isProved ? 'Proved par' : 'Par'} ${moves}`,
  time: 'Time',
  controls: 'Controls',
  undo: 'Undo',
  redo: 'Redo',
  restart: 'Restart',
  newGame: 'New game',
  chooseDeal: 'Choose a deal',
  more: 'More',
  putDown: 'Put it down',
  moveTo: 'Move to {to}',
  home: 'Send home',
  steps: { first: 'Start', back: 'Back', play: 'Play', pause: 'Pause', next: 'Next', last: 'End' },
  bestMove: 'Play its best move',
  cannotMove: 'That card has nowhere to go just now.',
  keys: {
    title: 'Keyboard',
    close: 'Close',
    arrows: 'Go from card to card',
    enter: 'Pick up, put down; twice for the best move',
    columns: 'A column: from, then to; twice for the best move',
    cells: 'A cell',
    home: 'The foundations; by itself, show the cards that they need next',
    sendHome: 'Send home all the cards that are safe',
    size: 'After a column’s key: take more or less of its run',
    step: 'One move back or forward',
    ends: 'The start, the end',
    play: 'Play or pause',
    escape: 'Put the card back',
    hint: 'Hint',
    find: 'Then a rank: show those four cards',
    list: 'This list',
  },
  damaged: (moves: number): string =>
    `This link is damaged or cut off. Here is the game as far as it is valid: ${names.moves(moves)}.`,
};

/** Plain text, because the page carries it to the script. */
export const narration = {
  canGoTo: 'can go to {piles}',
  blocked: 'This run is too long for the crossed pile. You can carry {cards} onto a column.',
  blockedWithEmpty:
    'This run is too long for the crossed pile. You can carry {cards} onto a column, and {intoEmpty} into an empty one.',
  moved: '{card} to {to}.',
  movedRun: '{card}, a run of {count}, to {to}.',
  wentHome: 'Went home: {cards}.',
  undone: 'Undone: {card} back to {pile}.',
  progress: 'Move {move} of {total}',
  stuck: 'There are no legal moves left. Undo some moves, or restart.',
  stuckFromStart: 'This game has no legal move from the start. Try a new game.',
  circling: 'The only moves left go round in circles.',
  working: 'The solver is thinking…',
  noConnection: 'No connection to the server. This page keeps trying.',
  restarted: 'Back at the start.',
  nothingToUndo: 'There is nothing to undo.',
  nothingToRedo: 'There is nothing to redo.',
  won: 'You won!',
  wonIn: 'All 52 cards home in {moves}.',
  chooseRank: 'Now press a rank: A, 2 to 9, T, J, Q or K.',
  restartUndone: 'The restart is undone.',
};

declare global {
  interface Messages {
    readonly narration: typeof narration;
    readonly board: typeof board;
  }
}
