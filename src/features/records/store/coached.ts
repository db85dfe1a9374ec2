// Marks of help that reach a player's other devices.
import { COACHED_MS, KEPT_COACHED, nameOf, type Opening } from '../game.ts';
import { merge } from '../merge.ts';
import { gamesOn, replaceGames } from './games.ts';
import { lockRecord } from './players.ts';
import type { Db, PlayerRow } from './schema.ts';

const marksOf = ({ coached }: PlayerRow): Record<string, number> =>
  JSON.parse(coached ?? '{}') as Record<string, number>;

export function isCoached(player: PlayerRow, opening: Opening, at: number): boolean {
  const since = at - (marksOf(player)[nameOf(opening)] ?? -Infinity);
  return since >= 0 && since < COACHED_MS;
}

/** Marks the unfinished game, and any that begins soon. `shownLine` is a line of the solver's, which the player may take over. */
export function markCoached(
  database: Db,
  id: string,
  opening: Opening,
  now: number,
  shownLine?: string,
): Promise<void> {
  return database.transaction().execute(async (db) => {
    const { player } = await lockRecord(db, id, now);
    if (!player) return;
    const marks = Object.entries({ ...marksOf(player), [nameOf(opening)]: now }).sort((a, b) => b[1] - a[1]);
    const coached = JSON.stringify(Object.fromEntries(marks.slice(0, KEPT_COACHED)));
    await db.updateTable('players').set({ coached }).where('id', '=', player.id).execute();

    const games = await gamesOn(db, player.id, opening);
    const game = games.find(({ result }) => result === 'playing') ?? games[0];
    const [first] = game?.sittings ?? [];
    if (!first || game?.result === 'won') return;
    const help = game?.result === 'playing' ? 'coach' : first.help;
    await replaceGames(
      db,
      player.id,
      games,
      merge(games, [{ ...first, help, lines: shownLine ? [shownLine] : [] }]),
    );
  });
}
