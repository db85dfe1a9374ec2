import type { APIContext } from 'astro';
import { surveyedWin } from '../../survey/results.ts';
import { goTo, type PlayError, stateOf } from '../../engine/game.ts';
import { type BadLinkError, type GameLink, openingOf, readLink } from '../../formats/game-link.ts';
import { withLineAhead } from '../../formats/paths.ts';
import { type Frame, frameQuery, readFrame } from './watch-view.ts';
import { readForm } from '../../platform/form.ts';
import { recordHelp } from '../records/recording.ts';
import { findWin } from '../../platform/find-win.ts';
import type { SolverRefusal } from '../../platform/solver.ts';

/** Why there is nothing to watch. */
export type WatchProblem =
  | { readonly kind: 'verdict'; readonly verdict: 'unwinnable' | 'unknown' }
  | { readonly kind: 'refused'; readonly refusal: SolverRefusal }
  | { readonly kind: 'unplayable'; readonly error: PlayError }
  | { readonly kind: 'damaged' };

export type WatchOutcome =
  | {
      readonly kind: 'frame';
      readonly frame: Frame;
      readonly status: number;
      readonly problem?: WatchProblem;
    }
  | { readonly kind: 'redirect'; readonly path: string }
  | { readonly kind: 'bad-link'; readonly error: BadLinkError };

/** A bare deal comes with the survey's win, if there is one. */
function withSurveyedWin(link: GameLink): GameLink {
  const moves = link.game.turns.length === 0 && surveyedWin(link.deal, link.game.rules);
  const lined = moves && withLineAhead(link, moves);
  return lined && lined.ok ? lined.value : link;
}

async function solveAndShow(context: APIContext, asked: GameLink): Promise<WatchOutcome> {
  // No field is required, so a body that is not a form counts as an empty one.
  const form = await readForm(context.request);
  const fields = form.ok ? form.value : new URLSearchParams();
  const link = fields.get('from') === 'deal' ? openingOf(asked) : asked;
  const stay = (status: number, problem: WatchProblem): WatchOutcome => ({
    kind: 'frame',
    frame: readFrame(asked, new URLSearchParams()),
    status,
    problem,
  });

  const found = await findWin(context, link, 'solution');
  if (!found.ok) return stay(found.error.status, { kind: 'refused', refusal: found.error });
  recordHelp(context, asked);
  const { verdict, moves } = found.value;
  if (verdict !== 'winnable') return stay(200, { kind: 'verdict', verdict });
  const lined = withLineAhead(link, moves);
  if (!lined.ok) return stay(422, { kind: 'unplayable', error: lined.error });

  const frame = { link: lined.value, part: 0, cardByCard: false, playing: fields.get('go') === 'play' };
  return { kind: 'redirect', path: context.locals.href(`/watch?${frameQuery(frame)}`) };
}

/** A GET shows a line that the address holds. Only a POST asks the solver for one. */
export async function handleWatch(context: APIContext): Promise<WatchOutcome> {
  const query = context.url.searchParams;
  const read = readLink(query);
  if (!read.ok) {
    const { error } = read;
    return error.code === 'no-deal'
      ? { kind: 'redirect', path: context.locals.href('/solve') }
      : { kind: 'bad-link', error };
  }

  const { damaged, ...asked } = read.value;
  if (context.request.method === 'POST') return solveAndShow(context, asked);
  const link = withSurveyedWin(asked);
  if (stateOf(goTo(link.game, Infinity)) === 'won') recordHelp(context, link);
  const problem = damaged ? ({ kind: 'damaged' } as const) : undefined;
  return { kind: 'frame', frame: readFrame(link, query), status: 200, problem };
}
