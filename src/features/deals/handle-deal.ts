import { unescape } from 'node:querystring';
import { parseDealNumber } from '../../engine/deals.ts';
import { parseRules, type Rules } from '../../engine/rules.ts';
import type { BadLinkError } from '../../formats/game-link.ts';
import { dealPath } from '../../formats/paths.ts';
import type { Asker, SolverRefusal } from '../../platform/solver.ts';
import type { Visit } from '../../platform/visit.ts';
import { surveyedDeal } from '../../survey/results.ts';
import { type BestWin, bestWinOf, type RecordsVisit } from '../records/index.ts';
import { type DealFacts, knownFacts, workOutDeal } from './deal-facts.ts';

export interface DealReply {
  readonly status: number;
  readonly rules: Rules;
  readonly facts: DealFacts;
  readonly isSurveyed: boolean;
  /** The visitor's own, under these rules. */
  readonly best?: BestWin;
  readonly workedOut?: boolean;
  readonly refusal?: SolverRefusal;
}

export type DealOutcome =
  | (DealReply & { readonly kind: 'deal' })
  | { readonly kind: 'redirect'; readonly path: string }
  | { readonly kind: 'bad-link'; readonly status: number; readonly error: BadLinkError };

/** `number` is the last part of the path, as it was written. */
export async function handleDeal(
  visit: Asker & RecordsVisit & Pick<Visit, 'url'>,
  number: string,
): Promise<DealOutcome> {
  const { url, request } = visit;
  // The page's form for another deal sends its number in the query.
  const asked = url.searchParams.get('deal');
  const deal = parseDealNumber(asked?.trim() || unescape(number));
  if (!deal.ok) return { kind: 'bad-link', status: asked ? 400 : 404, error: deal.error };
  const read = parseRules(url.searchParams.get('game'), url.searchParams.get('cells'));
  if (!read.ok) return { kind: 'bad-link', status: 400, error: read.error };
  const rules = read.value;
  if (asked !== null || number !== String(deal.value))
    return { kind: 'redirect', path: dealPath(deal.value, rules) };

  const isSurveyed = surveyedDeal(deal.value, rules.game) !== undefined;
  const known = {
    kind: 'deal',
    status: 200,
    rules,
    isSurveyed,
    facts: knownFacts(deal.value, rules),
    best: await bestWinOf(visit, { deal: deal.value, game: rules.game, cells: rules.cells }),
  } as const;
  if (request.method !== 'POST') return known;
  const facts = await workOutDeal(visit, deal.value, rules);
  return facts.ok
    ? { ...known, facts: facts.value, workedOut: true }
    : { ...known, status: facts.error.status, refusal: facts.error };
}
