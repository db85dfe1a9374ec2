import { DatabaseSync } from 'node:sqlite';
import { MAX_MOVEMENTS, playLine } from '../../../src/engine/game.ts';
import { FREECELL } from '../../../src/engine/rules.ts';
import { CHALLENGE_LIMITS } from '../../../src/features/challenges/challenge.ts';
import { joinChallenge, makeChallenge } from '../../../src/features/challenges/store/challenges.ts';
import { openStore } from '../../../src/features/records/store/open.ts';
import { addPlayer } from '../../../src/features/records/store/players.ts';
import { saveReports } from '../../../src/features/records/store/save.ts';
import { recountAll } from '../../../src/features/records/store/totals.ts';
import { movesCode } from '../../../src/formats/game-link.ts';
import { surveyLine } from '../../../src/survey/results.ts';
import { shuttled } from '../../support/scripted-games.ts';
import { dealGame, valueOf } from '../../support/games.ts';
import { report, START } from '../../support/reports.ts';

const GAMES_EACH = 100;

/** Fills a SQLite file with won games of 100 moves: a hundred for each player, and `own` for the one who is named. */
export async function storeGames(path: string, total: number, player: string, own: number) {
  const db = await openStore({ kind: 'sqlite', path });
  const file = new DatabaseSync(path);
  file
    .prepare(
      `with recursive numbers(n) as (select 0 union all select n + 1 from numbers where n + 1 < :total)
       insert into games (player, started_at, id, game, cells, deal, result, help, move_count, par, ended_at, moves,
         placed_at, moved_at, loaded, trail)
       select iif(n < :own, :player, 'player' || (n / ${GAMES_EACH})), 1790000000000 + n, 'game' || n, 'freecell', 4,
         1 + n % 32000, 'won', 'none', 100, 35, 1790000000001 + n, hex(randomblob(140)),
         1790000000000 + n, 1790000000001 + n, 0, '{}'
       from numbers`,
    )
    .run({ total, own, player });
  file.close();
  await addPlayer(db, player, Date.now(), null);
  await recountAll(db, player);
  await db.destroy();
}

/** One player's games, each as long as a game can be. */
export async function storeLongGames(path: string, player: string, count: number) {
  await storeGames(path, count, player, count);
  const file = new DatabaseSync(path);
  file.prepare('update games set deal = 1, moves = ?').run(movesCode(shuttled(MAX_MOVEMENTS).game.turns));
  file.close();
}

/** Adds a full challenge that `maker` made. All have won it and none is frozen, so every result is read from games. */
export async function storeChallenge(path: string, maker: string): Promise<string> {
  const db = await openStore({ kind: 'sqlite', path });
  const opening = { deal: 617, game: 'freecell', cells: 4 } as const;
  const moves = movesCode(valueOf(playLine(dealGame(617), surveyLine(617, FREECELL)!, false)).turns);
  const friends = Array.from({ length: CHALLENGE_LIMITS.players - 1 }, (_, index) => `player${1000 + index}`);
  const reports = [report(1, 'won', { ...opening, moves, playedMs: 90_000 })];
  const deliveries = [maker, ...friends].map((player) => ({ player, reports, mayAdd: true }));
  await saveReports(db, deliveries.slice(0, 1), START);
  const { id } = valueOf(
    await makeChallenge(db, maker, { opening, moves, name: 'Maker', mayMake: true }, START),
  );
  for (const name of friends) valueOf(await joinChallenge(db, name, id, { name, mayAdd: true }, START));
  await saveReports(db, deliveries.slice(1), START);
  await db.destroy();
  return id;
}
