import { dayOf } from '../../survey/days.ts';
import { PATIENCE, type RecordsVisit, syncedPlayer } from '../records/index.ts';
import type { Home } from './store.ts';

export interface PlayerHome extends Home {
  readonly isDailyWon: boolean;
}

/** Nothing for someone who has played no game, or while the database is out of reach. */
export async function playerHome(visit: RecordsVisit): Promise<PlayerHome | undefined> {
  const { records } = visit;
  const player = await syncedPlayer(visit);
  const read =
    player &&
    records.database.isHealthy &&
    (await records.askAbout(PATIENCE.board, 'readHome', player.id, visit.now()));
  if (!read || !read.ok || read.value.record.recent.length === 0) return undefined;
  return { ...read.value, isDailyWon: read.value.record.daysWon.includes(dayOf(visit.now())) };
}
