// An attempt waits in the player's cookie until the database has it, so an outage delays a result and loses none.
import { isStandard, makeRules } from '../../engine/rules.ts';
import { dayOf, dealOfDay } from '../../survey/days.ts';
import { surveyedPar } from '../../survey/results.ts';
import type { Attempt } from './attempt.ts';
import { PATIENCE } from './database.ts';
import { type Player, readPlayer, rememberAttempts } from './player.ts';
import type { RecordsVisit } from './records.ts';
import type { StoredGame } from './store/schema.ts';

/** The day whose deal this is, if the game was begun or ended on that day. */
export function dailyDayOf({ deal, game, cells, startedAt, endedAt }: Attempt): number | undefined {
  if (!isStandard(makeRules(game, cells))) return undefined;
  return [startedAt, endedAt ?? startedAt].map(dayOf).find((day) => dealOfDay(day) === deal);
}

export function storedGame(attempt: Attempt): StoredGame {
  const { id, deal, game, cells, startedAt, endedAt, result, help, moves, moveCount } = attempt;
  const par = result === 'playing' ? null : (surveyedPar(deal, makeRules(game, cells)) ?? null);
  const day = dailyDayOf(attempt) ?? null;
  return { id, deal, game, cells, startedAt, endedAt, result, help, moves, moveCount, par, day };
}

export const isPending = ({ storage }: Attempt): boolean => storage === 'pending';

async function save(
  visit: RecordsVisit,
  player: Player,
  chosen: readonly Attempt[],
  patience: number,
): Promise<Player> {
  if (chosen.length === 0) return player;
  const repeats = await visit.records.database.ask(patience, 'saveGames', player.id, chosen.map(storedGame));
  if (!repeats.ok) return player;
  const attempts = player.attempts.map((attempt): Attempt => {
    if (!chosen.includes(attempt)) return attempt;
    return { ...attempt, storage: repeats.value.includes(attempt.id) ? 'repeat' : 'saved' };
  });
  return { ...player, attempts };
}

/** For the board: only a win is worth a wait, and nothing is while the database is failing. */
export function savePending(visit: RecordsVisit, player: Player): Promise<Player> {
  const pending = visit.records.database.isWell ? player.attempts.filter(isPending) : [];
  return save(
    visit,
    player,
    pending,
    pending.some(({ result }) => result === 'won') ? PATIENCE.board : PATIENCE.brief,
  );
}

/** For pages that read the database: the player, once it has all that their cookie knows, the game in hand too. */
export async function syncedPlayer(visit: RecordsVisit): Promise<Player | undefined> {
  const player = await readPlayer(visit);
  if (!player) return undefined;
  const unsaved = player.attempts.filter((attempt) => isPending(attempt) || attempt.result === 'playing');
  const synced = await save(visit, player, unsaved, PATIENCE.board);
  if (synced !== player && player.attempts.some(isPending)) await rememberAttempts(visit, synced);
  return synced;
}
