// Turns a JSON export into games, and believes no result that the engine cannot replay. It runs on a thread of its own.
import { hash } from 'node:crypto';
import { JSONParser } from '@streamparser/json';
import { z } from 'zod';
import { moveCount, positionOf } from '../../engine/game.ts';
import { isWon } from '../../engine/position.ts';
import { fail, ok, type Result } from '../../engine/result.ts';
import { isStandard } from '../../engine/rules.ts';
import { codeLength, movesCode, readLink } from '../../formats/game-link.ts';
import { dealOfDay, parseDay } from '../../survey/days.ts';
import {
  type KeptMistake,
  MOST_MISTAKES,
  MOST_PUZZLES,
  PUZZLE_NAME,
  type SolvedPuzzle,
} from '../practice/shared.ts';
import { guessedMoveTime, HELP_LEVELS, nameOf, type Sitting } from '../records/shared.ts';
import { LARGEST_ENTRY_BYTES, MOST_LOADED_GAMES } from './limits.ts';
import { readMistake, TIME } from './read-mistakes.ts';

export type FieldFault = 'missing' | 'invalid' | 'future' | 'illegal' | 'contradicts';

export type ExportFault =
  | { readonly code: 'not-json' | 'no-games' | 'too-complex' }
  | { readonly code: 'too-many'; readonly limit: number }
  | { readonly code: 'bad-puzzles' | 'bad-mistakes'; readonly limit: number }
  /** `game` counts from 1. */
  | { readonly code: FieldFault; readonly game: number; readonly field: string };

/** Keeps one write from holding up other players' saves. */
const BATCH_GAMES = 250;
/** Another server's clock may be ahead. */
const CLOCK_SLACK_MS = 3_600_000;

const COUNT = z.int().min(0).max(100_000);

/** The first release wrote nothing after `link`. */
const ROW = z.object({
  deal: z.int(),
  game: z.string(),
  cells: z.int(),
  result: z.enum(['playing', 'lost', 'won']),
  help: z.enum(HELP_LEVELS),
  moves: COUNT,
  par: COUNT.nullish(),
  started: TIME,
  ended: TIME.nullish(),
  daily: z.string().nullish(),
  link: z.string().includes('?'),
  seconds: z.number().min(0).max(1e9).nullish(),
  abandoned: TIME.nullish(),
  moved: TIME.nullish(),
  placed: TIME.nullish(),
});

const PUZZLES = z.array(z.object({ puzzle: z.string().regex(PUZZLE_NAME), solved: TIME }));

function readSolved(entries: readonly unknown[], now: number): SolvedPuzzle[] | undefined {
  const rows = PUZZLES.safeParse(entries).data;
  return rows?.map(({ puzzle, solved }) => ({ puzzle, solvedAt: Math.min(solved, now) }));
}

/** A game as the one sitting that stands for it, in JSON, which takes a fraction of an object's memory. */
interface Read {
  readonly deal: number;
  readonly startedAt: number;
  readonly endedAt: number | null;
  readonly placedAt: number | undefined;
  readonly json: string;
}

function readGame(entry: unknown, now: number): Result<Read, [FieldFault, string]> {
  const fields: Record<string, unknown> = { ...(entry as object) };
  const parsed = ROW.safeParse(fields);
  if (!parsed.success) {
    const field = String(parsed.error.issues[0]?.path[0]);
    return fail([fields[field] === undefined ? 'missing' : 'invalid', field]);
  }
  const row = parsed.data;
  const { deal, cells, result, help, started: startedAt } = row;
  for (const field of ['started', 'ended', 'abandoned', 'moved', 'placed'] as const)
    if ((row[field] ?? 0) > now + CLOCK_SLACK_MS) return fail(['future', field]);
  const endedAt = row.ended ?? null;
  if ((result === 'playing') !== (endedAt === null)) return fail(['contradicts', 'ended']);
  if (result === 'playing' && row.abandoned) return fail(['contradicts', 'abandoned']);

  const link = readLink(new URLSearchParams(row.link.slice(row.link.indexOf('?'))));
  if (!link.ok) return fail(['invalid', 'link']);
  if (link.value.damaged) return fail(['illegal', 'link']);
  const played = link.value.game;
  const { game } = played.rules;
  const linked = { deal: link.value.deal, game, cells: played.rules.cells };
  for (const field of ['deal', 'game', 'cells'] as const)
    if (linked[field] !== row[field]) return fail(['contradicts', field]);
  if (isWon(positionOf(played)) !== (result === 'won')) return fail(['contradicts', 'result']);
  // The first release did not always keep the line of a game that was not won.
  if (result === 'won' && row.moves !== moveCount(played)) return fail(['contradicts', 'moves']);

  const day = row.daily ? parseDay(row.daily) : null;
  if (day === undefined) return fail(['invalid', 'daily']);
  if (day !== null && (dealOfDay(day) !== deal || !isStandard(played.rules)))
    return fail(['contradicts', 'daily']);

  const moves = movesCode(played.turns).slice(0, codeLength(played, played.cursor));
  const isWin = result === 'won';
  const movedAt = (isWin ? endedAt : row.moved) ?? guessedMoveTime({ result, startedAt, endedAt, moves });
  const givenUpAt = row.abandoned ?? (result === 'lost' ? endedAt : null);
  const sitting: Omit<Sitting, 'placedAt'> = {
    id: hash('sha256', `${startedAt} ${nameOf({ deal, game, cells })}`).slice(0, 16),
    ...{ deal, game, cells, help, moves, day, startedAt, movedAt, givenUpAt },
    ...{ moveCount: row.moves, par: row.par ?? null, steps: Math.max(movedAt - startedAt, 0) },
    playedMs: typeof row.seconds === 'number' ? Math.round(row.seconds * 1000) : null,
    ...{ lines: [], isWon: isWin, isLoaded: true },
  };
  const placedAt = row.placed ?? givenUpAt ?? endedAt ?? undefined;
  return ok({ deal, startedAt, endedAt, placedAt, json: JSON.stringify(sitting) });
}

