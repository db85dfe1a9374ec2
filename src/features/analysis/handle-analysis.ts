import { checkBestMove } from '../../engine/best-move.ts';
import { goTo, endsInWin } from '../../engine/game.ts';
import { fail, ok, type Result } from '../../engine/result.ts';
import { parseAction } from '../../formats/actions.ts';
import { type BadLinkError, openingOf, playPath, readLink, sharedPosition } from '../../formats/game-link.ts';
import { watchPath } from '../../formats/paths.ts';
import { readForm, statusOfFormError } from '../../platform/form.ts';
import type { Visit } from '../../platform/visit.ts';
import type { MoveRefusal, RequestRefusal } from '../../ui/explain.ts';
import type { Wording } from '../../ui/locales.ts';
import { type AdviceVisit, advise, isOwnWin, markLineAsShown } from '../records/index.ts';
import type { Analysis, Problem } from './analysis-view.ts';
import type { Depth } from './findings.ts';
import { isOnSideLine, joined, parseSpot, readSpot, type Spot, spotPath, tryMove } from './spot.ts';
import { study } from './study.ts';

export type AnalysisOutcome =
  | { readonly kind: 'board'; readonly analysis: Analysis; readonly status: number }
  | { readonly kind: 'redirect'; readonly path: string; readonly status: 303 | 307 }
  | { readonly kind: 'bad-link'; readonly error: BadLinkError };

type AnalysisVisit = AdviceVisit & Pick<Visit, 'url' | 'isFromScript'> & Pick<Wording, 'href'>;

type Refusal = MoveRefusal | RequestRefusal;

const DEPTHS: Readonly<Record<string, Depth>> = { 0: 0, 2: 2 };

/** `move=6H-a` from the list of moves, or `card` and `to` from the table. */
function movedBy(spot: Spot, form: URLSearchParams): Result<Spot, Refusal> {
  const [card, to] = form.get('move')?.split('-') ?? [form.get('card'), form.get('to')];
  const action = parseAction(new URLSearchParams({ card: card ?? '', to: to ?? '' }));
  if (!action.ok) return action;
  const intent = action.value.kind === 'play' ? action.value.intents[0] : undefined;
  if (intent?.kind !== 'move') return fail({ code: 'no-action' });
  const move =
    intent.to === 'best' ? checkBestMove(spot.side, intent.card) : ok({ card: intent.card, to: intent.to });
  return move.ok ? tryMove(spot, move.value) : move;
}

/** A form names its spot in full, so it means the same at the address that it is redirected to. */
function spotAsked(shown: Spot, form: URLSearchParams): Result<Spot, Refusal> {
  const text = ['go', 'watch', 'play', 'from'].map((name) => form.get(name)).find(Boolean);
  const spot = text ? parseSpot(shown.link, text) : shown;
  if (!spot) return fail({ code: 'bad-control', text: text ?? '' });
  return form.has('move') || form.has('to') ? movedBy(spot, form) : ok(spot);
}

/** The record is told of a side line, so that playing on from it still counts as the player's own game. */
async function pathToLeaveBy(
  visit: AnalysisVisit,
  spot: Spot,
  to: 'watch' | 'play',
): Promise<Result<string, Refusal>> {
  const whole = joined(spot);
  if (!whole.ok) return whole;
  const link = to === 'play' && isOnSideLine(spot) ? sharedPosition(whole.value) : whole.value;
  if (isOnSideLine(spot)) await markLineAsShown(visit, link);
  return ok(to === 'play' ? playPath(link) : `${watchPath(link)}&go=play`);
}

async function analyse(
  visit: AnalysisVisit,
  spot: Spot,
  depth: Depth,
  problem?: Problem,
  seeksLesson = false,
): Promise<AnalysisOutcome> {
  const { link } = spot;
  // Analysing marks the next game of this deal as helped. A win that is not saved yet would count as that game, so it is left unmarked.
  const mayBeUnsaved = endsInWin(link.game) && !visit.records.database.isHealthy;
  const helped = mayBeUnsaved ? { ...link, game: goTo(link.game, Infinity) } : openingOf(link);
  const found = await advise(visit, helped, (adviser) => study(adviser, spot, depth, seeksLesson));
  if (!found.ok)
    return {
      kind: 'board',
      analysis: { spot, problem: { refusal: found.error } },
      status: found.error.status,
    };
  const isSeeking = seeksLesson && found.value.spot === spot;
  const status = problem && 'error' in problem ? 422 : 200;
  return {
    kind: 'board',
    analysis: { spot: found.value.spot, study: found.value, problem, isSeeking },
    status,
  };
}

/** A GET shows the game. Only a POST of `do=analyse` asks the solver. */
export async function handleAnalysis(visit: AnalysisVisit): Promise<AnalysisOutcome> {
  const redirect = (path: string, status: 303 | 307 = 303): AnalysisOutcome => ({
    kind: 'redirect',
    path: visit.href(path),
    status,
  });
  const query = visit.url.searchParams;
  const read = readLink(query);
  if (!read.ok)
    return read.error.code === 'no-deal' ? redirect('/solve') : { kind: 'bad-link', error: read.error };

  const { damaged, ...link } = read.value;
  const shown = readSpot(link, query);
  const isCut = damaged || 2 * (shown.side.turns.at(-1)?.movements ?? 0) !== (query.get('try') ?? '').length;
  const notice = isCut ? { isDamaged: true as const } : undefined;
  if (visit.request.method !== 'POST') {
    // Somebody else's win gives the deal away, as it does on the watch page.
    if (endsInWin(link.game) && visit.records.database.isHealthy && !(await isOwnWin(visit, link)))
      await advise(visit, openingOf(link), () => ok(link));
    return { kind: 'board', analysis: { spot: shown, problem: notice }, status: 200 };
  }

  const body = await readForm(visit.request);
  const refuse = (error: Refusal, status: number): AnalysisOutcome => ({
    kind: 'board',
    analysis: { spot: shown, problem: { error } },
    status,
  });
  if (!body.ok) return refuse(body.error, statusOfFormError(body.error));
  const form = body.value;
  const control = form.get('do')?.trim().toLowerCase();
  if (control && control !== 'analyse') return refuse({ code: 'bad-control', text: control }, 400);
  const depth = DEPTHS[Number(form.get('depth') ?? NaN)] ?? 1;
  const stay = (error: Refusal) => (control ? analyse(visit, shown, depth, { error }) : refuse(error, 422));

  const asked = spotAsked(shown, form);
  if (!asked.ok) return stay(asked.error);
  const spot = asked.value;
  const exit = (['watch', 'play'] as const).find((name) => form.has(name));
  if (exit) {
    const left = await pathToLeaveBy(visit, spot, exit);
    return left.ok ? redirect(left.value) : stay(left.error);
  }

  const path = spotPath(spot);
  if (!control)
    return visit.isFromScript ? { kind: 'board', analysis: { spot }, status: 200 } : redirect(path);
  // The address follows the board, and a 307 keeps the request a POST.
  const isElsewhere = form.has('from') && path !== spotPath(shown);
  const namesPosition =
    ['at', 'try'].some((name) => query.has(name)) ||
    ['go', 'move', 'to', 'stay'].some((name) => form.has(name));
  return isElsewhere ? redirect(path, 307) : analyse(visit, spot, depth, notice, !namesPosition);
}
