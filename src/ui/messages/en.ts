import { FORMATS } from '../format.ts';
import { names } from '../game-messages/en.ts';

const { plural } = FORMATS.en;

export const site = {
  name: 'FreeCell',
  skip: 'Skip to content',
  navigation: 'Site',
  menu: 'Menu',
  language: 'Language',
  atTheTable: 'At the table',
  reading: 'To read',
  pages: {
    play: 'Play',
    learn: 'Learn to play',
    daily: 'Today’s deal',
    'deals/find': 'Find a deal',
    solve: 'Solve a board',
    practice: 'Practice',
    record: 'Your record',
    settings: 'Settings',
    rules: 'Rules',
    supermoves: 'Supermoves',
    strategy: 'Strategy',
    deals: 'Deal numbers',
    statistics: 'Statistics',
    variants: 'Variants',
    history: 'History',
    solvers: 'Solvers',
    privacy: 'Privacy',
  },
  promise: 'FreeCell with the classic deal numbers. No ads, no account.',
  previewAlt: 'A fan of playing cards on green felt',
  diagram: { position: 'Position', highlighted: 'Highlighted', targets: 'Marked places' },
  playGame: 'Play a game',
  copy: 'Copy',
  copied: 'Copied',
  dealForm: {
    dealNumber: 'Deal number',
    anyDeal: 'any',
    game: 'Game',
    cells: 'Cells',
    usualCells: 'usual',
    deal: 'Deal',
  },
  badLink: { title: 'That game cannot be dealt', fromStart: 'Start this deal again' },
  broken: {
    title: 'Something went wrong',
    text: 'The fault is ours, and it has been logged. A game lives in its address, so going Back loses nothing.',
  },
  notFound: {
    title: 'No such page',
    text: 'This address leads nowhere. The cards are all still here, though.',
    home: 'Go to the home page',
  },
};

/** What the solver found, or why it would not look. */
export const findings = {
  verdicts: {
    winnable: { title: 'It can be won.', reason: 'A solution was found, and checked move by move.' },
    unwinnable: {
      title: 'It cannot be won.',
      reason: 'That is proved: no position that can be reached is a win.',
    },
    unknown: {
      title: 'We don’t know.',
      reason: 'The search reached its limit with no win, and no proof that there is none.',
    },
  },
  wonIn: (moves: number): string =>
    moves === 0 ? 'Every card can go straight home.' : `The solver found a win in ${names.moves(moves)}.`,
  analyse: 'Full analysis',
  someFree: (written: number, counted: number): string =>
    `${written} moves are written and ${counted} count: sending home a card that could go by itself is free.`,
  watchSolution: 'Watch a solution',
  refused: ({
    code,
    retryAfterSeconds,
  }: {
    code: 'rate-limited' | 'busy' | 'out-of-memory';
    retryAfterSeconds: number;
  }): string =>
    code === 'out-of-memory'
      ? 'That needed more memory than the solver may use, so there is no answer.'
      : code === 'busy'
        ? 'The solver is busy just now. Please ask again in a moment.'
        : `That is a lot of questions for the solver. Please ask again in ${plural(retryAfterSeconds, { one: '# second', other: '# seconds' })}.`,
};

declare global {
  interface Messages {
    readonly site: typeof site;
    readonly findings: typeof findings;
  }
}
