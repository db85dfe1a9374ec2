import { type DealError, parseDealNumber } from '../../engine/deals.ts';
import { goTo } from '../../engine/game.ts';
import { fail, ok, type Result } from '../../engine/result.ts';
import { makeRules } from '../../engine/rules.ts';
import type { BoardError } from '../../formats/board-text/report.ts';
import type { Chosen } from '../../formats/board-text/setting.ts';
import { dealLink, type GameLink } from '../../formats/game-link.ts';
import { type NotationError, playNotation } from '../../formats/notation.ts';
import { splitNotation } from '../../formats/notation-text.ts';
import { readSolutionText, type SolutionText, type SolutionTextError } from '../../formats/solution-text.ts';
import { readPastedBoard } from './pasted-board.ts';

export type SolutionProblem =
  | { readonly kind: 'text'; readonly error: SolutionTextError | { readonly code: 'which-deal' } }
  | { readonly kind: 'deal'; readonly error: DealError }
  | { readonly kind: 'board'; readonly error: BoardError }
  /** `legal` is the game with the moves before the fault waiting to be watched. */
  | { readonly kind: 'moves'; readonly error: NotationError; readonly legal: GameLink };

interface Typed {
  readonly deal: string;
  readonly board: string;
  readonly solution: string;
}

/** The deal number counts first, then whatever the solution says of itself, then the board that was read before. */
function findOpening(typed: Typed, written: SolutionText, chosen: Chosen): Result<GameLink, SolutionProblem> {
  const dealText = typed.deal.trim() || String(written.deal ?? '');
  if (dealText) {
    const deal = parseDealNumber(dealText);
    if (!deal.ok) return fail({ kind: 'deal', error: deal.error });
    return ok(dealLink(deal.value, makeRules(chosen.game ?? 'freecell', chosen.cells)));
  }
  const text = written.board ?? typed.board;
  if (!text.trim()) return fail({ kind: 'text', error: { code: 'which-deal' } });
  const board = readPastedBoard(text, chosen);
  return board.ok ? ok(board.value.link) : fail({ kind: 'board', error: board.error });
}

function legalPart({ deal, game }: GameLink, notation: string, error: NotationError): GameLink {
  const count = error.code === 'bad-written-move' ? error.number - 1 : undefined;
  const moves = splitNotation(notation).moves.slice(0, count);
  const played = playNotation(game, moves.map(({ text }) => text).join(' '));
  return { deal, game: played.ok ? goTo(played.value, 0) : game };
}

/** The game at its start, with a pasted solution waiting to be watched. */
export function readPastedSolution(typed: Typed, chosen: Chosen): Result<GameLink, SolutionProblem> {
  const written = readSolutionText(typed.solution);
  if (!written.ok) return fail({ kind: 'text', error: written.error });
  const opening = findOpening(typed, written.value, chosen);
  if (!opening.ok) return opening;

  const { notation } = written.value;
  const won = playNotation(opening.value.game, notation, { mustWin: true });
  if (won.ok) return ok({ deal: opening.value.deal, game: goTo(won.value, 0) });
  return fail({ kind: 'moves', error: won.error, legal: legalPart(opening.value, notation, won.error) });
}
