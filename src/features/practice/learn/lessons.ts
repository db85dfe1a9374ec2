// The first game. Its cards are laid out so that each lesson is the natural next move, and the rest is an easy win.
import { type Card, parseCard } from '../../../engine/cards.ts';
import { countEmptyColumns, countFreeCells } from '../../../engine/carry.ts';
import { type Game, newGame, positionOf, stateOf } from '../../../engine/game.ts';
import { type Move, parseMove } from '../../../engine/moves.ts';
import { FREECELL } from '../../../engine/rules.ts';
import type { Refusal } from '../../../ui/explain.ts';
import type { Mark } from '../../board/index.ts';
import { judge } from '../goal.ts';
import { hintAlong, marksOf, movesAlong } from '../hint.ts';
import type { Task } from '../task.ts';

const COLUMNS = [
  'QC TD 3S 4H AC 8D 7S',
  'KS 9S 8S 7H 4D 3C 6H',
  'KC KH 5H 3D 2S AS KD',
  'QD 6D 8H 9C AH QS 4C',
  '6S 3H 2C AD TC 9H',
  'TH TS QH 7D 5S JD',
  'JS 8C 6C 2D 5D 2H',
  'JC JH 9D 7C 5C 4S',
];

export const FIRST_GAME: Task = {
  start: newGame(FREECELL, {
    columns: COLUMNS.map((names) => names.split(' ').map((name) => parseCard(name) as Card)),
    cells: [null, null, null, null],
    foundations: [0, 0, 0, 0],
  }),
  path: '/learn',
  judge: (game) => judge({ kind: 'finish' }, game),
  // The first ace is the learner's to send home.
  turnsByHand: 2,
};

export type Saying = keyof Messages['learn']['says'];

const lesson = (saying: Saying, move: string): { saying: Saying; move: Move } => ({
  saying,
  move: parseMove(move) as Move,
});

const LONG_RUN = lesson('carryLong', '8D-4');

/** One move each. Where that is to a cell, any cell will do. */
export const LESSONS = [
  lesson('build', '6H-1'),
  lesson('cell', 'KD-a'),
  lesson('home', 'AS-h'),
  lesson('run', 'TC-6'),
  lesson('dig', '4C-b'),
  lesson('digOn', 'QS-c'),
  lesson('makeRoom', '4C-7'),
  LONG_RUN,
];

export const WAY = LESSONS.map(({ move }) => move);

export interface Guidance {
  readonly saying: Saying;
  readonly marks: readonly Mark[];
  /** How many moves were made since the last that a lesson asked for. */
  readonly ownMoves: number;
}

const isAboutLongRun = (refusal: Refusal | undefined): boolean =>
  refusal?.code === 'run-too-long' || (refusal?.code === 'no-move' && refusal.card === LONG_RUN.move.card);

function tipFor(game: Game): Saying {
  const position = positionOf(game);
  if (countEmptyColumns(position) > 0) return 'emptyColumn';
  return countFreeCells(position) === 0 ? 'cellsFull' : 'own';
}

/** What to say and point at. It depends on the game alone, and on the refusal that has just been met. */
export function guidanceFor(game: Game, refusal?: Refusal): Guidance {
  const learnt = movesAlong(game, WAY);
  const ownMoves = game.cursor - learnt;
  const state = stateOf(game);
  if (state !== 'playing') return { saying: state, marks: [], ownMoves };

  const next = LESSONS[learnt];
  if (!next || ownMoves > 0) return { saying: next ? 'strayed' : tipFor(game), marks: [], ownMoves };
  // Why room must be made is best learnt by being refused.
  const isTrial = next.saying === 'makeRoom' && !isAboutLongRun(refusal);
  return {
    saying: isTrial ? 'tryLong' : next.saying,
    marks: marksOf(isTrial ? { kind: 'move', move: LONG_RUN.move } : hintAlong(game, WAY)),
    ownMoves,
  };
}

/** The lesson that a saying belongs to, from 1, or 0 if it is none. */
export const lessonNumber = (saying: Saying): number =>
  1 + LESSONS.findIndex((each) => each.saying === (saying === 'tryLong' ? 'makeRoom' : saying));

/** Which buttons go with a saying. */
export const offerFor = (saying: Saying): 'back' | 'next' | 'nothing' =>
  saying === 'won' ? 'next' : saying === 'strayed' || saying === 'stuck' ? 'back' : 'nothing';
