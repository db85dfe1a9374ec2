import { randomInt } from 'node:crypto';
import { CLASSIC_DEALS, dealPosition } from '../engine/deals.ts';
import { hasLegalMove } from '../engine/moves.ts';
import { CELL_COUNTS, FREECELL, GAME_NAMES, isStandard, makeRules, type Rules } from '../engine/rules.ts';
import { DIFFICULTIES, difficultyOf, type Rating, ratingOf, winnableDeals } from './results.ts';

export type Level = Rating | 'any';

const levelPools = new Map<Rating, readonly number[]>();

/** The deals that a new game is drawn from. Only standard FreeCell has levels. */
export function poolOf(rules: Rules, level: Level = 'any'): readonly number[] {
  const deals = winnableDeals(rules);
  if (level === 'any' || !isStandard(rules)) return deals;
  const levelOf = level === 'expert' ? ratingOf : difficultyOf;
  const pool = levelPools.get(level) ?? deals.filter((deal) => levelOf(deal) === level);
  levelPools.set(level, pool);
  return pool;
}

export const hasPool = (rules: Rules): boolean => poolOf(rules).length > 0;

/** With no cells, many deals are stuck before the first move. */
function dealWithAMove(rules: Rules): number {
  for (;;) {
    const deal = 1 + randomInt(CLASSIC_DEALS);
    if (hasLegalMove(rules, dealPosition(deal, rules))) return deal;
  }
}

/** A deal with a verified win. Where the rules have no pool it may have none, and the board says so. */
export function newDeal(rules: Rules, level: Level): number {
  const pool = poolOf(rules, level);
  return pool[randomInt(pool.length || 1)] ?? dealWithAMove(rules);
}

/** Reads the survey and lists every pool now, so that no visitor waits for that. */
export function loadPools(): void {
  for (const game of GAME_NAMES) for (const cells of CELL_COUNTS) poolOf(makeRules(game, cells));
  for (const level of [...DIFFICULTIES, 'expert'] as const) poolOf(FREECELL, level);
}
