// A survey's folder: runs.json, a GAME.csv of summaries, and lines/GAME-FIRST.txt.br for each thousand deals.
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { brotliCompressSync, brotliDecompressSync } from 'node:zlib';
import writeFileAtomic from 'write-file-atomic';
import type { GameName } from '../engine/rules.ts';
import type { DealRecord, DealSummary, SurveyPlan } from './record.ts';

const FORMAT = 2;
/** Format 1 had no proofs of par, and lacks the last two columns. It is read, and written back as format 2. */
const FIRST_HEADER = 'deal,lost_with,fewest_cells,fewest_cells_moves,par,budget,effort';
const HEADER = `${FIRST_HEADER},par_at_least,proof`;
const ROW = /^\d+(,\d*){4},\d+,\d+,\d*,\d+$/;
const SHARD_DEALS = 1000;

export interface SurveyRun extends Omit<SurveyPlan, 'proof'> {
  /** Missing from the runs of format 1. */
  readonly proof?: number;
  readonly command: string;
  readonly solverVersion: number;
}

export type DealLines = Pick<DealRecord, 'fewestCellsLine' | 'parLine'>;

export class SurveyFileError extends Error {}

/** A reader, or a run that is killed, never sees half a file. */
function replaceFile(file: string, content: string | Buffer): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileAtomic.sync(file, content);
}

function readIfThere<Value>(file: string, parse: (content: Buffer) => Value): Value | undefined {
  if (!existsSync(file)) return undefined;
  try {
    return parse(readFileSync(file));
  } catch (cause) {
    throw new SurveyFileError(`Cannot read ${file}: ${(cause as Error).message}`, { cause });
  }
}

const rowsOf = (content: Buffer): string[] => content.toString().split(/\r?\n/).filter(Boolean);

export const readRuns = (folder: string): SurveyRun[] =>
  readIfThere(join(folder, 'runs.json'), (content) => {
    const { format, runs } = JSON.parse(content.toString()) as { format: unknown; runs: SurveyRun[] };
    if ((format !== 1 && format !== FORMAT) || !Array.isArray(runs))
      throw new Error(`it is not a survey in format 1 or ${FORMAT}`);
    return runs;
  }) ?? [];

export function addRuns(folder: string, added: readonly SurveyRun[]): void {
  const runs = new Map([...readRuns(folder), ...added].map((run) => [JSON.stringify(run), run]));
  replaceFile(
    join(folder, 'runs.json'),
    `${JSON.stringify({ format: FORMAT, runs: [...runs.values()] }, null, 2)}\n`,
  );
}

function parseSummary(row: string, index: number): DealSummary {
  if (!ROW.test(row)) throw new Error(`line ${index + 2} is damaged`);
  const fields = row.split(',').map((field) => (field === '' ? null : Number(field)));
  const [deal, lostWith = null, fewestCells = null, fewestCellsMoves = null, par = null] = fields;
  const [budget, effort, atLeast = null, proof] = fields.slice(5);
  return {
    deal: deal ?? 0,
    lostWith,
    fewestCells,
    fewestCellsMoves,
    par,
    budget: budget ?? 0,
    effort: effort ?? 0,
    atLeast,
    proof: proof ?? 0,
  };
}

/** In the order of the deals. */
export const readSummaries = (folder: string, game: GameName): DealSummary[] =>
  readIfThere(join(folder, `${game}.csv`), (content) => {
    const [header, ...rows] = rowsOf(content);
    if (header === FIRST_HEADER) return rows.map((row, index) => parseSummary(`${row},,0`, index));
    if (header !== HEADER) throw new Error('it is not a survey');
    return rows.map(parseSummary);
  }) ?? [];

/** The first deal of the thousand whose lines share a file. */
export const shardOf = (deal: number): number => deal - ((deal - 1) % SHARD_DEALS);

const shardFile = (folder: string, game: GameName, shard: number): string =>
  join(folder, 'lines', `${game}-${shard}.txt.br`);

const readShardText = (file: string): Buffer => readIfThere(file, brotliDecompressSync) ?? Buffer.alloc(0);

export function readShard(folder: string, game: GameName, shard: number): Map<number, DealLines> {
  return new Map(
    rowsOf(readShardText(shardFile(folder, game, shard))).map((row) => {
      const [deal, fewestCellsLine = '', parLine = ''] = row.split(',');
      return [Number(deal), { fewestCellsLine, parLine }];
    }),
  );
}

export function readRecords(folder: string, game: GameName): DealRecord[] {
  return [...Map.groupBy(readSummaries(folder, game), ({ deal }) => shardOf(deal))].flatMap(
    ([shard, summaries]) => {
      const lines = readShard(folder, game, shard);
      return summaries.map((summary) => ({
        ...summary,
        fewestCellsLine: '',
        parLine: '',
        ...lines.get(summary.deal),
      }));
    },
  );
}

export function writeRecords(folder: string, game: GameName, records: Iterable<DealRecord>): void {
  const sorted = [...records].sort((one, other) => one.deal - other.deal);
  for (const [shard, members] of Map.groupBy(sorted, ({ deal }) => shardOf(deal))) {
    const text = members
      .map((record) => `${record.deal},${record.fewestCellsLine},${record.parLine}\n`)
      .join('');
    const file = shardFile(folder, game, shard);
    if (readShardText(file).toString() !== text) replaceFile(file, brotliCompressSync(text));
  }
  const rows = sorted.map(
    ({ deal, lostWith, fewestCells, fewestCellsMoves, par, budget, effort, atLeast, proof }) =>
      [deal, lostWith, fewestCells, fewestCellsMoves, par, budget, effort, atLeast, proof].join(','),
  );
  replaceFile(join(folder, `${game}.csv`), `${[HEADER, ...rows].join('\n')}\n`);
}
