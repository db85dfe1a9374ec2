import { unescape } from 'node:querystring';
import type { APIContext } from 'astro';
import { parseDealNumber } from '../../engine/deals.ts';
import { parseRules, type Rules } from '../../engine/rules.ts';
import { dealPath } from '../../formats/paths.ts';
import type { BadLinkError } from '../../formats/game-link.ts';
import type { SolverRefusal } from '../../platform/solver.ts';
import { type DealFacts, knownFacts, workOutDeal } from './deal-facts.ts';

export interface DealReply {
  readonly status: number;
  readonly rules: Rules;
  readonly facts: DealFacts;
  readonly workedOut?: boolean;
  readonly refusal?: SolverRefusal;
}

export type DealOutcome =
  | (DealReply & { readonly kind: 'deal' })
  | { readonly kind: 'redirect'; readonly path: string }
  | { readonly kind: 'bad-link'; readonly status: number; readonly error: BadLinkError };

export async function handleDeal(context: APIContext): Promise<DealOutcome> {
  const { params, url, request } = context;
  // The page's form for another deal sends its number in the query.
  const asked = url.searchParams.get('deal');
  const deal = parseDealNumber(asked?.trim() || unescape(params.n ?? ''));
  if (!deal.ok) return { kind: 'bad-link', status: asked ? 400 : 404, error: deal.error };
  const read = parseRules(url.searchParams.get('game'), url.searchParams.get('cells'));
  if (!read.ok) return { kind: 'bad-link', status: 400, error: read.error };
  const rules = read.value;
  if (asked !== null || params.n !== String(deal.value))
    return { kind: 'redirect', path: dealPath(deal.value, rules) };

  const known = { kind: 'deal', status: 200, rules, facts: knownFacts(deal.value, rules) } as const;
  if (request.method !== 'POST') return known;
  const facts = await workOutDeal(context, deal.value, rules);
  return facts.ok
    ? { ...known, facts: facts.value, workedOut: true }
    : { ...known, status: facts.error.status, refusal: facts.error };
}
