import { FORMATS } from '../../../ui/format.ts';
import { names } from '../../../ui/game-messages/en.ts';

const { number, plural } = FORMATS.en;

export const records = {
  description: 'Your games, wins and streaks, with no account.',
  empty: 'Nothing here yet. Your record starts with your first move, and needs no account.',
  noGames: 'No games yet. The first starts with your first move.',
  outOfReach: 'The records cannot be reached just now. Nothing is lost: please try again in a minute.',
  continueGame: (game: string, moves: number): string => `Continue ${game} (${names.moves(moves)})`,
  notes: {
    'not-recording':
      'This game is not being recorded just now. Play on: it is saved when the records are back.',
    'not-kept': 'Too many games are waiting to be saved just now, so this one may not reach your record.',
    'not-yours': 'This game came from a link, so it does not count for your record.',
    repeat: 'Your record already has this win, move for move, so it does not count again.',
    rationed: 'Too many records were begun from your network this hour. Play on: this game is saved later.',
    'given-up':
      'You gave this game up for another. Winning it counts as a win, but does not mend the streak.',
    deleted: 'Your record was deleted after this game began, so it is not recorded.',
    pasted: 'A pasted board does not count for your record.',
  },
  time: 'Time',
  streakShort: 'Streak',
  bestShort: (best: number): string => `(best ${number(best)})`,
  wonBefore: 'You had won this deal before, so it adds nothing to your streak.',
  atStake: {
    givesUp: (deal: number, streak: number): string =>
      `A move here gives up ${names.deal(deal)}${streak > 0 ? ` and your streak of ${number(streak)}` : ''}.`,
    backTo: (deal: number): string => `Back to ${names.deal(deal)}`,
    underWay: (moves: number): string =>
      `You are ${names.moves(moves)} into this deal. A move here restarts it.`,
    carryOn: 'Continue',
    unknownStreak: 'A move here gives up the game that you were playing, and your streak with it.',
    back: 'Back to that game',
  },
  recorded: {
    none: 'In your record as a clean win',
    undo: 'In your record as a win with undo',
    coach: 'In your record as a win with the solver’s help',
  },
  figures: {
    played: { name: 'Played', help: 'Games in which you made a move from the opening position.' },
    won: { name: 'Won', help: 'Games in which you brought every card home.' },
    rate: { name: 'Win rate', help: 'Of the games that you won or gave up for another.' },
    streak: {
      name: 'Present streak',
      help: 'Wins of any kind since you last gave up a game. A deal that you had won before adds nothing.',
    },
    bestStreak: { name: 'Best streak', help: 'The most wins that you have had in a row.' },
    par: { name: 'Against par', help: 'Moves over par, on average, in your wins that have a par.' },
    clean: {
      name: 'Clean streak',
      help: (best: number): string => `Wins in a row with no undo or help. Your best is ${number(best)}.`,
    },
    bestTime: { name: 'Best time', help: 'Your fastest win, in playing time.' },
    medianTime: { name: 'Median time', help: 'Half of your timed wins were faster.' },
  },
  kindsOfWin: (clean: number, undo: number, coach: number): string =>
    `${number(clean)} clean, ${number(undo)} with undo, ${number(coach)} with the solver’s help.`,
  classics: (won: number, total: number): string =>
    `${number(won)} of the ${number(total)} classic deals won`,
  nextClassic: (deal: number): string => `Next: ${names.deal(deal)}`,
  recent: {
    title: 'Recent games',
    won: { none: 'Won clean', undo: 'Won with undo', coach: 'Won with help' },
    lost: 'Given up',
    playing: 'Unfinished',
    length: (moves: number, par: number | null): string =>
      names.moves(moves) + (par === null ? '' : `, par ${par}`),
    resume: 'Resume',
    replay: 'Replay',
    analyse: 'Analyse',
    again: 'Play again',
    older: 'Older games',
    newer: 'Newer games',
    inHand: 'Games in hand',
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
    json: 'Export as JSON',
    csv: 'Export as CSV',
    delete: 'Delete everything',
    warning:
      'This deletes all your games, solved puzzles and entries in challenges, for every device that shares this record. Challenges that you made end for everyone. It cannot be undone.',
    confirm: 'Yes, delete my record',
    privacy: 'What is kept, and why',
    lacks: 'Some moves had not been saved when this was exported. Export again later for the whole record.',
  },
  load: {
    title: 'Load an export',
    label: 'A JSON export, from this site or another like it',
    button: 'Load games',
    help: (games: number, megabytes: number): string =>
      `Each game is replayed before it counts, and none is added twice. Up to ${number(games)} games and ${megabytes} MB.`,
    done: (added: number, known: number): string =>
      `${plural(added, { one: '# game', other: '# games' })} loaded.${known > 0 ? ` Your record already had ${number(known)}.` : ''}`,
    'not-json':
      'Nothing was loaded: this file is not JSON in UTF-8, or it was cut off. Choose the JSON export, not the CSV.',
    'too-complex': 'Nothing was loaded: reading this file takes far more memory than any export does.',
    'no-games': 'Nothing was loaded: this file has no games under “games”.',
    puzzlesDone: (count: number): string => `Solved puzzles added: ${number(count)}.`,
    badPuzzles: (limit: number): string =>
      `Nothing was loaded: “puzzles” must list at most ${number(limit)} entries, each with a name under “puzzle” and a time under “solved”.`,
    tooMany: (limit: number): string => `Nothing was loaded: a file may hold at most ${number(limit)} games.`,
    tooLarge: (megabytes: number): string => `Nothing was loaded: a file may be at most ${megabytes} MB.`,
    inGame: (game: number, field: string, fault: string): string =>
      `Nothing was loaded: in game ${number(game)} of the file, “${field}” ${fault}.`,
    faults: {
      missing: 'is missing',
      invalid: 'has a value that an export cannot have',
      future: 'is in the future',
      illegal: 'has a move that cannot be played',
      contradicts: 'does not agree with the game’s link or result',
    },
  },
  done: { deleted: 'Your record is deleted.', joined: 'This device now shares that record.' },
  problems: {
    'no-action': 'That request did not say what to do, so nothing was changed.',
    'not-done': 'The records did not answer, so that may not have been done. Please try again in a minute.',
    'no-file': 'No file came with that request, or it was empty. Choose a JSON export.',
    'too-often':
      'Too many files were loaded from your network this hour. Nothing was changed: try again later.',
    busy: 'Other files are being loaded just now. Nothing was changed: try again in a minute.',
    rationed: 'Too many records were begun from your network this hour. Nothing was loaded: try again later.',
    'cut-short':
      'The records stopped answering, so only some games may be in. Load the file again: no game counts twice.',
  },
  puzzlesSolved: (count: number): string => `Puzzles solved: ${number(count)}`,
  runOf: (days: number): string =>
    `Your run of daily deals: ${plural(days, { one: '# day', other: '# days' })}`,
  waiting:
    'Some games on this device have not reached the record yet. They are kept, and will be sent again.',
  winWaiting: 'This win is kept on this device, and goes to your record when the server can be reached.',
};

declare global {
  interface Messages {
    readonly records: typeof records;
  }
}
