import { FREECELL } from '../../engine/rules.ts';
import { dayOf, dealOfDay, type Runs, runsOf } from '../../survey/days.ts';
import { surveyedPar } from '../../survey/results.ts';
import { type DayResults, readPlayer, type RecordsVisit } from '../records/index.ts';

/** How a player who has won a day's deal compares. */
export interface DayStanding {
  /** Their shortest win of it. */
  readonly moveCount: number;
  readonly par: number | undefined;
  readonly others: DayResults['others'];
  readonly runs: Runs;
}

/** Nothing before the player has won that deal, or while the database is out of reach. */
export async function dayStanding(
  visit: RecordsVisit,
  day: number,
  patience: number,
): Promise<DayStanding | undefined> {
  const { database } = visit.records;
  const deal = dealOfDay(day);
  const player = database.isWell ? await readPlayer(visit) : undefined;
  const results = player && (await database.ask(patience, 'readDay', player.id, day, deal));
  const best = results?.ok && results.value.best[0];
  if (!best) return undefined;
  const { others, daysWon } = results.value;
  const runs = runsOf(daysWon, dayOf(visit.now()));
  return { moveCount: best.moveCount, par: surveyedPar(deal, FREECELL), others, runs };
}
