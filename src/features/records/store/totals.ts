import { CLASSIC_DEALS, isKnownUnwinnable } from '../../../engine/deals.ts';
import { makeRules } from '../../../engine/rules.ts';
import type { Opening } from '../attempt.ts';
import type { Db, StoredGame, Totals } from './schema.ts';

type Setting = Pick<Opening, 'game' | 'cells'>;

export const emptyTotals = ({ game, cells }: Setting): Totals => ({
  game,
  cells,
  played: 0,
  lost: 0,
  won: 0,
  wonWithUndo: 0,
  wonWithCoach: 0,
  streak: 0,
  bestStreak: 0,
  wonWithPar: 0,
  overPar: 0,
  classicsWon: 0,
  nextClassic: 1,
});

export const readTotals = (db: Db, player: string): Promise<Totals[]> =>
  db.selectFrom('totals').selectAll().where('player', '=', player).execute();

export async function writeTotals(db: Db, player: string, totals: Totals): Promise<void> {
  await db
    .insertInto('totals')
    .values({ ...totals, player })
    .onConflict((conflict) => conflict.columns(['player', 'game', 'cells']).doUpdateSet(totals))
    .execute();
}

/** Adds a game to the sums, or with -1 takes it out. Streaks and the 32,000 depend on other games, and are apart. */
export function count(totals: Totals, game: StoredGame, times: 1 | -1): void {
  totals.played += times;
  if (game.result === 'lost') totals.lost += times;
  if (game.result !== 'won') return;
  totals.won += times;
  if (game.help === 'undo') totals.wonWithUndo += times;
  if (game.help === 'coach') totals.wonWithCoach += times;
  if (game.par === null) return;
  totals.wonWithPar += times;
  totals.overPar += times * (game.moveCount - game.par);
}

// eslint-disable-next-line @typescript-eslint/explicit-module-boundary-types -- the query's type is Kysely's to infer
export const winsOf = (db: Db, player: string, { game, cells }: Setting) =>
  db.selectFrom('games').where((where) => where.and({ player, result: 'won', game, cells }));

/** The lowest of the 32,000 that is still to be won, looking from where it last stood. */
export async function nextClassic(db: Db, player: string, totals: Totals): Promise<number> {
  const rules = makeRules(totals.game, totals.cells);
  for (let next = totals.nextClassic; ;) {
    const rows = await winsOf(db, player, totals)
      .select('deal')
      .distinct()
      .where('deal', '>=', next)
      .orderBy('deal')
      .limit(100)
      .execute();
    const won = new Set(rows.map(({ deal }) => deal));
    const from = next;
    while (next <= CLASSIC_DEALS && (won.has(next) || isKnownUnwinnable(next, rules))) next++;
    if (next === from) return next;
  }
}
