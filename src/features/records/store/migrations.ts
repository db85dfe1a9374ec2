// Released migrations never change: add another. Each must run on both SQLite and PostgreSQL.
import { type ColumnDataType, type ColumnDefinitionBuilder, type Kysely, sql } from 'kysely';
import type { Migration } from 'kysely/migration';
import { placeGames } from './place-games.ts';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

async function createRecords({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('settings')
    .addColumn('name', 'text', (column) => column.primaryKey())
    .addColumn('value', 'text', required)
    .execute();
  await schema
    .createTable('players')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('seen_at', 'bigint', required)
    .execute();

  await schema
    .createTable('games')
    .addColumn('player', 'text', required)
    .addColumn('started_at', 'bigint', required)
    .addColumn('id', 'text', required)
    .addColumn('game', 'text', required)
    .addColumn('cells', 'integer', required)
    .addColumn('deal', 'bigint', required)
    .addColumn('result', 'text', required)
    .addColumn('help', 'text', required)
    .addColumn('move_count', 'integer', required)
    .addColumn('par', 'integer')
    .addColumn('day', 'integer')
    .addColumn('ended_at', 'bigint')
    .addColumn('moves', 'text', required)
    .addPrimaryKeyConstraint('games_key', ['player', 'started_at', 'id'])
    .execute();
  await schema
    .createIndex('games_by_result')
    .on('games')
    .columns(['player', 'result', 'game', 'cells', 'deal'])
    .execute();

  await schema
    .createTable('totals')
    .addColumn('player', 'text', required)
    .addColumn('game', 'text', required)
    .addColumn('cells', 'integer', required)
    .addColumn('played', 'integer', required)
    .addColumn('lost', 'integer', required)
    .addColumn('won', 'integer', required)
    .addColumn('won_with_undo', 'integer', required)
    .addColumn('won_with_coach', 'integer', required)
    .addColumn('streak', 'integer', required)
    .addColumn('best_streak', 'integer', required)
    .addColumn('won_with_par', 'integer', required)
    .addColumn('over_par', 'bigint', required)
    .addColumn('classics_won', 'integer', required)
    .addColumn('next_classic', 'integer', required)
    .addPrimaryKeyConstraint('totals_key', ['player', 'game', 'cells'])
    .execute();

  await schema
    .createTable('daily_wins')
    .addColumn('player', 'text', required)
    .addColumn('day', 'integer', required)
    .addColumn('move_count', 'integer', required)
    .addColumn('help', 'text', required)
    .addPrimaryKeyConstraint('daily_wins_key', ['player', 'day'])
    .execute();
  await schema
    .createIndex('daily_wins_by_day')
    .on('daily_wins')
    .columns(['day', 'move_count', 'help'])
    .execute();
}

async function followGames({ schema }: Kysely<unknown>): Promise<void> {
  const added: Record<string, Record<string, ColumnDataType>> = {
    games: {
      moved_at: 'bigint',
      given_up_at: 'bigint',
      played_ms: 'bigint',
      loaded: 'integer',
      trail: 'text',
    },
    players: { since: 'bigint', coached: 'text' },
    totals: {
      ...{ clean_streak: 'integer', best_clean_streak: 'integer', released_best: 'integer' },
      ...{ best_ms: 'bigint', median_ms: 'bigint', ended_at: 'bigint', marks: 'text' },
    },
  };
  for (const [table, columns] of Object.entries(added))
    for (const [name, type] of Object.entries(columns))
      await schema.alterTable(table).addColumn(name, type).execute();

  await schema
    .createIndex('games_by_time')
    .on('games')
    .columns(['player', 'result', 'game', 'cells', 'played_ms'])
    .where('played_ms', 'is not', null)
    .execute();
  for (const [name, day] of Object.entries({ games_in_turn: 'null', daily_games_in_turn: 'not null' }))
    await schema
      .createIndex(name)
      .on('games')
      .columns(['player', 'game', 'cells', 'started_at'])
      .where(
        sql<boolean>`day is ${sql.raw(day)} and trail is not null and (loaded is null or result = 'playing')`,
      )
      .execute();
  await schema
    .createTable('former_players')
    .addColumn('key', 'text', (column) => column.primaryKey())
    .addColumn('successor', 'text')
    .addColumn('ended_at', 'bigint', required)
    .execute();
  await schema.createIndex('former_players_by_successor').on('former_players').column('successor').execute();
}

async function createPuzzles({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('puzzles')
    .addColumn('player', 'text', required)
    .addColumn('puzzle', 'text', required)
    .addColumn('solved_at', 'bigint', required)
    .addPrimaryKeyConstraint('puzzles_key', ['player', 'puzzle'])
    .execute();
}

async function createChallenges({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('challenges')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('deal', 'bigint', required)
    .addColumn('game', 'text', required)
    .addColumn('cells', 'integer', required)
    .execute();
  await schema
    .createTable('entries')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('challenge', 'text', required)
    .addColumn('player', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('joined_at', 'bigint', required)
    .addColumn('is_maker', 'integer', required)
    .addColumn('knew_deal', 'integer', required)
    .addColumn('state', 'text', required)
    .addColumn('tries', 'integer', required)
    .addColumn('help', 'text', required)
    .addColumn('move_count', 'integer')
    .addColumn('played_ms', 'bigint')
    .addColumn('moves', 'text')
    .addUniqueConstraint('entries_once', ['challenge', 'player'])
    .execute();
  await schema.createIndex('entries_by_player').on('entries').columns(['player', 'joined_at']).execute();
}

async function createMistakes({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('mistakes')
    .addColumn('player', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('deal', 'bigint', required)
    .addColumn('game', 'text', required)
    .addColumn('cells', 'integer', required)
    .addColumn('moves', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('found_at', 'bigint', required)
    .addColumn('solved', 'integer', required)
    .addColumn('due_at', 'bigint')
    .addPrimaryKeyConstraint('mistakes_key', ['player', 'name'])
    .execute();
}

async function addRematchesAndPerfectGames({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('entries').addColumn('rematch_deal', 'bigint').execute();
  await schema
    .createIndex('games_at_par')
    .on('games')
    .columns(['player', 'game', 'cells', 'deal', 'move_count'])
    .where(sql<boolean>`result = 'won' and help <> 'coach' and move_count <= par`)
    .execute();
}

export const MIGRATIONS: Record<string, Migration> = {
  '001-records': { up: createRecords },
  '002-games-in-hand': { up: followGames },
  '003-puzzles': { up: createPuzzles },
  '004-challenges': { up: createChallenges },
  '005-places': { up: placeGames },
  '006-mistakes': { up: createMistakes },
  '007-rematches-and-perfect-games': { up: addRematchesAndPerfectGames },
};
