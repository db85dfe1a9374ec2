import { FORMATS } from '../../../ui/format.ts';
import { names } from '../../../ui/game-messages/en.ts';

const { number, plural } = FORMATS.en;

export const recordPage = {
  description: 'Your games, wins and streaks, with no account.',
  empty: 'Nothing here yet. Your record starts with your first move, and needs no account.',
  noGames: 'No games yet. The first starts with your first move.',
  figures: {
    played: {
      name: 'Played',
      help: (won: number, givenUp: number, unfinished: number): string =>
        `${number(won)} won, ${number(givenUp)} given up, ${number(unfinished)} unfinished.`,
    },
    won: { name: 'Won', help: 'Games in which you brought every card home.' },
    rate: { name: 'Win rate', help: 'Of the games that you won or gave up. Unfinished ones do not count.' },
    streak: {
      name: 'Current streak',
      help: 'Wins since you last gave up, as far as your next unfinished game. A deal that you had won before adds nothing.',
    },
    bestStreak: { name: 'Best streak', help: 'The most wins that you have had in a row.' },
    par: { name: 'Against par', help: 'Moves over par, on average, in your wins without help.' },
    clean: {
      name: 'Clean streak',
      help: (best: number): string => `Wins in a row with no undo or help. Your best is ${number(best)}.`,
    },
    perfect: { name: 'Perfect games', help: 'Deals won without help, in a par that is proved the shortest.' },
    bestTime: { name: 'Best time', help: 'Your fastest win without help, in playing time.' },
    medianTime: { name: 'Median time', help: 'Half of your wins without help were faster.' },
  },
  kindsOfWin: (clean: number, undo: number, coach: number): string =>
    `${number(clean)} clean, ${number(undo)} with undo, ${number(coach)} with help.`,
  recent: {
    title: 'Recent games',
    lost: 'Given up',
    playing: 'Unfinished',
    length: (moves: number, par: number | null): string =>
      names.moves(moves) + (par === null ? '' : `, par ${par}`),
    resume: 'Resume',
    more: (count: number): string => `${number(count)} more`,
    again: 'Play again',
    older: 'Older games',
    newer: 'Newer games',
    unfinished: 'Unfinished games',
  },
  challenges: {
    title: 'Your challenges',
    playing: 'Not won yet',
    'gave-up': 'Given up',
    yours: 'made by you',
    players: (count: number): string => plural(count, { one: '# player', other: '# players' }),
    earlier: 'Earlier challenges',
  },
  transfer: {
    title: 'On another device',
    show: 'Show my secret code',
    keepSecret: 'Type this code on your other device. Whoever has it can read and delete your record.',
    label: 'The code from your other device',
    join: 'Use that record',
    help: 'Games played on this device are added to it, and from then on both devices share one record.',
    wrongLength: (length: number, expected: number): string =>
      `A code has ${expected} letters and digits, and this one has ${number(length)}.`,
    wrongCharacter: (character: string): string =>
      `A code has only Latin letters and digits, so “${character}” cannot be in it.`,
    unknown: 'No record has this code. Check it against the other device.',
  },
  data: {
    title: 'Your data',
    contents: 'Another device, loading, export and deletion',
    exportTitle: 'Export or delete',
    json: 'Export as JSON',
    csv: 'Export as CSV',
    delete: 'Delete everything',
    warning:
      'This deletes all your games, solved puzzles and entries in challenges, for every device that shares this record. Challenges that you made end for everyone. It cannot be undone.',
    confirm: 'Yes, delete my record',
    privacy: 'What is kept, and why',
  },
  giveUpAll: {
    button: (count: number): string => `Give up all ${number(count)} unfinished games`,
    warning: (streak: number): string =>
      `They all stay in your record as given up.${streak > 0 ? ` That ends your streak of ${number(streak)}, and wins that wait count only from after the last of them.` : ''}`,
    confirm: 'Yes, give them all up',
  },
  done: {
    'given-up': 'Those games are given up.',
    deleted: 'Your record is deleted.',
    joined: 'This device now shares that record.',
  },
  problems: {
    'no-action': 'That request did not say what to do, so nothing was changed.',
    'not-done': 'The records did not answer, so that may not have been done. Please try again in a minute.',
    'no-file': 'No file came with that request, or it was empty. Choose a JSON export.',
    'too-often':
      'Too many files were loaded from your network this hour. Nothing was changed: try again later.',
    busy: 'Other files are being loaded just now. Nothing was changed: try again in a minute.',
    rationed:
      'Too many new players have started from your network this hour. Nothing was loaded: try again later.',
    'cut-short':
      'The records stopped answering, so only some games may be in. Load the file again: no game counts twice.',
  },
  puzzlesSolved: (count: number): string => `Puzzles solved: ${number(count)}`,
};

declare global {
  interface Messages {
    readonly recordPage: typeof recordPage;
  }
}
