import type { ExportFault } from './read-export-worker.ts';

export function problemText({ exported: { load } }: Messages, error: ExportFault): string {
  if ('field' in error) return load.inGame(error.game, error.field, load.faults[error.code]);
  if (error.code === 'bad-puzzles') return load.badPuzzles(error.limit);
  if (error.code === 'bad-mistakes') return load.badMistakes(error.limit);
  return error.code === 'too-many' ? load.tooMany(error.limit) : load[error.code];
}
