import type { Rules } from '../../engine/rules.ts';
import { type Intent, parseAction } from '../../formats/actions.ts';
import { type BadLinkError, dealLink, type GameLink, playPath, readLink } from '../../formats/game-link.ts';
import { readForm, statusOfFormError } from '../../platform/form.ts';
import type { Visit } from '../../platform/visit.ts';
import { newDeal } from '../../survey/new-deal.ts';
import type { Refusal } from '../../ui/explain.ts';
import type { Wording } from '../../ui/locales.ts';
import { applyIntents, type Step } from '../board/index.ts';
import { askCoach, type CoachAnswer, type CoachView, coachView } from '../coach/index.ts';
import { type DayStanding, dayStanding } from '../daily/index.ts';
import { type AdviceVisit, PATIENCE, recordNote, type RecordNote, recordSteps } from '../records/index.ts';
import { choosePreferences, type Preferring, savePreferences } from '../settings/index.ts';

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
  readonly standing?: DayStanding;
  readonly coach: CoachView;
}

export type PlayOutcome =
  | { readonly kind: 'board'; readonly reply: BoardReply }
  | { readonly kind: 'redirect'; readonly path: string }
  | { readonly kind: 'bad-link'; readonly error: BadLinkError };

type PlayVisit = AdviceVisit & Preferring & Pick<Visit, 'url'> & Pick<Wording, 'href'>;

async function board(visit: PlayVisit, reply: Omit<BoardReply, 'coach'>): Promise<PlayOutcome> {
  const day = reply.record?.kind === 'recorded' ? reply.record.day : undefined;
  const standing = day === undefined ? undefined : await dayStanding(visit, day, PATIENCE.board);
  const coach = coachView(reply.link, visit.preferences, reply.answer !== undefined);
  return { kind: 'board', reply: { ...reply, standing, coach } };
}

function startNewGame(visit: PlayVisit, rules: Rules, form?: URLSearchParams): PlayOutcome {
  const { preferences, href } = visit;
  const chosen = choosePreferences((name) => name === 'level' && form?.get(name), preferences);
  if (chosen.level !== preferences.level) savePreferences(visit.cookies, chosen);
  return { kind: 'redirect', path: href(playPath(dealLink(newDeal(rules, chosen.level), rules))) };
}

async function playIntents(
  visit: PlayVisit,
  before: GameLink,
  intents: readonly Intent[],
  form: URLSearchParams,
): Promise<PlayOutcome> {
  const autoplay = visit.preferences.autoplay === 'safe';
  const { game, steps, refusal } = applyIntents(before.game, intents, { autoplay, burst: form.has('burst') });
  const link = { deal: before.deal, game };
  const record = await recordSteps(visit, link, steps);
  const typed = refusal && intents[0]?.kind === 'typed' ? intents[0].text : undefined;
  return board(visit, { link, status: refusal ? 422 : 200, steps, refusal, typed, record });
}

/** Answers a request for the board. The whole page and the htmx fragment both come from here. */
export async function handlePlay(visit: PlayVisit): Promise<PlayOutcome> {
  const read = readLink(visit.url.searchParams);
  if (!read.ok) {
    const { error } = read;
    return error.code === 'no-deal' ? startNewGame(visit, error.rules) : { kind: 'bad-link', error };
  }

  const { damaged, ...link } = read.value;
  const unchanged = async (reply: Omit<BoardReply, 'link' | 'coach'>): Promise<PlayOutcome> =>
    board(visit, { link, damaged, record: await recordNote(visit, link), ...reply });
  if (visit.request.method !== 'POST') return unchanged({ status: 200 });

  const form = await readForm(visit.request);
  if (!form.ok) return unchanged({ status: statusOfFormError(form.error), refusal: form.error });
  const action = parseAction(form.value);
  if (!action.ok) return unchanged({ status: 422, refusal: action.error });

  switch (action.value.kind) {
    case 'new':
      return startNewGame(visit, link.game.rules, form.value);
    case 'play':
      return playIntents(visit, link, action.value.intents, form.value);
    case 'ask': {
      const answer = await askCoach(visit, link, action.value.question);
      return unchanged({ status: answer.status, answer });
    }
  }
}
