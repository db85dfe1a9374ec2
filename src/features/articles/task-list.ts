// The task behind each "Play from here". A task is named after its example and the figure that shows it.
import type { Pile } from '../../engine/piles.ts';
import type { Goal } from '../practice/index.ts';
import type { Claim } from './example-list.ts';
import { cardNamed } from './examples.ts';

export type Figure = Claim | 'board' | 'steps';

export interface TaskDefinition {
  readonly goal: Goal;
  /** One way to do it, for hints. A task that is to win asks the solver instead. */
  readonly way?: string;
  /** Where it starts, if not at its example's position. */
  readonly start?: 'deal' | 'line';
  /** Why it does not open at the position that the figure ends on. */
  readonly preface?: keyof Messages['articles']['task']['prefaces'];
}

/** A task that allows as many moves as its sample solution takes. */
const task = (goal: Goal, way: string): TaskDefinition => ({
  goal: { ...goal, within: way.split(' ').length },
  way,
});
const reach = (kind: 'cell' | 'home' | 'uncover', card: string, way: string): TaskDefinition =>
  task({ kind, card: cardNamed(card) }, way);
const carry = (card: string, to: Pile, preparation = ''): TaskDefinition =>
  task({ kind: 'carry', card: cardNamed(card), to }, `${preparation} ${card}-${to}`.trim());

const FIRST_ACE = reach('home', 'AC', '3D-a 2C-b');
const LONG_RUN = carry('6D', '3');
const INTO_EMPTY = carry('4D', '7');

/** A figure that draws a run's steps allows them, as well as the one move that they stand for. */
const inSteps = ({ goal, way }: TaskDefinition, within: number): TaskDefinition => ({
  goal: { ...goal, within },
  way,
});

/** The question that a strategy diagram asks, the win after the good line, and a second try after the bad one. */
const habit = (example: string, question: TaskDefinition): Record<string, TaskDefinition> => ({
  [`${example}-board`]: question,
  [`${example}-wins`]: { goal: { kind: 'finish' }, start: 'line' },
  [`${example}-loses`]: { ...question, preface: 'beforeLoss' },
});

/** Where a figure shows a move that is not allowed, the task is to make it possible, or to find the one that is. */
export const TASKS: Readonly<Record<string, TaskDefinition>> = {
  'opening-board': FIRST_ACE,
  'cell-legal': reach('cell', '2C', '2C-b'),
  'cell-illegal': reach('cell', '2C', '2C-b'),
  'column-legal': carry('8H', '2'),
  'column-illegal': carry('8C', '3', '2H-b 8D-2 4S-c TS-d'),
  'home-legal': reach('home', '3C', '3C-h'),
  'home-illegal': reach('home', '2H', '2H-8 7S-3 8C-d JH-6 TC-6 4D-b'),
  'run-legal': carry('TD', '2'),
  'run-steps': inSteps(carry('TD', '2'), 5),
  'cramped-run-illegal': carry('TD', '2', 'KS-a 3D-8 2C-8'),
  'long-run-legal': LONG_RUN,
  'long-run-steps': inSteps(LONG_RUN, 9),
  'empty-column-legal': INTO_EMPTY,
  'empty-column-illegal': INTO_EMPTY,
  'stuck-board': { ...FIRST_ACE, start: 'deal', preface: 'beforeStuck' },

  'first-row-board': FIRST_ACE,
  '11982-board': { ...reach('home', 'AH', 'KC-a JD-b 6C-c JC-6 KD-d 3D-7'), preface: 'noWin' },
  'minus-one-board': { ...reach('uncover', '5C', 'KC-a JC-b 9C-c 7C-d'), preface: 'noWin' },

  'bakers-legal': carry('8C', '2'),
  'bakers-illegal': carry('8C', '2'),
  'eight-off-board': reach('home', 'AC', '3D-b 2C-d'),

  ...habit('digging', reach('home', '2H', '5C-a')),
  ...habit('last-cell', reach('uncover', '2H', '8D-3 QH-8')),
  ...habit('spare-column', carry('2S', '3', '7S-6')),
  ...habit('trap', carry('JH', '3', 'QC-3')),
  ...habit('too-soon', carry('4S', '3', '2H-1')),
};
