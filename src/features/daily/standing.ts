import { surveyedPar } from '../../survey/results.ts';
import { dailyDeal } from '../../survey/days.ts';
import { FREECELL } from '../../engine/rules.ts';
import { dateOf, dayOf, type Runs, runsOf } from '../../survey/days.ts';
import type { DayResults } from '../records/store/read.ts';
import type { Player } from '../records/player.ts';
import { database } from '../records/records.ts';

/** How a player who has won a day's deal compares. */
export interface DayStanding {
  /** Their shortest win of it. */
  readonly moveCount: number;
  readonly par: number | undefined;
  readonly others: DayResults['others'];
  readonly runs: Runs;
}

export const dealOfDay = (day: number): number => dailyDeal(dateOf(day));

/** Nothing before the player has won that deal, or while the database is out of reach. */
export async function dayStanding(
  { id }: Player,
  day: number,
  patience: number,
): Promise<DayStanding | undefined> {
  const deal = dealOfDay(day);
  const results = database().isWell ? await database().ask(patience, 'readDay', id, day, deal) : undefined;
  const best = results?.ok && results.value.best[0];
  if (!best) return undefined;
  const { others, daysWon } = results.value;
  const runs = runsOf(daysWon, dayOf(Date.now()));
  return { moveCount: best.moveCount, par: surveyedPar(deal, FREECELL), others, runs };
}
