import { randomInt } from 'node:crypto';
import { makeRules } from '../../../engine/rules.ts';
import { dealLink, playPath } from '../../../formats/game-link.ts';
import type { Visit } from '../../../platform/visit.ts';
import { type SurveyedDeal, surveyedDeals } from '../../../survey/results.ts';
import { dealMarks, isRecordDown, type RecordsVisit } from '../../records/index.ts';
import { PAGE_SIZE, type State } from './filters.ts';
import { readFilters, type FinderQuery } from './read-filters.ts';
import { findDeals, stateOf } from './search.ts';

export interface Found {
  readonly count: number;
  readonly page: number;
  readonly pages: number;
  readonly deals: readonly (SurveyedDeal & { readonly state: State })[];
}

export interface FinderReply extends FinderQuery {
  readonly status: number;
  /** The player's, for the chosen game with its usual cells. */
  readonly marks: Uint8Array;
  readonly isRecordDown: boolean;
  /** Nothing while a field has a fault. */
  readonly found: Found | undefined;
}

export type FinderOutcome =
  (FinderReply & { readonly kind: 'page' }) | { readonly kind: 'redirect'; readonly path: string };

/** A deal that cannot be won is drawn only when nothing else was found. */
function drawFrom(deals: readonly SurveyedDeal[]): SurveyedDeal | undefined {
  const winnable = deals.filter(({ par }) => par !== null);
  const pool = winnable.length > 0 ? winnable : deals;
  return pool[randomInt(pool.length || 1)];
}

/** A page past the end is the last, since a list of unplayed deals shrinks as it is played. */
function pageOf(all: readonly SurveyedDeal[], asked: number, marks: Uint8Array): Found {
  const pages = Math.ceil(all.length / PAGE_SIZE) || 1;
  const page = Math.min(asked, pages);
  const deals = all
    .slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)
    .map((summary) => ({ ...summary, state: stateOf(marks, summary.deal) }));
  return { count: all.length, page, pages, deals };
}

export async function handleFind(visit: RecordsVisit & Pick<Visit, 'url'>): Promise<FinderOutcome> {
  const query = visit.url.searchParams;
  const { filters, faults } = readFilters(query, (game) => surveyedDeals(game).at(-1)?.deal ?? 0);
  const rules = makeRules(filters.game);
  const marks = await dealMarks(visit, rules);
  const reply = {
    kind: 'page',
    filters,
    faults,
    marks,
    isRecordDown: marks.length === 0 && isRecordDown(visit),
  } as const;
  if (Object.keys(faults).length > 0) return { ...reply, status: 400, found: undefined };

  const isStateUnknown = reply.isRecordDown && filters.state !== undefined;
  const deals = findDeals(isStateUnknown ? { ...filters, state: undefined } : filters, marks);
  const drawn = query.has('random') && !isStateUnknown ? drawFrom(deals) : undefined;
  return drawn
    ? { kind: 'redirect', path: playPath(dealLink(drawn.deal, rules)) }
    : { ...reply, status: 200, found: pageOf(deals, filters.page, marks) };
}
