import { createReadStream } from 'node:fs';
import type { Command } from 'commander';
import type { Layout } from '../formats/board-text/report.ts';
import type { RulesOptions } from './search-options.ts';
import type { Solved } from './solve-output.ts';

const MOST_BOARD_BYTES = 1024 * 1024;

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

/** Reads a board from a file, or from standard input for `-`. The reader's notes go to standard error. */
export async function readBoardFile(
  name: string,
  { game, cells, layout }: RulesOptions & { readonly layout?: Layout },
  command: Command,
): Promise<Omit<Solved, 'solution'>> {
  let bytes = Buffer.alloc(0);
  try {
    for await (const chunk of openInput(name)) {
      bytes = Buffer.concat([bytes, chunk as Buffer]);
      if (bytes.length > MOST_BOARD_BYTES)
        command.error(`error: "${name}" is over 1 MB, too much for a board.`);
    }
  } catch (error) {
    refuseInput(name, error, command);
  }
  // Loaded only now, so that solving a numbered deal does not wait for the tables of encodings.
  const { readBoardInput } = await import('./board-input.ts');
  const board = readBoardInput(bytes, { game, cells, layout });
  if (!board.ok) command.error(`error: ${board.error}`);
  for (const note of board.value.notes) console.error(`note: ${note}`);
  return board.value;
}
