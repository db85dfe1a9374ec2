import { FORMATS } from '../../../../ui/format.ts';

const { number, plural } = FORMATS.en;

export const mine = {
  title: 'My mistakes',
  intro:
    'Each move that lost one of your games becomes a puzzle. It comes back after one, three and seven days.',
  due: (count: number): string =>
    plural(count, { one: '# mistake to practise', other: '# mistakes to practise' }),
  none: 'Nothing to practise just now.',
  later: (count: number, date: string): string =>
    `${plural(count, { one: '# comes', other: '# come' })} back later, the first on ${date}.`,
  learnt: (count: number): string => `Learnt: ${number(count)}.`,
  start: 'Practise',
  find: 'Look through my latest games',
  findHelp: (games: number): string =>
    `It looks at the last ${games} games that you gave up, and counts as no help. A loss that you took back is kept when you analyse it.`,
  progress: (done: number, total: number): string => `${done} of ${total} games looked through.`,
  goOn: 'Look further',
  found: (count: number): string =>
    count === 0
      ? 'No new mistake was found.'
      : plural(count, { one: '# new mistake was found.', other: '# new mistakes were found.' }),
  task: 'Find a move that keeps the win.',
  source: (game: string, move: number): string => `Your game of ${game}, move ${move}`,
  comesBack: (days: number): string => `It comes back in ${plural(days, { one: '# day', other: '# days' })}.`,
  isLearnt: 'You have solved it every time, so it does not come back.',
  notKept: 'Your record cannot be reached, so this one will come back.',
  undecided: 'Hard to say.',
  undecidedHelp: 'The solver found no win after that move, and no proof that there is none. Try another.',
  next: 'Next mistake',
  all: 'Mistakes',
  trend: {
    title: 'Getting better?',
    months: 'Moves over par in your unaided wins, by month',
    commonest: (kind: string, count: number, total: number): string =>
      `Your commonest mistake is ${kind}: ${count} of ${total}.`,
  },
};

declare global {
  interface Messages {
    readonly mine: typeof mine;
  }
}
