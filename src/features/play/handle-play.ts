import { randomInt } from 'node:crypto';
import { positionOf } from '../../engine/game.ts';
import { isWon } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { type Intent, parseAction } from '../../formats/actions.ts';
import { pathAsShown } from '../../formats/deal-form.ts';
import { type BadLinkError, dealLink, type GameLink, playPath, readLink } from '../../formats/game-link.ts';
import { readForm, statusOfFormError } from '../../platform/form.ts';
import { playerCodeIn, type Visit } from '../../platform/visit.ts';
import { newDeal, poolOf } from '../../survey/new-deal.ts';
import type { Refusal } from '../../ui/explain.ts';
import type { Wording } from '../../ui/locales.ts';
import { applyIntents, type Step } from '../board/index.ts';
import { challengesAt, type ChallengesAt } from '../challenges/index.ts';
import { askCoach, type CoachAnswer, type CoachView, coachView, reminder } from '../coach/index.ts';
import { type DailyWin, readDailyWin, isTodaysDeal } from '../daily/index.ts';
import { type CollectionStep, collectionStep } from '../deals/index.ts';
import {
  type AdviceVisit,
  dealMarks,
  latestGame,
  DEAL_MARKS,
  PATIENCE,
  readPlayer,
  readSittingId,
  recordForm,
  recordGiveUp,
  type RecordRemarks,
  recordRemarks,
  resumePath,
} from '../records/index.ts';
import { choosePreferences, type WithPreferences, savePreferences } from '../settings/index.ts';
import { isSharedWin } from './handle-shared-win.ts';

/** What the other features have to say about a game. */
export interface GameFacts {
  readonly record: RecordRemarks;
  /** The board shows a win that the record has, which can make a challenge. */
  readonly isInRecord?: boolean;
  readonly isToday?: boolean;
  readonly dailyWin?: DailyWin;
  /** After a win in a collection. */
  readonly collection?: CollectionStep;
  readonly coach: CoachView;
  /** A script's reply has them only with a win. */
  readonly challenges?: ChallengesAt | undefined;
}

/** All that is needed to draw the board in answer to a request. */
export interface BoardReply extends GameFacts {
  readonly link: GameLink;
  readonly status: number;
  readonly damaged?: boolean;
  /** The request played this last. */
  readonly step?: Step;
  readonly refusal?: Refusal;
  /** Typed moves that were refused, to go back in their box. */
  readonly typed?: string;
  readonly answer?: CoachAnswer;
  /** The game is won, and by someone else. */
  readonly isShared?: boolean;
  readonly isStranger?: boolean;
}

export type PlayOutcome =
  | { readonly kind: 'board'; readonly reply: BoardReply }
  | { readonly kind: 'redirect'; readonly path: string; readonly status?: 307 }
  | { readonly kind: 'bad-link'; readonly error: BadLinkError };

export type PlayVisit = AdviceVisit & WithPreferences & Pick<Visit, 'url'> & Pick<Wording, 'href'>;

export async function gameFactsOf(
  visit: PlayVisit,
  link: GameLink,
  record: RecordRemarks,
  isWholePage = false,
): Promise<GameFacts> {
  const isInRecord = record.note?.kind === 'recorded' || record.note?.kind === 'repeat';
  const day = record.note?.kind === 'recorded' ? record.note.day : undefined;
  const dailyWin = day === undefined ? undefined : await readDailyWin(visit, day, PATIENCE.board);
  const collection = isWon(positionOf(link.game)) ? await collectionStep(visit, link) : undefined;
  const challenges = isWholePage || isInRecord ? await challengesAt(visit, link, isInRecord) : undefined;
  return {
    record,
    isInRecord,
    dailyWin,
    collection,
    challenges,
    coach: coachView(link),
    isToday: isTodaysDeal(link, visit.now()),
  };
}

async function board(visit: PlayVisit, played: Omit<BoardReply, keyof GameFacts>): Promise<PlayOutcome> {
  const { link } = played;
  const reply = { ...played, ...(await gameFactsOf(visit, link, await recordRemarks(visit, link), true)) };
  return {
    kind: 'board',
    reply: { ...reply, isShared: await isSharedWin(visit, reply), isStranger: !playerCodeIn(visit.cookies) },
  };
}

