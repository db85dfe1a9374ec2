// Solved puzzles and the player's own mistakes in the database.
import {
  addPlayer,
  type PlayerTable,
  type Db,
  type Delivery,
  lockRecord,
  ofOwner,
  type Owned,
} from '../records/store.ts';
import {
  keepFurthest,
  keepMistakes,
  latestLosses,
  readMistakes,
  readMonths,
  solveMistake,
} from './mine/store/mistakes.ts';
import { MOST_PUZZLES, type SolvedPuzzle } from './shared.ts';

export { countDue } from './mine/store/mistakes.ts';

type PuzzleReceipt =
  | { readonly saveResult: 'saved'; readonly added: number; readonly isNewPlayer: boolean }
  | { readonly saveResult: 'deleted'; readonly deletedAt: number }
  | { readonly saveResult: 'rationed' };

/** The earliest first. */
const readPuzzles = (db: Db, player: string): Promise<SolvedPuzzle[]> =>
  db
    .selectFrom('puzzles')
    .select(['puzzle', 'solvedAt'])
    .where('player', '=', player)
    .orderBy('solvedAt')
    .orderBy('puzzle')
    .limit(MOST_PUZZLES)
    .execute();

/** A puzzle that the record has keeps its time, so doing this twice is harmless. */
function savePuzzles(
  database: Db,
  id: string,
  solved: readonly SolvedPuzzle[],
  { mayAdd, since }: Pick<Delivery, 'mayAdd' | 'since'>,
  now: number,
): Promise<PuzzleReceipt> {
  return database.transaction().execute(async (db) => {
    const { player: known, deletedAt } = await lockRecord(db, id, now);
    if (deletedAt !== undefined) return { saveResult: 'deleted', deletedAt };
    if (!known && !mayAdd) return { saveResult: 'rationed' };
    const player = (known ?? (await addPlayer(db, id, now, since ?? null))).id;

    const had = new Set((await readPuzzles(db, player)).map(({ puzzle }) => puzzle));
    const fresh = new Map(solved.filter(({ puzzle }) => !had.has(puzzle)).map((each) => [each.puzzle, each]));
    const rows = [...fresh.values()].slice(0, MOST_PUZZLES - had.size).map((each) => ({ ...each, player }));
    if (rows.length > 0) await db.insertInto('puzzles').values(rows).execute();
    return { saveResult: 'saved', added: rows.length, isNewPlayer: !known };
  });
}

export const SOLVED_PUZZLES: PlayerTable = { table: 'puzzles', key: 'puzzle' };

export const MISTAKES: PlayerTable = { table: 'mistakes', key: 'name', beforeJoining: keepFurthest };

export const PUZZLE_OPERATIONS = {
  keepMistakes,
  savePuzzles,
  solveMistake,
  latestLosses: ofOwner(latestLosses),
  readMistakes: ofOwner(readMistakes),
  readMonths: ofOwner(readMonths),
  readPuzzles: ofOwner(readPuzzles),
};

declare global {
  interface StoredTables {
    puzzles: Owned<SolvedPuzzle>;
  }
  interface Stores {
    practice: typeof PUZZLE_OPERATIONS;
  }
}
