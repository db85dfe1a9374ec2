// The script posts the game that it has reached, and gets back only what it could not work out for itself.
import { parseAction } from '../../formats/actions.ts';
import { type GameLink, readLink } from '../../formats/game-link.ts';
import { readForm, statusOfFormError } from '../../platform/form.ts';
import { askCoach, type CoachAnswer } from '../coach/index.ts';
import { openingIn, readPlayer, readBrowserReport, recordSitting } from '../records/index.ts';
import { type GameFacts, gameFactsOf, type PlayVisit } from './handle-play.ts';

export interface ScriptReply {
  readonly status: number;
  readonly link: GameLink;
  /** The engine here refused one of the moves, and the link is the game up to that. */
  readonly isOverruled: boolean;
  readonly facts?: GameFacts;
  readonly answer?: CoachAnswer;
}

/** A request that holds no game gets a bare status. The link is in the body, where no proxy finds it too long. */
export async function handleScript(visit: PlayVisit): Promise<ScriptReply | number> {
  const form = await readForm(visit.request);
  if (!form.ok) return statusOfFormError(form.error);
  // A browser drops what it has sent on a 400, and this may be a game in a shape that is no longer read.
  if (!form.value.has('link')) return 410;
  const sitting = readBrowserReport(form.value, visit.now());
  const read = readLink(new URLSearchParams(sitting.link));
  if (!read.ok) return 400;
  const { damaged: isOverruled, ...link } = read.value;

  if (form.value.has('do')) {
    const action = parseAction(form.value);
    if (!action.ok || action.value.kind !== 'ask' || isOverruled) return 400;
    const answer = await askCoach(visit, link, action.value.question, form.value.has('warn'));
    return { status: answer.status, link, isOverruled, answer };
  }
  const isHeard = Boolean(form.value.get('heard'));
  const lacksCode = Boolean(sitting.id && openingIn(link)) && !(await readPlayer(visit));
  // The request may have lost its cookies on the way. If the second does too, the browser has none.
  if (
    lacksCode &&
    (isHeard || sitting.inherited > 0 || sitting.givenUp) &&
    form.value.get('attempt') === 'first'
  )
    return 409;
  const record =
    lacksCode && isHeard && sitting.inherited === 0
      ? { note: { kind: 'no-cookies' as const } }
      : await recordSitting(visit, link, sitting);
  const isWaiting = record.note?.kind === 'not-recording' || record.note?.kind === 'rationed';
  const status = isOverruled ? 422 : isWaiting ? 202 : 200;
  return { status, link, isOverruled, facts: await gameFactsOf(visit, link, record) };
}
