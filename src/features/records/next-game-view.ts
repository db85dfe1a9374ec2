// Which game to offer a player next.
import { isKnownUnwinnable, MAX_DEAL } from '../../engine/deals.ts';
import { FREECELL, makeRules } from '../../engine/rules.ts';
import { isSurveyedLoss } from '../../survey/results.ts';
import type { RecordedGame, Opening, Variant } from './game.ts';
import type { LatestDeals } from './store/order.ts';
import type { PlayerRecord } from './store/read.ts';
import { DEAL_MARKS, type Totals, totalsFor } from './totals.ts';

/** The first deal after this one that is neither won nor proved lost. */
export function nextDeal(
  { deal: after, game, cells }: Opening,
  { totals, wonAhead = [] }: { totals?: Totals | undefined; wonAhead?: readonly number[] } = {},
): number | undefined {
  const rules = makeRules(game, cells);
  const ahead = new Set(wonAhead);
  for (let deal = after + 1; deal > 0 && deal <= MAX_DEAL; deal++) {
    const isWon = totals?.marks[deal] === DEAL_MARKS.won || ahead.has(deal);
    if (!isWon && !isKnownUnwinnable(deal, rules) && !isSurveyedLoss(deal, rules)) return deal;
  }
  return undefined;
}

/** For a player whose last two new deals followed one another, but for those that are skipped. */
export function nextInOrder(
  { newDeals: [last, before], wonAhead }: LatestDeals,
  all: readonly Totals[],
): Opening | undefined {
  const totals = last && totalsFor(all, last);
  if (!last || !before || !totals || !totalsFor([totals], before) || last.deal <= before.deal)
    return undefined;
  if ((nextDeal(before, { totals, wonAhead }) ?? 0) < last.deal) return undefined;
  const deal = last.result === 'playing' ? last.deal : nextDeal(last, { totals, wonAhead });
  return deal === undefined ? undefined : { deal, game: last.game, cells: last.cells };
}

export interface NextGame {
  /** The rules that the player is busy with. */
  readonly variant: Variant;
  /** Their latest game, if that is unfinished. */
  readonly latestUnfinished: RecordedGame | undefined;
  readonly inOrder: Opening | undefined;
}

export function nextGameOf({ recent, unfinished: [open], latestDeals, totals }: PlayerRecord): NextGame {
  const latestUnfinished = open && recent.every(({ movedAt }) => movedAt <= open.movedAt) ? open : undefined;
  const inOrder = nextInOrder(latestDeals, totals);
  const { game, cells } = latestUnfinished ?? inOrder ?? recent[0] ?? FREECELL;
  return { variant: { game, cells }, latestUnfinished, inOrder };
}
