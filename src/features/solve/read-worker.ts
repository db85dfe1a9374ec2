// Reading what was pasted or uploaded, as jobs, so that a long text can be read on one of the solver's threads.
import { type DealtCards, recogniseDeal } from '../../engine/recognise.ts';
import type { Result } from '../../engine/result.ts';
import type { ReadOptions } from '../../formats/board-text/read.ts';
import type { BoardError } from '../../formats/board-text/report.ts';
import type { ChosenRules } from '../../formats/board-text/infer-rules.ts';
import { readBoardBytes } from '../../platform/board-file.ts';
import type { JobCall } from '../../solver/job.ts';
import { type PastedBoard, readPastedBoard, withLink } from './pasted-board.ts';
import { readPastedSolution } from './pasted-solution.ts';

export type Reader<Input, Output> = (call: Pick<JobCall<Input>, 'input'>) => Output;

export const readSentBoard: Reader<
  { source: string | Uint8Array; options: ReadOptions },
  { text?: string; read: Result<PastedBoard, BoardError> }
> = ({ input: { source, options } }) => {
  if (typeof source === 'string') return { read: readPastedBoard(source, options) };
  const { text, board } = readBoardBytes(source, options);
  return { text, read: withLink(board) };
};

export const nameDeal: Reader<DealtCards, number | null> = ({ input }) => recogniseDeal(input);

export const readSentSolution: Reader<
  { fields: Parameters<typeof readPastedSolution>[0]; chosen: ChosenRules },
  ReturnType<typeof readPastedSolution>
> = ({ input: { fields, chosen } }) => readPastedSolution(fields, chosen);
