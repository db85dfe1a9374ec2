import { createReadStream } from 'node:fs';
import type { Command } from 'commander';
import { type Card, cardName } from '../engine/cards.ts';
import { writeBoard } from '../formats/board-text/write.ts';
import { MAX_PICTURE_BYTES } from '../picture/limits.ts';
import type { BoardOptions } from './board-input.ts';
import { type FileBoard } from './picture-input.ts';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file, and it is not a deal number',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

export const openInput = (name: string): NodeJS.ReadableStream =>
  name === '-' ? process.stdin : createReadStream(name);

/** Ends the command if the error came from reading a file; any other is thrown on. */
export function refuseInput(name: string, error: unknown, command: Command): never {
  if (!(error instanceof Error && 'syscall' in error)) throw error;
  const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? error.message;
  command.error(`error: Cannot read "${name}": ${cause}.`);
}

export const describeDoubt = (doubtful: readonly Card[]): string =>
  `The picture leaves these cards in doubt: ${doubtful.map(cardName).join(' ')}.`;

/** Reads a text or a picture from a file, or from standard input for `-`. The reader's notes go to standard error. */
export async function readBoardFile(
  name: string,
  options: BoardOptions,
  command: Command,
): Promise<FileBoard> {
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of openInput(name)) {
      chunks.push(chunk as Buffer);
      // The readers have the limits, and need only enough to see that the largest is passed.
      if ((length += chunk.length) > MAX_PICTURE_BYTES) break;
    }
  } catch (error) {
    refuseInput(name, error, command);
  }
  // Loaded only now, so that solving a numbered deal does not wait for the tables of encodings.
  const { readTextOrPicture } = await import('./board-input.ts');
  const board = await readTextOrPicture(Buffer.concat(chunks), options);
  if (!board.ok) command.error(`error: ${board.error}`);
  for (const note of board.value.notes) console.error(`note: ${note}`);
  return board.value;
}

/** The same for a command that gives a verdict. If any card is in doubt, it prints the board and ends the command. */
export async function readCertainBoardFile(
  name: string,
  options: BoardOptions,
  command: Command,
): Promise<FileBoard> {
  const board = await readBoardFile(name, options, command);
  if (board.doubtful.length === 0) return board;
  process.stdout.write(writeBoard(board.position, board.rules));
  command.error(
    `error: ${describeDoubt(board.doubtful)} Save this board as text, correct it, and give that file instead.`,
  );
}
