import { FREECELL, isStandard } from '../../engine/rules.ts';
import { dealLink, type GameLink } from '../../formats/game-link.ts';
import { dayOf, dealOfDay, type DailyStreak, dailyStreakOf } from '../../survey/days.ts';
import { surveyedPar } from '../../survey/results.ts';
import { type DayResults, offeredPath, readPlayer, type RecordsVisit } from '../records/index.ts';

/** How a player who has won a day's deal compares. */
export interface DailyWin {
  readonly day: number;
  /** Their shortest unaided win of it, or failing that, their shortest with help. */
  readonly moveCount: number;
  readonly isHelped: boolean;
  readonly par: number | undefined;
  readonly others: DayResults['others'];
  readonly streak: DailyStreak;
}

/** Nothing before the player has won that deal, or while the database is out of reach. */
export async function readDailyWin(
  visit: RecordsVisit,
  day: number,
  patience: number,
): Promise<DailyWin | undefined> {
  const { database } = visit.records;
  const deal = dealOfDay(day);
  const player = database.isHealthy ? await readPlayer(visit) : undefined;
  const results = player && (await visit.records.askAbout(patience, 'readDay', player.id, day, deal));
  const best = results?.ok && results.value.best[0];
  if (!best) return undefined;
  const { others, daysWon } = results.value;
  const streak = dailyStreakOf(daysWon, dayOf(visit.now()));
  return {
    day,
    moveCount: best.moveCount,
    isHelped: best.isHelped,
    par: surveyedPar(deal, FREECELL),
    others,
    streak,
  };
}

export const isTodaysDeal = ({ deal, game }: GameLink, now: number): boolean =>
  isStandard(game.rules) && deal === dealOfDay(dayOf(now));

/** A day's deal, where the player left it. */
export const dailyPath = (visit: RecordsVisit, day = dayOf(visit.now())): Promise<string> =>
  offeredPath(visit, dealLink(dealOfDay(day), FREECELL));
