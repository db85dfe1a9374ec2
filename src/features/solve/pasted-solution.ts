import { type DealError, parseDealNumber } from '../../engine/deals.ts';
import { goTo } from '../../engine/game.ts';
import type { Position } from '../../engine/position.ts';
import { fail, ok, type Result } from '../../engine/result.ts';
import { parseRules, type RulesError } from '../../engine/rules.ts';
import type { BoardError } from '../../formats/board-text/report.ts';
import type { ChosenRules } from '../../formats/board-text/infer-rules.ts';
import { dealLink, type GameLink } from '../../formats/game-link.ts';
import { MAX_SOLUTION_SIZE, readSolutions, type WrittenSolution } from '../../formats/solution-text.ts';
import { findClash } from '../../formats/solutions/clash.ts';
import { type MovesError, otherGames, playSolution } from '../../formats/solutions/play.ts';
import type { LosingMove } from './loss-worker.ts';
import { readPastedBoard } from './pasted-board.ts';
import type { TextProblem } from './solution-report.ts';

export type SolutionProblem =
  | { readonly kind: 'text'; readonly error: TextProblem; readonly line?: number }
  | { readonly kind: 'deal'; readonly error: DealError }
  | { readonly kind: 'rules'; readonly error: RulesError }
  | { readonly kind: 'board'; readonly error: BoardError }
  | {
      readonly kind: 'moves';
      readonly error: MovesError;
      /** The game with the moves before the fault waiting to be watched. */
      readonly legal: GameLink;
      /** The start, and the position after each of those moves. */
      readonly positions: readonly Position[];
      readonly loss?: LosingMove;
    };

interface Typed {
  readonly deal: string;
  readonly board: string;
  readonly solution: string;
}

const refuse = (error: TextProblem, line?: number): Result<never, SolutionProblem> =>
  fail({ kind: 'text', error, line });

/** From a list, the deal number chooses one. */
function findSolution(typed: Typed, deal?: number): Result<WrittenSolution, SolutionProblem> {
  if (typed.solution.length > MAX_SOLUTION_SIZE)
    return refuse({ code: 'too-long', limit: MAX_SOLUTION_SIZE });
  const entries = readSolutions(typed.solution, true);
  const solutions: WrittenSolution[] = [];
  for (const { solution, line, isRow } of entries) {
    if (!solution.ok) return refuse(solution.error, isRow ? line : undefined);
    if (solution.value) solutions.push(solution.value);
  }
  const [first = { parsed: { form: 'notation', moves: [] } }, second] = solutions;
  if (!second) return ok(first);
  const wanted = deal === undefined ? undefined : solutions.find((solution) => solution.deal === deal);
  return wanted ? ok(wanted) : refuse({ code: 'which-solution', count: solutions.length });
}

/** A deal number counts first, then the board that the solution prints, then the one that was read before. */
function findOpening(
  deal: number | undefined,
  board: string,
  chosen: ChosenRules,
): Result<GameLink, SolutionProblem> {
  const rules = parseRules(chosen.game, chosen.cells?.toString());
  if (!rules.ok) return fail({ kind: 'rules', error: rules.error });
  if (deal !== undefined) return ok(dealLink(deal, rules.value));
  if (!board.trim()) return refuse({ code: 'which-deal' });
  const read = readPastedBoard(board, chosen);
  return read.ok ? ok(read.value.link) : fail({ kind: 'board', error: read.error });
}

/** The game at its start, with a pasted solution waiting to be watched. */
export function readPastedSolution(typed: Typed, chosen: ChosenRules): Result<GameLink, SolutionProblem> {
  const asked = typed.deal.trim() ? parseDealNumber(typed.deal) : ok(undefined);
  if (!asked.ok) return fail({ kind: 'deal', error: asked.error });
  const found = findSolution(typed, asked.value);
  if (!found.ok) return found;
  const written = found.value;
  const clash = findClash(written, { ...chosen, deal: asked.value });
  if (clash) return refuse(clash);

  const opening = findOpening(asked.value ?? written.deal, written.board ?? typed.board, {
    ...chosen,
    game: chosen.game ?? written.game,
    cells: chosen.cells ?? written.cells,
  });
  if (!opening.ok) return opening;
  const { deal, game } = opening.value;
  const start = { deal: deal ?? undefined, rules: game.rules, position: game.start };
  const won = playSolution(game, written.parsed, (chosen.game ?? written.game) ? [] : otherGames(start));
  if (won.ok) return ok({ deal, game: goTo(won.value, 0) });
  const { error, legal, positions } = won.error;
  return fail({ kind: 'moves', error, legal: { deal, game: goTo(legal, 0) }, positions });
}
