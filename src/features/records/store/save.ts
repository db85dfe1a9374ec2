// Finds the game that a report is about, and merges it. Reports may arrive late, twice, or out of order.
import {
  beginGame,
  type Game,
  gameWithLine,
  giveUp,
  hasLine,
  merge,
  type Report,
  TRAVEL_MS,
} from '../game.ts';
import { isCoached } from './coached.ts';
import { gamesInHand, gamesOn, neighbour, putGame, removeGame } from './games.ts';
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
export type Fate = 'saved' | 'repeat' | 'not-yours' | 'deleted' | 'rationed';

export interface Receipt {
  /** One for each report. */
  readonly fates: readonly Fate[];
  readonly isNewPlayer?: boolean;
  readonly deletedAt?: number;
}

export const beginsGame = (report: Report): boolean =>
  report.inherited === '' && !report.wasStored && (report.moves !== '' || report.lines.length > 0);

/** The game that this sitting has reported on before, or whose moves it took over. */
function ownGame(games: readonly Game[], report: Report): Game | undefined {
  const taken = report.inherited.slice(0, report.moves.length);
  const known = games.find(
    ({ id, sittings }) => id === report.id || sittings.some((each) => each.id === report.id),
  );
  if (!known) return report.inherited === '' ? undefined : gameWithLine(games, taken || report.inherited);
  // It was taken for a restart of a game in hand, which another device turns out to have won before.
  const isAfterWin =
    known.result === 'won' && report.startedAt > known.movedAt && known.sittings[0]?.id !== report.id;
  return hasLine(known, taken) && !(isAfterWin && known.id !== report.id && beginsGame(report))
    ? known
    : undefined;
}

/** Whether the game was neither given up nor won at that time. */
const wasInHand = (game: Game, at: number): boolean => giveUp(game, at) !== game;

/** A move from the opening position restarts the game in hand if it is that deal, and otherwise gives it up. */
async function begin(db: Db, player: string, report: Report): Promise<{ game: Game; old?: Game }> {
  const game = merge(beginGame(report), report);
  const { deal, startedAt } = game;
  const previous = await neighbour(db, player, game, '<=');
  const inHand = (await gamesInHand(db, player, game)).filter(
    (each) =>
      each.startedAt <= startedAt && (each.day === null) === (game.day === null) && each.id !== previous?.id,
  );
  const earlier = [...(previous && wasInHand(previous, startedAt) ? [previous] : []), ...inHand];
  const restarted = earlier.find((each) => each.deal === deal);
  if (restarted) return { game: merge(restarted, report), old: restarted };
  for (const each of earlier) await putGame(db, player, giveUp(each, startedAt), each);

  const next = await neighbour(db, player, game, '>');
  if (!next || next.isLoaded) return { game };
  const isSameGame = next.deal === deal && (!report.isWon || report.movedAt > next.startedAt + TRAVEL_MS);
  return isSameGame
    ? { game: merge({ ...next, startedAt }, report), old: next }
    : { game: giveUp(game, next.startedAt) };
}

async function saveReport(db: Db, owner: PlayerRow, sent: Report): Promise<Fate> {
  const { id: player, since } = owner;
  const report: Report = isCoached(owner, sent, sent.movedAt) ? { ...sent, help: 'coach' } : sent;
  const games = await gamesOn(db, player, report);
  const own = ownGame(games, report);
  if (!own && report.startedAt < (since ?? 0)) return 'deleted';
  if (!own && !beginsGame(report)) return 'not-yours';
  const { game, old } = own ? { game: merge(own, report), old: own } : await begin(db, player, report);

  const isNewWin = game.result === 'won' && old?.result !== 'won';
  if (isNewWin && games.some(({ result, moves }) => result === 'won' && moves === game.moves)) {
    if (old) await removeGame(db, player, old);
    return 'repeat';
  }
  await putGame(db, player, game, old);
  return 'saved';
}

async function deliver(db: Db, { player, reports, mayAdd, since }: Delivery, now: number): Promise<Receipt> {
  const { player: known, deletedAt } = await lockRecord(db, player, now);
  const all = (fate: Fate): Fate[] => reports.map(() => fate);
  if (deletedAt !== undefined) return { fates: all('deleted'), deletedAt };
  if (!known && !reports.some(beginsGame)) return { fates: all('not-yours') };
  if (!known && !mayAdd) return { fates: all('rationed') };

  const owner = known ?? (await addPlayer(db, player, now, since ?? null));
  const fates: Fate[] = [];
  for (const report of reports) fates.push(await saveReport(db, owner, report));
  return { fates, isNewPlayer: !known };
}

/** Saves all or none, with one write to the disk. */
export function saveReports(database: Db, deliveries: readonly Delivery[], now: number): Promise<Receipt[]> {
  return database.transaction().execute(async (db) => {
    const receipts = new Map<Delivery, Receipt>();
    // Every instance locks players in the same order.
    for (const delivery of deliveries.toSorted(
      (a, b) => Number(a.player > b.player) - Number(a.player < b.player),
    ))
      receipts.set(delivery, await deliver(db, delivery, now));
    return deliveries.map((delivery) => receipts.get(delivery) as Receipt);
  });
}
