import { FORMATS } from '../../../ui/format.ts';

const { number, plural } = FORMATS.en;

export const exported = {
  lacks: 'Some moves had not been saved when this was exported. Export again later for the whole record.',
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
    badMistakes: (limit: number): string =>
      `Nothing was loaded: “mistakes” must list at most ${number(limit)} entries, each as an export writes it.`,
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
};

declare global {
  interface Messages {
    readonly exported: typeof exported;
  }
}
