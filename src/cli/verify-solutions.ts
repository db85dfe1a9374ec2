// Reads the solutions that `verify` is given, replays one, and prints how they went.
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { moveCount, newGame } from '../engine/game.ts';
import { replayLine } from '../engine/line.ts';
import type { Move } from '../engine/moves.ts';
import type { Position } from '../engine/position.ts';
import { ok, type Result } from '../engine/result.ts';
import type { Rules } from '../engine/rules.ts';
import { solutions } from '../features/solve/solution-messages/en.ts';
import { describeLoss, type SolutionWords } from '../features/solve/solution-report.ts';
import { type Entry, SolutionReader } from '../formats/solution-text.ts';
import type { ParsedMoves } from '../formats/solutions/moves.ts';
import { type Failure, playSolution, type Start } from '../formats/solutions/play.ts';
import { type Decoder, decoderFor } from '../platform/decode-text.ts';
import { newControl } from '../solver/job.ts';
import { errors, names } from '../ui/game-messages/en.ts';
import { openInput } from './input-file.ts';
import { counted } from './solve-output.ts';

export const ENGLISH: SolutionWords = { errors, names, solutions };

const LOSS_SEARCH_MS = 5000;

export class NotTextError extends Error {}

/** The first bytes tell the encoding, so that a file of any size can be streamed. */
async function* textOf(name: string): AsyncGenerator<string> {
  let decoder: Decoder | undefined;
  for await (const chunk of openInput(name) as AsyncIterable<Buffer>) {
    decoder ??= decoderFor(chunk)?.decoder;
    if (!decoder) throw new NotTextError(`"${name}" is not a plain text file. Save it as .txt or .csv.`);
    yield decoder.write(chunk);
  }
  yield decoder?.end() ?? '';
}

export async function* entriesIn(name: string, hasStart: boolean): AsyncGenerator<Entry> {
  const reader = new SolutionReader(hasStart);
  for await (const line of createInterface({ input: Readable.from(textOf(name)), crlfDelay: Infinity }))
    yield* reader.read(line);
  yield* reader.end();
}

/** Gives the move count of a win. */
export function replaySolution(
  rules: Rules,
  start: Position,
  parsed: ParsedMoves,
  others: readonly Start[],
): Result<number, Failure> {
  // The solver's own lines need no history, which is quicker and has no limit on their length.
  if (parsed.form === 'movements' && parsed.unknown === undefined) {
    const line = replayLine(
      rules,
      start,
      parsed.moves.map(({ from, to }) => ({ card: from, to }) as Move),
    );
    if (line.ok && line.value.won) return ok(line.value.moveCount);
  }
  const game = playSolution(newGame(rules, start), parsed, others);
  return game.ok ? ok(moveCount(game.value)) : game;
}

/** Says where the game was already lost, if the solver can prove it. */
export async function lossNote({ legal: { rules }, positions }: Failure): Promise<string | undefined> {
  const { findLoss } = await import('../features/solve/loss-worker.ts');
  const limits = { cpuMs: LOSS_SEARCH_MS, maxPositions: Infinity, control: newControl() };
  const loss = findLoss({ input: { rules, positions }, limits });
  return loss && describeLoss(ENGLISH, loss);
}

export function reportTotal(won: number, tried: number, more = ''): void {
  console.log(`${won} of ${counted(tried, 'solution')} won${more}.`);
}

/** The status is set at once, since a reader that closes the pipe ends the command. */
export function reportNoWin(text: string): void {
  process.exitCode ||= 1;
  console.log(text);
}
