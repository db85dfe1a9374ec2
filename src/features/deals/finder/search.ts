import type { GameName } from '../../../engine/rules.ts';
import { hasProvedPar } from '../../../survey/record.ts';
import { type SurveyedDeal, surveyedDeals } from '../../../survey/results.ts';
import { DEAL_MARKS } from '../../records/index.ts';
import type { Filters, Proof, Range, Sort, State } from './filters.ts';

const STATE_OF_MARK: Readonly<Record<number, State>> = { [DEAL_MARKS.won]: 'won', [DEAL_MARKS.lost]: 'lost' };

export const stateOf = (marks: Uint8Array, deal: number): State =>
  STATE_OF_MARK[marks[deal] ?? DEAL_MARKS.unplayed] ?? 'new';

/** Nothing for a deal without a par. */
const proofOf = (deal: SurveyedDeal): Proof | undefined =>
  deal.par === null ? undefined : hasProvedPar(deal) ? 'proved' : 'unproved';

const orders = new Map<string, readonly SurveyedDeal[]>();

/** Ties keep the order of their numbers, and a deal without the figure comes last either way. */
function sorted(game: GameName, sort: Sort): readonly SurveyedDeal[] {
  if (sort === 'deal') return surveyedDeals(game);
  const name = `${game} ${sort}`;
  let order = orders.get(name);
  if (!order) {
    const figure = sort.endsWith('par') ? 'par' : 'fewestCells';
    const sign = sort.startsWith('-') ? -1 : 1;
    // There are only a few dozen values, so grouping holds the request thread for less time than sorting would.
    const groups = Map.groupBy(surveyedDeals(game), (deal) => sign * (deal[figure] ?? sign * Infinity));
    order = [...groups].sort(([one], [other]) => one - other).flatMap(([, deals]) => deals);
    orders.set(name, order);
  }
  return order;
}

const isWithin = (value: number | null, { from, to }: Range): boolean =>
  value === null ? from === undefined && to === undefined : value >= (from ?? 0) && value <= (to ?? value);

/** Every page of them, in order. */
export const findDeals = (filters: Filters, marks: Uint8Array): readonly SurveyedDeal[] =>
  sorted(filters.game, filters.sort).filter(
    (summary) =>
      isWithin(summary.deal, filters.deals) &&
      isWithin(summary.fewestCells, filters.fewest) &&
      isWithin(summary.par, filters.par) &&
      (filters.proof === undefined || proofOf(summary) === filters.proof) &&
      (filters.state === undefined || stateOf(marks, summary.deal) === filters.state),
  );