export interface Upload {
  readonly bytes: Uint8Array;
  readonly now: number;
}

export interface ReadExport {
  readonly count: number;
  /** Each is a list of sittings as JSON, which the request thread passes on without unpacking it. */
  readonly batches: readonly string[];
  readonly puzzles: readonly SolvedPuzzle[];
  readonly mistakes: readonly KeptMistake[];
}

const CHUNK_BYTES = 64 * 1024;

/** Reads one game at a time. `JSON.parse` would build all that a file holds, and no limit on memory can stop it. */
function readLists({
  bytes,
  now,
}: Upload): Result<{ games: Read[]; solved: unknown[]; mistakes: KeptMistake[] }, ExportFault> {
  const mistakes: KeptMistake[] = [];
  const games: Read[] = [];
  let unfinishedBytes = 0;
  const solved: unknown[] = [];
  let count = 0;
  let fault: ExportFault | undefined;
  const parser = new JSONParser({ paths: ['$.*.*'], keepStack: false, stringBufferSize: CHUNK_BYTES });
  parser.onValue = ({ value, key, stack }) => {
    unfinishedBytes = 0;
    const list = typeof key === 'number' && stack.at(-1)?.key;
    if (list === 'puzzles') solved.push(value);
    if (list === 'mistakes' && !fault) {
      const mistake = readMistake(value, now);
      if (mistake === undefined || mistakes.push(mistake) > MOST_MISTAKES)
        fault = { code: 'bad-mistakes', limit: MOST_MISTAKES };
    }
    if (list !== 'games' || ++count > MOST_LOADED_GAMES || fault) return;
    const game = readGame(value, now);
    if (game.ok) games.push(game.value);
    else fault = { code: game.error[0], game: count, field: game.error[1] };
  };
  try {
    for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
      unfinishedBytes += CHUNK_BYTES;
      parser.write(bytes.subarray(start, start + CHUNK_BYTES));
      // Blank space after the end is part of no entry.
      if (unfinishedBytes > LARGEST_ENTRY_BYTES && !parser.isEnded) return fail({ code: 'too-complex' });
      if (count > MOST_LOADED_GAMES) return fail({ code: 'too-many', limit: MOST_LOADED_GAMES });
      if (solved.length > MOST_PUZZLES) return fail({ code: 'bad-puzzles', limit: MOST_PUZZLES });
    }
    if (!parser.isEnded) parser.end();
  } catch {
    return fail({ code: 'not-json' });
  }
  return fault ? fail(fault) : ok({ games, solved, mistakes });
}

export default function readExport(upload: Upload): Result<ReadExport, ExportFault> {
  const lists = readLists(upload);
  if (!lists.ok) return lists;
  const { games, solved, mistakes } = lists.value;
  const puzzles = readSolved(solved, upload.now);
  if (!puzzles) return fail({ code: 'bad-puzzles', limit: MOST_PUZZLES });
  if (games.length + puzzles.length + mistakes.length === 0) return fail({ code: 'no-games' });
  // In a file from before games had places, the unfinished come after all that have ended.
  let last = games.reduce((latest, { endedAt }) => Math.max(latest, endedAt ?? 0), 0);
  const written = games
    .sort((one, other) => one.startedAt - other.startedAt)
    .map((game) => ({
      ...game,
      placedAt: game.placedAt ?? (game.startedAt > last ? game.startedAt : ++last),
    }))
    // Each deal's stored games are then read once.
    .sort((one, other) => one.deal - other.deal);
  const batches: string[] = [];
  while (written.length > 0) {
    const batch = written
      .splice(0, BATCH_GAMES)
      .map(({ placedAt, json }) => `{"placedAt":${placedAt},${json.slice(1)}`);
    batches.push(`[${batch.join()}]`);
  }
  return ok({ count: games.length, batches, puzzles, mistakes });
}
