import type { Move } from '../engine/moves.ts';
import { FREECELL, parseRules, type Rules } from '../engine/rules.ts';
import { type BadLinkError, type GameLink, playPath } from '../formats/game-link.ts';
import { watchPath, withLineAhead } from '../formats/paths.ts';
import { explain } from './explain.ts';

/** Where to watch these moves. Without them, or if they cannot be played, the watch page finds its own. */
export function solutionPath(link: GameLink, moves: readonly Move[] = []): string {
  const ahead = withLineAhead(link, moves);
  return watchPath(ahead.ok ? ahead.value : link);
}

/** Accounts for a solution that has more moves in writing than its count says. */
export const freeMovesNote = (t: Messages, written: number, counted: number): string | undefined =>
  written > counted ? t.findings.someFree(written, counted) : undefined;

export interface BadLinkView {
  readonly reason: string;
  /** For a game that is too long to be a link. */
  readonly openingPath: string | undefined;
  /** As much of the link as can be kept, to be corrected. */
  readonly form: { readonly deal: string; readonly rules: Rules; readonly invalid: boolean };
}

export function badLinkView(t: Messages, error: BadLinkError, query: URLSearchParams): BadLinkView {
  const game = query.get('game');
  const rules = [parseRules(game, query.get('cells')), parseRules(game)].find((read) => read.ok);
  const invalid = error.code === 'bad-deal';
  return {
    reason: explain(t.errors, error),
    openingPath: error.code === 'link-too-long' ? playPath(error.opening) : undefined,
    form: {
      deal: invalid ? error.text : (query.get('deal') ?? ''),
      rules: rules?.value ?? FREECELL,
      invalid,
    },
  };
}
