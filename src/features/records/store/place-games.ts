// Migration 005. It gives every stored game its place in the order that streaks follow, fills in what the first
// release left out, and counts all totals again, so that no streak falls.
import { CamelCasePlugin, type Kysely, sql } from 'kysely';
import { streakEventsOf, summaryOfWins, streaksOf, type Stretch, stretchesOf } from '../streak.ts';
import { countAll, COUNTED } from '../totals.ts';
import type { Db } from './schema.ts';
import { writeTotals } from './totals.ts';

const COUNTED_AT_ONCE = 500;

const STATEMENTS = [
  'drop index games_by_time',
  'drop index games_in_turn',
  'drop index daily_games_in_turn',
  'alter table games add column placed_at bigint',
  'alter table games add column deal_won_at bigint',
  `update games set
    placed_at = coalesce(given_up_at, ended_at, started_at),
    given_up_at = coalesce(given_up_at, case when result = 'lost' then ended_at end),
    moved_at = coalesce(case when result = 'won' then ended_at end, moved_at, started_at + length(moves)),
    loaded = coalesce(loaded, 0),
    trail = coalesce(trail, '{}'),
    deal_won_at = (
      select min(win.ended_at + 0) from games as win
      where win.player = games.player and win.result = 'won' and win.game = games.game and win.cells = games.cells
        and win.deal = games.deal and (games.result <> 'won' or (win.ended_at, win.id) < (games.ended_at, games.id)))`,
  `update games set placed_at = unfinished.place from (
    select games.player, started_at, id, last + row_number() over (partition by games.player order by started_at) as place
    from games join (select player, max(ended_at) as last from games group by player) as ends on ends.player = games.player
    where result = 'playing' and started_at <= last) as unfinished
    where games.player = unfinished.player and games.started_at = unfinished.started_at and games.id = unfinished.id`,
  `update daily_wins set help = 'late' where help <> 'loaded' and (player, day) in (
    select player, day from games where result = 'won' and day is not null
    group by player, day having min(ended_at) / 86400000 > day + 1)`,
  'create index games_by_place on games (player, game, cells, placed_at)',
  `create index games_won_after_all on games (player, game, cells, ended_at) where result = 'won' and given_up_at is not null`,
  `create index games_unfinished on games (player, moved_at) where result = 'playing'`,
  'alter table totals drop column ended_at',
  ...[
    'waiting integer',
    'streak_since bigint',
    'blocked_at bigint',
    'carried_until bigint',
    'times text',
    'stretches text',
  ].map((column) => `alter table totals add column ${column}`),
];

/**
 * The first release forgot a give-up once that game was won, and counted a deal each time that it was won. Where its
 * games therefore do not add up to its streaks, the streaks stand.
 */
async function recount(db: Db, row: StoredTables['totals'] & { isFirstRelease: boolean }): Promise<void> {
  const { player, game, cells, streak, bestStreak } = row;
  const games = await db
    .selectFrom('games')
    .select(COUNTED)
    .where((where) => where.and({ player, game, cells }))
    .execute();
  const counted = countAll(games, row);
  const found = streaksOf(counted.stretches);
  const isAtOdds =
    found.streak < streak || (row.isFirstRelease && (found.streak > streak || found.bestStreak > bestStreak));
  // The first release kept no clean streaks.
  const clean = row.cleanStreak ?? Math.min(found.cleanStreak, streak);
  const bests = [
    { bestStreak, bestCleanStreak: row.bestCleanStreak ?? Math.min(found.bestCleanStreak, bestStreak) },
  ];
  if (!isAtOdds) return writeTotals(db, player, counted, bests);

  const carriedUntil = games.reduce((last, { endedAt }) => Math.max(last, endedAt ?? 0), 0);
  const later = games.flatMap((each) => streakEventsOf(each, row)).filter(({ at }) => at > carriedUntil);
  const carried: Stretch = [0, summaryOfWins(streak, carriedUntil), summaryOfWins(clean, carriedUntil)];
  await writeTotals(
    db,
    player,
    { ...counted, stretches: [carried, ...stretchesOf(later, carriedUntil + 1)], carriedUntil },
    bests,
  );
}

/** It counts with today's code. A later migration that changes the totals must take that step over. */
export async function placeGames(plain: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(plain);
  const db = plain.withPlugin(new CamelCasePlugin()) as Db;
  const all = db
    .selectFrom('totals')
    .selectAll()
    .select(sql<boolean>`marks is null or released_best is not null`.as('isFirstRelease'))
    .orderBy('player')
    .orderBy('game')
    .orderBy('cells')
    .limit(COUNTED_AT_ONCE);
  for (let rows = await all.execute(); rows.length > 0;) {
    for (const row of rows) await recount(db, row);
    const { player, game, cells } = rows.at(-1) as (typeof rows)[number];
    rows = await all
      .where((where) =>
        where(where.refTuple('player', 'game', 'cells'), '>', where.tuple(player, game, cells)),
      )
      .execute();
  }
  await sql`alter table totals drop column released_best`.execute(plain);
}
