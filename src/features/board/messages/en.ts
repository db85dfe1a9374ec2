import type { Card } from '../../../engine/cards.ts';
import type { CarryLimits } from '../../../engine/carry.ts';
import type { LegalMove } from '../../../engine/moves.ts';
import type { Pile } from '../../../engine/piles.ts';
import { grammarOf } from '../../../ui/format.ts';
import { names } from '../../../ui/game-messages/en.ts';

const { and, or } = /* @__PURE__ */ grammarOf('en');

export const board = {
  table: 'Table',
  tableHelp:
    'Arrow keys move between cards. Enter picks a card up or puts it down. The question mark lists all keys.',
  moves: 'Moves',
  carry: 'Move up to',
  atATime: 'at a time',
  intoEmpty: 'to an empty column',
  levels: { easy: 'Easy', medium: 'Medium', hard: 'Hard', expert: 'Expert' },
  par: (moves: number): string => `Par ${moves}`,
  time: 'Time',
  controls: 'Controls',
  undo: 'Undo',
  redo: 'Redo',
  restart: 'Restart',
  newGame: 'New game',
  more: 'More',
  putDown: 'Put it down',
  moveTo: (pile: Pile): string => `Move to ${names.pile(pile)}`,
  bestMove: 'Play its best move',
  cannotMove: 'That card has nowhere to go just now.',
  stuck: 'There are no legal moves left. Undo some moves, or restart.',
  stuckFromStart: 'This game has no legal move from the start. Try a new game.',
  keys: {
    title: 'Keyboard',
    close: 'Close',
    arrows: 'Go from card to card',
    enter: 'Pick up, put down; twice for the best move',
    columns: 'A column: from, then to; twice for the best move',
    cells: 'A cell',
    home: 'The foundations',
    escape: 'Put the card back',
    hint: 'Hint',
    find: 'Then a rank: show those four cards',
    list: 'This list',
  },
  damaged: (moves: number): string =>
    `This link is damaged or cut off. Here is the game as far as it is valid: ${names.moves(moves)}.`,
};

/** What changes as the game goes on. The browser gets this table too. */
export const narration = {
  canGoTo: (piles: readonly Pile[]): string => `can go to ${or(piles.map(names.pile))}`,
  blocked: ({ ontoCard, intoEmpty }: CarryLimits): string =>
    `This run is too long for the crossed pile. You can carry ${names.cards(ontoCard)} onto a column${intoEmpty > 0 ? `, and ${intoEmpty} into an empty one` : ''}.`,
  moved: ({ card, to, count }: LegalMove): string =>
    `${names.card(card)}${count > 1 ? `, a run of ${count},` : ''} to ${names.pile(to)}.`,
  uncovered: (pile: Pile, card: Card | undefined): string =>
    `${names.pile(pile)}: ${card === undefined ? names.empty : names.card(card)}.`,
  wentHome: (cards: readonly Card[]): string =>
    `Went home: ${cards.length > 6 ? names.cards(cards.length) : and(cards.map(names.card))}.`,
  undone: ({ card, from }: LegalMove): string => `Undone: ${names.card(card)} back to ${names.pile(from)}.`,
  restarted: 'Back at the start.',
  nothingToUndo: 'There is nothing to undo.',
  nothingToRedo: 'There is nothing to redo.',
  won: 'You won!',
  wonIn: (moves: number): string => `All 52 cards home in ${names.moves(moves)}.`,
  chooseRank: 'Now press a rank: A, 2 to 9, T, J, Q or K.',
  restartUndone: 'The restart is undone.',
};

declare global {
  interface Messages {
    readonly narration: typeof narration;
    readonly board: typeof board;
  }
}
