// The list of a player's own mistakes, and looking through their games for more.
import { goTo } from '../../../engine/game.ts';
import { readCount } from '../../../formats/actions.ts';
import { type GameLink, replayMovesCode } from '../../../formats/game-link.ts';
import { readForm, statusOfFormError } from '../../../platform/form.ts';
import type { SolverRefusal } from '../../../platform/solver.ts';
import { isSurveyedLoss, surveyedWin } from '../../../survey/results.ts';
import { type MistakeKind, mistakeOf, positionsByMove, REVIEW_JOB, reviewOf } from '../../coach/shared.ts';
import {
  type AdviceVisit,
  isOwnLine,
  type Opening,
  openingLink,
  PATIENCE,
  readPlayer,
  type RecordsVisit,
  syncedPlayer,
} from '../../records/index.ts';
import { type KeptMistake, LOOKED_THROUGH, mistakeAt, MOST_POSITIONS } from './kept.ts';

/** A reply comes after the game that passes this, with the progress so far. */
const SLICE_MS = 2500;

export interface MineReply {
  readonly status: number;
  /** Missing while the database is out of reach. */
  readonly mistakes: readonly KeptMistake[] | undefined;
  readonly now: number;
  readonly lookedThrough: number;
  readonly search?: { readonly done: number; readonly total: number; readonly found: number };
  readonly refusal?: SolverRefusal | undefined;
}

export const linkOf = (played: Opening & { readonly moves: string }): GameLink & { deal: number } => ({
  deal: played.deal,
  game: replayMovesCode(openingLink(played).game, played.moves).game,
});

/** Nothing while the database is out of reach. */
export async function keptMistakes(visit: RecordsVisit): Promise<KeptMistake[] | undefined> {
  const player = await readPlayer(visit);
  const read = player && (await visit.records.askAbout(PATIENCE.page, 'readMistakes', player.id));
  return read ? (read.ok ? read.value : undefined) : [];
}

/** Keeps a losing move that an analysis has found, if the player made it. `link` stands just after it. */
export async function keepIfOwn(
  visit: RecordsVisit,
  { deal, game }: GameLink,
  kind: MistakeKind,
): Promise<void> {
  const player = await readPlayer(visit);
  if (deal === null || !player || !(await isOwnLine(visit, { deal, game }))) return;
  await visit.records.askAbout(
    PATIENCE.board,
    'keepMistakes',
    player.id,
    [mistakeAt({ deal, game }, kind, visit.now())],
    visit.now(),
  );
}

/** It asks the solver itself, and not through `advise`, because the player is told nothing of any deal. */
async function lookThrough(
  visit: AdviceVisit,
  { deal, game }: GameLink & { deal: number },
): Promise<KeptMistake | SolverRefusal | undefined> {
  const { rules } = game;
  if (isSurveyedLoss(deal, rules)) return undefined;
  const request = {
    rules,
    positions: positionsByMove(game),
    opening: surveyedWin(deal, rules),
    mostPositions: MOST_POSITIONS,
  };
  const searched = await visit.solver.run(visit, REVIEW_JOB, request);
  if (!searched.ok) return searched.error;
  const { losingMove, lastChance } = reviewOf(game, searched.value);
  const mistake = losingMove && lastChance && mistakeOf(rules, lastChance.line, lastChance.played);
  return mistake
    ? mistakeAt({ deal, game: goTo(game, game.cursor - lastChance.undos + 1) }, mistake.kind, visit.now())
    : undefined;
}

async function find(
  visit: AdviceVisit,
  form: URLSearchParams,
): Promise<Pick<MineReply, 'search' | 'refusal'> | undefined> {
  const { records } = visit;
  const player = await syncedPlayer(visit);
  const games = player && (await records.askAbout(PATIENCE.page, 'latestLosses', player.id, LOOKED_THROUGH));
  const known = await keptMistakes(visit);
  if (!player) return { search: { done: 0, total: 0, found: 0 } };
  if (!games?.ok || !known) return undefined;

  const [began, found] = [performance.now(), [] as KeptMistake[]];
  let done = Math.min(readCount(form, 'done'), games.value.length);
  let refusal: SolverRefusal | undefined;
  for (; done < games.value.length && performance.now() - began < SLICE_MS; done++) {
    const played = games.value[done] as Opening & { moves: string };
    const isKnown = known.some(
      (each) =>
        each.deal === played.deal &&
        each.game === played.game &&
        each.cells === played.cells &&
        played.moves.startsWith(each.moves),
    );
    const result = isKnown ? undefined : await lookThrough(visit, linkOf(played));
    if (result && 'status' in result) refusal = result;
    else if (result) found.push(result);
    if (refusal) break;
  }
  const added = await records.askAbout(PATIENCE.page, 'keepMistakes', player.id, found, visit.now());
  return added.ok
    ? { refusal, search: { done, total: games.value.length, found: readCount(form, 'found') + added.value } }
    : undefined;
}

export async function handleMine(visit: AdviceVisit): Promise<MineReply> {
  const reply = async (status: number, rest: Partial<MineReply> = {}): Promise<MineReply> => {
    const mistakes = await keptMistakes(visit);
    return {
      status: mistakes ? status : 503,
      mistakes,
      now: visit.now(),
      lookedThrough: LOOKED_THROUGH,
      ...rest,
    };
  };
  if (visit.request.method !== 'POST') return reply(200);
  const form = await readForm(visit.request);
  if (!form.ok || form.value.get('do') !== 'find')
    return reply(form.ok ? 422 : statusOfFormError(form.error));
  const searched = await find(visit, form.value);
  return searched ? reply(searched.refusal?.status ?? 200, searched) : reply(503, { mistakes: undefined });
}
