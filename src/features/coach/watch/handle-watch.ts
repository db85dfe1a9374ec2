import { endsInWin } from '../../../engine/game.ts';
import { ok } from '../../../engine/result.ts';
import { type BadLinkError, type GameLink, openingOf, readLink } from '../../../formats/game-link.ts';
import { withLineAhead } from '../../../formats/paths.ts';
import { readForm } from '../../../platform/form.ts';
import type { Visit } from '../../../platform/visit.ts';
import { surveyedMoreCells } from '../../../survey/more-cells.ts';
import { surveyedWin } from '../../../survey/results.ts';
import type { Wording } from '../../../ui/locales.ts';
import { type AdviceVisit, advise, isOwnWin, markLineAsShown } from '../../records/index.ts';
import { findMoreCells } from '../more-cells.ts';
import { type Frame, frameQuery, readFrame } from './frames.ts';
import type { WatchProblem } from './watch-view.ts';

export type WatchOutcome =
  | {
      readonly kind: 'frame';
      readonly frame: Frame;
      readonly status: number;
      readonly problem?: WatchProblem;
    }
  | { readonly kind: 'redirect'; readonly path: string }
  | { readonly kind: 'bad-link'; readonly error: BadLinkError };

type WatchVisit = AdviceVisit & Pick<Visit, 'url'> & Pick<Wording, 'href'>;

/** A bare deal comes with the survey's win, if there is one. */
function withSurveyedWin(link: GameLink): GameLink {
  const moves = link.game.turns.length === 0 && surveyedWin(link.deal, link.game.rules);
  const lined = moves && withLineAhead(link, moves);
  return lined && lined.ok ? lined.value : link;
}

async function solveAndShow(visit: WatchVisit, asked: GameLink): Promise<WatchOutcome> {
  // No field is required, so a body that is not a form counts as an empty one.
  const form = await readForm(visit.request);
  const fields = form.ok ? form.value : new URLSearchParams();
  const link = fields.get('from') === 'deal' ? openingOf(asked) : asked;
  const stay = (status: number, problem: WatchProblem): WatchOutcome => ({
    kind: 'frame',
    frame: readFrame(asked, new URLSearchParams()),
    status,
    problem,
  });

  const found = await advise(visit, link, async (adviser) => {
    const solved = await adviser.findWin(link, 'solution');
    const isLostDeal = solved.ok && solved.value.verdict === 'unwinnable' && link.game.cursor === 0;
    return solved.ok
      ? ok({
          ...solved.value,
          moreCells: isLostDeal ? await findMoreCells(adviser, link) : surveyedMoreCells(link),
        })
      : solved;
  });
  if (!found.ok) return stay(found.error.status, { kind: 'refused', refusal: found.error });
  const { verdict, moves, moreCells } = found.value;
  if (verdict !== 'winnable') return stay(200, { kind: 'verdict', verdict, moreCells });
  const lined = withLineAhead(link, moves);
  if (!lined.ok) return stay(422, { kind: 'unplayable', error: lined.error });
  await markLineAsShown(visit, lined.value);

  const frame = { link: lined.value, part: 0, cardByCard: false, playing: fields.get('go') === 'play' };
  return { kind: 'redirect', path: visit.href(`/watch?${frameQuery(frame)}`) };
}

/** A GET shows a line that the address holds. Only a POST asks the solver for one. */
export async function handleWatch(visit: WatchVisit): Promise<WatchOutcome> {
  const query = visit.url.searchParams;
  const read = readLink(query);
  if (!read.ok) {
    const { error } = read;
    return error.code === 'no-deal'
      ? { kind: 'redirect', path: visit.href('/solve') }
      : { kind: 'bad-link', error };
  }

  const { damaged, ...asked } = read.value;
  if (visit.request.method === 'POST') return solveAndShow(visit, asked);
  const link = withSurveyedWin(asked);
  if (link !== asked) await markLineAsShown(visit, link);
  else if (endsInWin(link.game) && !(await isOwnWin(visit, link)))
    await advise(visit, openingOf(link), () => ok(link));
  const problem = damaged ? ({ kind: 'damaged' } as const) : undefined;
  return { kind: 'frame', frame: readFrame(link, query), status: 200, problem };
}
