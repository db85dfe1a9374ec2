import type { APIContext } from 'astro';
import type { Rules } from '../../engine/rules.ts';
import { type Intent, parseAction } from '../../formats/actions.ts';
import { applyIntents, type Step } from '../board/intents.ts';
import { type BadLinkError, dealLink, type GameLink, playPath, readLink } from '../../formats/game-link.ts';
import { choosePreferences } from '../settings/preferences.ts';
import type { Refusal } from '../../ui/explain.ts';
import { newDeal } from '../../survey/new-deal.ts';
import { askCoach, type CoachAnswer } from '../coach/ask.ts';
import { readForm, statusOfFormError } from '../../platform/form.ts';
import { recordHelp, recordNote, type RecordNote, recordSteps } from '../records/recording.ts';
import { savePreferences } from '../settings/handle-settings.ts';

/** All that is needed to draw the board in answer to a request. */
export interface BoardReply {
  readonly link: GameLink;
  readonly status: number;
  readonly damaged?: boolean;
  readonly steps?: readonly Step[];
  readonly refusal?: Refusal;
  /** Typed moves that were refused, to go back in their box. */
  readonly typed?: string;
  readonly answer?: CoachAnswer;
  readonly record?: RecordNote;
}

export type PlayOutcome =
  | { readonly kind: 'board'; readonly reply: BoardReply }
  | { readonly kind: 'redirect'; readonly path: string }
  | { readonly kind: 'bad-link'; readonly error: BadLinkError };

function startNewGame(context: APIContext, rules: Rules, form?: URLSearchParams): PlayOutcome {
  const { preferences, href } = context.locals;
  const chosen = choosePreferences((name) => name === 'level' && form?.get(name), preferences);
  if (chosen.level !== preferences.level) savePreferences(context, chosen);
  return { kind: 'redirect', path: href(playPath(dealLink(newDeal(rules, chosen.level), rules))) };
}

async function playIntents(
  context: APIContext,
  before: GameLink,
  intents: readonly Intent[],
  form: URLSearchParams,
): Promise<PlayOutcome> {
  const autoplay = context.locals.preferences.autoplay === 'safe';
  const { game, steps, refusal } = applyIntents(before.game, intents, { autoplay, burst: form.has('burst') });
  const link = { deal: before.deal, game };
  const record = await recordSteps(context, link, steps);
  const typed = refusal && intents[0]?.kind === 'typed' ? intents[0].text : undefined;
  return { kind: 'board', reply: { link, status: refusal ? 422 : 200, steps, refusal, typed, record } };
}

/** Answers a request for the board. The whole page and the htmx fragment both come from here. */
export async function handlePlay(context: APIContext): Promise<PlayOutcome> {
  const read = readLink(context.url.searchParams);
  if (!read.ok) {
    const { error } = read;
    return error.code === 'no-deal' ? startNewGame(context, error.rules) : { kind: 'bad-link', error };
  }

  const { damaged, ...link } = read.value;
  const unchanged = async (reply: Omit<BoardReply, 'link'>): Promise<PlayOutcome> => ({
    kind: 'board',
    reply: { link, damaged, record: await recordNote(context, link), ...reply },
  });
  if (context.request.method !== 'POST') return unchanged({ status: 200 });

  const form = await readForm(context.request);
  if (!form.ok) return unchanged({ status: statusOfFormError(form.error), refusal: form.error });
  const action = parseAction(form.value);
  if (!action.ok) return unchanged({ status: 422, refusal: action.error });

  switch (action.value.kind) {
    case 'new':
      return startNewGame(context, link.game.rules, form.value);
    case 'play':
      return playIntents(context, link, action.value.intents, form.value);
    case 'ask': {
      const answer = await askCoach(context, link, action.value.question);
      if (answer.helped) recordHelp(context, link);
      return unchanged({ status: answer.status, answer });
    }
  }
}
