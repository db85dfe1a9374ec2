// Merges reports into their players' games. They may arrive late, twice, or out of order.
import { admit } from '../admit.ts';
import { beginsGame, type Report } from '../game.ts';
import { merge } from '../merge.ts';
import { isCoached } from './coached.ts';
import { gamesOn, giveUpUnmoved, replaceGames } from './games.ts';
import { addPlayer, lockRecord } from './players.ts';
import type { Db, PlayerRow } from './schema.ts';

export interface Delivery {
  readonly player: string;
  readonly reports: readonly Report[];
  /** Whether a player who has no record yet may be given one. */
  readonly mayAdd: boolean;
  /** The time at which this player's last record was deleted. */
  readonly since?: number;
}

/** `repeat`: the record has a win with the very same moves, and leaves this one out. */
export type SaveResult = 'saved' | 'repeat' | 'not-yours' | 'deleted' | 'rationed';

export interface Receipt {
  /** One for each report. */
  readonly saveResults: readonly SaveResult[];
  readonly isNewPlayer?: boolean;
  readonly deletedAt?: number;
}

async function saveReport(db: Db, owner: PlayerRow, sent: Report): Promise<SaveResult> {
  const { id: player, since } = owner;
  const before = await gamesOn(db, player, sent);
  const sitting = admit(before, isCoached(owner, sent, sent.movedAt) ? { ...sent, help: 'coach' } : sent);
  const isKnown = before.some(({ sittings }) => sittings.some(({ id }) => id === sent.id));
  if (!isKnown && !sitting?.continues && sent.startedAt < (since ?? 0)) return 'deleted';
  if (!sitting) return 'not-yours';

  const after = merge(before, [sitting]);
  const own = after.find(({ sittings }) => sittings.some(({ id }) => id === sitting.id));
  const isRepeat =
    own?.result === 'won' &&
    !before.some(({ id, result }) => id === own.id && result === 'won') &&
    after.some((game) => game !== own && game.result === 'won' && game.moves === own.moves);
  await replaceGames(
    db,
    player,
    before,
    isRepeat
      ? merge(
          after.filter((game) => game !== own),
          [],
        )
      : after,
  );
  return isRepeat ? 'repeat' : 'saved';
}

/** Gives up every unfinished game that has not moved since `time`. */
export const giveUpAll = (database: Db, id: string, time: number, now: number): Promise<void> =>
  database.transaction().execute(async (db) => {
    const { player } = await lockRecord(db, id, now);
    if (player) await giveUpUnmoved(db, player.id, time, now);
  });

async function saveDelivery(
  db: Db,
  { player, reports, mayAdd, since }: Delivery,
  now: number,
): Promise<Receipt> {
  const { player: known, deletedAt } = await lockRecord(db, player, now);
  const all = (saveResult: SaveResult): SaveResult[] => reports.map(() => saveResult);
  if (deletedAt !== undefined) return { saveResults: all('deleted'), deletedAt };
  if (!known && !reports.some(beginsGame)) return { saveResults: all('not-yours') };
  if (!known && !mayAdd) return { saveResults: all('rationed') };

  const owner = known ?? (await addPlayer(db, player, now, since ?? null));
  const saveResults: SaveResult[] = [];
  for (const report of reports) saveResults.push(await saveReport(db, owner, report));
  return { saveResults, isNewPlayer: !known };
}

/** Saves all or none, with one write to the disk. */
export function saveReports(database: Db, deliveries: readonly Delivery[], now: number): Promise<Receipt[]> {
  return database.transaction().execute(async (db) => {
    const receipts = new Map<Delivery, Receipt>();
    // Every instance locks players in the same order.
    for (const delivery of deliveries.toSorted(
      (a, b) => Number(a.player > b.player) - Number(a.player < b.player),
    ))
      receipts.set(delivery, await saveDelivery(db, delivery, now));
    return deliveries.map((delivery) => receipts.get(delivery) as Receipt);
  });
}