/** A deal that the player has not won, while there is one. */
async function startNewGame(visit: PlayVisit, rules: Rules, form?: URLSearchParams): Promise<PlayOutcome> {
  const { preferences, href } = visit;
  const chosen = choosePreferences((name) => name === 'level' && form?.get(name), preferences);
  if (chosen.level !== preferences.level) savePreferences(visit.cookies, chosen);
  const marks = await dealMarks(visit, rules);
  let deal = newDeal(rules, chosen.level);
  if (marks[deal] === DEAL_MARKS.won) {
    const left = poolOf(rules, chosen.level).filter((each) => marks[each] !== DEAL_MARKS.won);
    deal = left[randomInt(left.length || 1)] ?? deal;
  }
  return { kind: 'redirect', path: href(playPath(dealLink(deal, rules))) };
}

async function resumeOrStart(visit: PlayVisit, rules: Rules): Promise<PlayOutcome> {
  const latest = visit.url.searchParams.has('resume') && (await latestGame(visit));
  return latest ? { kind: 'redirect', path: visit.href(resumePath(latest)) } : startNewGame(visit, rules);
}

/** `named` is a sitting of the game, and `back` is `record` or the query of another board. */
async function giveUp(visit: PlayVisit, link: GameLink, form: URLSearchParams): Promise<PlayOutcome> {
  const query = visit.url.searchParams;
  await recordGiveUp(visit, link, readSittingId(query.get('named') ?? form.get('named')));
  const back = readLink(new URLSearchParams(query.get('back') ?? ''));
  const path = query.get('back') === 'record' ? '/record' : playPath(back.ok ? back.value : link);
  return { kind: 'redirect', path: visit.href(path) };
}

async function playIntents(
  visit: PlayVisit,
  before: GameLink,
  intents: readonly Intent[],
  form: URLSearchParams,
): Promise<PlayOutcome> {
  const applied = applyIntents(before.game, intents, {
    autoplay: visit.preferences.autoplay,
    burst: form.has('burst'),
  });
  const { game, last, refusal } = applied;
  const link = { deal: before.deal, game };
  if (last) await recordForm(visit, link, applied);
  // A move that was made gets an address of its own, so that a reload does not make it again.
  if (last && !refusal) return { kind: 'redirect', path: visit.href(playPath(link)) };
  const typed = refusal && intents[0]?.kind === 'typed' ? intents[0].text : undefined;
  return board(visit, { link, status: refusal ? 422 : 200, step: last, refusal, typed });
}

/** Answers a request for the board. It needs no script: the link is in the address, and the move in the form. */
export async function handlePlay(visit: PlayVisit): Promise<PlayOutcome> {
  const read = readLink(visit.url.searchParams);
  if (!read.ok) {
    const { error } = read;
    const shown = pathAsShown(visit.url.searchParams, error);
    if (shown) return { kind: 'redirect', path: visit.href(shown) };
    return error.code === 'no-deal' ? resumeOrStart(visit, error.rules) : { kind: 'bad-link', error };
  }

  const { damaged, ...link } = read.value;
  const unchanged = async (reply: Omit<BoardReply, 'link' | keyof GameFacts>): Promise<PlayOutcome> =>
    board(visit, { link, damaged, ...reply });
  if (visit.request.method !== 'POST') return unchanged({ status: 200, answer: reminder(visit, link) });

  const form = await readForm(visit.request);
  if (!form.ok) return unchanged({ status: statusOfFormError(form.error), refusal: form.error });
  // `own` says that the page was drawn for a known player, so this request has lost its cookies on the way. A 307 has it sent once more.
  if (form.value.has('own') && !visit.url.searchParams.has('again') && !(await readPlayer(visit)))
    return { kind: 'redirect', path: `${visit.url.pathname}${visit.url.search}&again`, status: 307 };
  const action = parseAction(form.value);
  if (!action.ok) return unchanged({ status: 422, refusal: action.error });

  switch (action.value.kind) {
    case 'new':
      return startNewGame(visit, link.game.rules, form.value);
    case 'give-up':
      return giveUp(visit, link, form.value);
    case 'play':
      return playIntents(visit, link, action.value.intents, form.value);
    case 'ask': {
      const answer = await askCoach(visit, link, action.value.question, form.value.has('warn'));
      return unchanged({ status: answer.status, answer });
    }
  }
}
