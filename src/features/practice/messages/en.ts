import { HOME, type Pile } from '../../../engine/piles.ts';
import { names } from '../../../ui/game-messages/en.ts';

export const task = {
  hints: {
    move: (card: string, to: Pile): string =>
      to === HOME ? `Send ${card} home.` : `Move ${card} to ${names.pile(to)}.`,
    unwinnable: 'There is no win from here. Take some moves back, and ask again.',
    unknown: 'The solver found no win from here. Take some moves back, and ask again.',
    strayed: 'Hints follow one way to the goal, and this is another. Restart to be shown it.',
  },
};

/** The reason, and then what to do. `{6H}` is drawn as that card. */
const say = (why: string, what: string): readonly [string, string] => [why, what];

export const learn = {
  title: 'The first game',
  description:
    'Learn FreeCell by playing it: eight guided moves, and then an easy win. It takes about five minutes.',
  step: (number: number, count: number): string => `${number} of ${count}`,
  says: {
    build: say(
      'A card fits on one that is a rank higher and of the other colour.',
      'Choose {6H}, and then {7S} to put it there.',
    ),
    cell: say(
      'You win by sending every card home, aces first, but {KD} lies on an ace.',
      'Park it in a cell: one of the four spaces marked a to d.',
    ),
    home: say(
      'Home is the four spaces marked with a suit, each built up from ace to king.',
      'Send {AS} home.',
    ),
    run: say(
      '{2S} followed by itself, as cards do once you cannot need them. Cards that fit form a run, and move together.',
      'Move {TC} onto {JD}.',
    ),
    dig: say('Two cards lie on {AH}, and neither fits on another column.', 'Park {4C} in a cell.'),
    digOn: say('A cell holds only one card.', 'Park {QS} in another.'),
    tryLong: say('The run {8D} {7S} {6H} fits on {9C}.', 'Try it: choose {8D}, and then {9C}.'),
    makeRoom: say(
      'Too long! A run really moves card by card through the cells, so one free cell carries only two cards.',
      'Free another: put {4C} on {5D}.',
    ),
    carryLong: say('Two free cells carry three cards: always one more.', 'Now move {8D} onto {9C}.'),
    own: say(
      'The rest is yours, and Hint shows a move whenever you like.',
      'Uncover the lowest cards, until all are home.',
    ),
    emptyColumn: say(
      'An empty column takes any card, and while it is empty it doubles what you can carry onto a card.',
      'Keep uncovering the lowest cards.',
    ),
    cellsFull: say(
      'With the cells full, you can move only one card at a time.',
      'Find a place for a parked card, or press Hint.',
    ),
    strayed: say(
      'That is allowed, but the lesson needs another move.',
      'Go back to the lesson, or play on with Hint to help you.',
    ),
    stuck: say('No card can move. That happens to everyone.', 'Undo a few moves, and try another way.'),
    won: say('Every card is home.', 'You can play FreeCell.'),
  },
  back: 'Back to the lesson',
  afterwards: 'Real deals take more planning, but nearly all can be won, and you can always undo.',
  realDeal: 'Play an easy deal',
};

declare global {
  interface Messages {
    readonly task: typeof task;
    readonly learn: typeof learn;
  }
}
