// Puts into words why a solution cannot be read, or does not win. The page and the command line share it.
import type { SolutionTextError } from '../../formats/solution-text.ts';
import type { Clash, Named } from '../../formats/solutions/clash.ts';
import type { MovesError } from '../../formats/solutions/play.ts';
import { explain } from '../../ui/explain.ts';
import { capitalise } from '../../ui/format.ts';
import type { LosingMove } from './loss-worker.ts';
import type { solutions } from './solution-messages/en.ts';

export type TextProblem =
  | SolutionTextError
  | Clash
  | { readonly code: 'which-deal' }
  | { readonly code: 'which-solution'; readonly count: number };

export type SolutionMessages = typeof solutions;

export interface SolutionWords extends Pick<Messages, 'errors' | 'names'> {
  readonly solutions: SolutionMessages;
}

export const describeNamed = ({ names }: SolutionWords, { game, deal, cells }: Named): string =>
  [game && names.games[game], deal && names.deal(deal), cells !== undefined && names.cells(cells)]
    .filter(Boolean)
    .join(', ');

export function describeText(t: SolutionWords, error: TextProblem): string {
  if (error.code === 'bad-deal') return explain(t.errors, error);
  if (error.code === 'too-long') return t.solutions.tooLong(error.limit);
  if (error.code === 'which-solution') return t.solutions.whichSolution(error.count);
  if (error.code === 'clash')
    return t.solutions.clash(describeNamed(t, error.title), describeNamed(t, error.asked));
  return t.solutions.problems[error.code];
}

export function describeMoves(t: SolutionWords, error: MovesError): string {
  if (error.code === 'unknown-notation') return t.solutions.unknownNotation(error.number, error.text);
  if (error.code === 'passed-over') return t.solutions.passedOver(error.text);
  if (error.code === 'other-game') return t.solutions.otherGame(t.names.games[error.game]);
  if (error.code !== 'illegal') return explain(t.errors, error);
  const { number, text, reason } = error;
  switch (reason.code) {
    case 'not-exposed':
      return t.solutions.wrongMove(number, text, capitalise(t.solutions.notExposed(reason.card)));
    case 'no-empty-cell':
    case 'no-empty-column':
      return t.solutions.wrongMove(number, text, t.solutions.problems[reason.code]);
    default:
      return t.solutions.wrongMove(number, text, explain(t.errors, reason));
  }
}

export function describeLoss({ solutions: t }: SolutionWords, { move, isExact }: LosingMove): string {
  if (move === 0) return t.lostFromStart;
  return isExact ? t.lostAt(move) : t.lostBy(move);
}
