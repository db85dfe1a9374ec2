// What /solve answers with, whichever of its forms was sent.
import { ok, type Result } from '../../engine/result.ts';
import type { RulesError } from '../../engine/rules.ts';
import type { FormError } from '../../formats/actions.ts';
import type { BoardError } from '../../formats/board-text/report.ts';
import type { GameLink } from '../../formats/game-link.ts';
import type { PictureError } from '../../picture/limits.ts';
import type { Solved, SolverRefusal } from '../../platform/solver.ts';
import type { Visit } from '../../platform/visit.ts';
import type { Finding } from '../../solver/finding.ts';
import type { MoreCells } from '../coach/index.ts';
import type { AdviceVisit } from '../records/index.ts';
import type { Editing } from './editor/handle-editor.ts';
import type { PastedBoard } from './pasted-board.ts';
import type { SolutionProblem } from './pasted-solution.ts';
import type { Reader } from './read-worker.ts';

/** A board takes a fifth of this. Reading a longer text here could keep other visitors waiting. */
const SHORT_TEXT = 1000;

const FIELDS = ['board', 'chosen', 'deal', 'solution', 'game', 'cells'] as const;

/** The page's fields as they were sent, so that it can show them again. */
export type SolveFields = Readonly<Record<(typeof FIELDS)[number], string>>;

export type SolveProblem =
  | { readonly kind: 'form'; readonly error: FormError }
  | { readonly kind: 'rules'; readonly error: RulesError }
  | { readonly kind: 'board'; readonly error: BoardError }
  | { readonly kind: 'picture'; readonly error: PictureError }
  | { readonly kind: 'refused'; readonly error: SolverRefusal }
  | SolutionProblem;

export interface SolveReply {
  readonly status: number;
  readonly fields: SolveFields;
  /** Which half of the form was sent. Both come back. */
  readonly sent?: 'board' | 'solution';
  readonly problem?: SolveProblem;
  readonly read?: PastedBoard;
  /** The games that the text may mean, each with the value of the button that chooses it. */
  readonly readings?: readonly { readonly link: GameLink; readonly choice: string }[];
  /** What stood in the box, when a file has taken its place. */
  readonly displaced?: string;
  readonly answer?: Result<Finding, SolverRefusal>;
  /** The deal that a game under way came from. */
  readonly origin?: number | undefined;
  /** For a board that has been lost from its first move. */
  readonly moreCells?: MoreCells | undefined;
  readonly editing?: Editing | undefined;
  /** Before any language prefix. */
  readonly redirect?: string;
}

export type SolveVisit = AdviceVisit & Pick<Visit, 'url' | 'isFromScript'>;

export const fieldsOf = (source: URLSearchParams): SolveFields =>
  Object.fromEntries(FIELDS.map((name) => [name, source.get(name) ?? ''])) as SolveFields;

export async function readOnThreadIfLong<Input, Output>(
  visit: AdviceVisit,
  [name, reader]: [string, Reader<Input, Output>],
  input: Input,
  length: number,
): Solved<Output> {
  if (length <= SHORT_TEXT) return ok(reader({ input }));
  return visit.solver.run<Input, Output>(visit, { module: 'features/solve/read-worker', name }, input);
}

export const refused = (error: SolverRefusal, fields: SolveFields, sent: SolveReply['sent']): SolveReply => ({
  status: error.status,
  fields,
  sent,
  problem: { kind: 'refused', error },
});
