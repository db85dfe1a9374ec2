// What a lifetime of games costs its player, against a record of 30. One game in twenty is unfinished.
// It runs on PostgreSQL too when TEST_POSTGRES_URL is set.
import { sql } from 'kysely';
import { newPlayerCode, playerId } from '../../src/features/records/player-code.ts';
import { openStore } from '../../src/features/records/store/open.ts';
import { addPlayer } from '../../src/features/records/store/players.ts';
import { recountAll } from '../../src/features/records/store/totals.ts';
import { dropDatabase, emptyDatabase, KINDS, settingsFor } from '../support/databases.ts';
import { removeFolder, scratchFolder } from '../support/folders.ts';
import { scriptedWin } from '../support/scripted-games.ts';
import { startSite, untilRecording } from '../support/site.ts';
import { Visitor } from '../support/visitor.ts';
import { agent, report } from './server/players.ts';
import { heading, row } from './table.ts';

const SIZES = [30, 100_000];
const [ROUNDS, WARMING_ROUNDS] = [25, 5];
const MOST_TIMES = 3;
/** The deals below it are left to be played. */
const FIRST_STORED = 1000;

const folder = scratchFolder();

async function playerWith(kind: string, games: number) {
  const [location, code] = [await emptyDatabase(kind, folder), newPlayerCode()];
  const db = await openStore(location);
  await addPlayer(db, playerId(code), Date.now(), null);
  const start = '1700000000000 + cast(n as bigint) * 600000';
  await sql
    .raw(
      `with recursive numbers(n) as (select 0 union all select n + 1 from numbers where n + 1 < ${games})
       insert into games (player, id, game, cells, deal, help, move_count, par, moves, loaded, trail, played_ms,
         started_at, placed_at, moved_at, result, ended_at)
       select '${playerId(code)}', 'stored' || n, 'freecell', 4, ${FIRST_STORED} + n, 'none', 100, 35,
         '${'Ha'.repeat(100)}', 0, '{}', 60000 + 1000 * (n % 1200), ${start}, ${start}, ${start} + 1,
         case when n % 20 = 10 then 'playing' else 'won' end, case when n % 20 <> 10 then ${start} + 1 end
       from numbers`,
    )
    .execute(db);
  await recountAll(db, playerId(code));
  if (kind === 'postgres') await sql`analyze`.execute(db);
  await db.destroy();
  const site = await startSite(settingsFor(location));
  await untilRecording(site);
  const visitor = new Visitor(site.url, { agent, cookies: { player: code } });
  return { games, location, site, visitor, times: new Map<string, number[]>() };
}

async function playRound({ games, visitor, times }: Awaited<ReturnType<typeof playerWith>>, round: number) {
  async function time(name: string, work: () => Promise<unknown>) {
    const start = performance.now();
    await work();
    if (round > WARMING_ROUNDS) times.set(name, [...(times.get(name) ?? []), performance.now() - start]);
  }
  const links = scriptedWin(round).map(({ next }) => next.split('?')[1]!);
  async function tell(steps: number) {
    const { status } = await visitor.send(
      '/fragments/board',
      report(`sitting${round}`, links[steps - 1]!, steps),
    );
    if (status !== 200) throw new Error(`Step ${steps} of deal ${round} got ${status}`);
  }
  await time('A first move', () => tell(1));
  await time('A later move', () => tell(2));
  await time('A win', () => tell(links.length));

  // The long record gives up the game on which all its wins wait. The short one has too few, and gives up a new one.
  const fresh = 500 + round;
  await visitor.submit(`/play?deal=${fresh}`, { type: '1a' });
  const deal = games > 20 * (ROUNDS + WARMING_ROUNDS) ? FIRST_STORED + 20 * round - 10 : fresh;
  await time('Giving up', () => visitor.submit(`/play?deal=${deal}`, { do: 'give-up' }));
  await time('`/record`', () => visitor.read('/record'));
}

const median = (times: number[]) => times.toSorted((one, other) => one - other)[times.length >> 1]!;

for (const kind of KINDS) {
  const players = [];
  try {
    for (const games of SIZES) players.push(await playerWith(kind, games));
    // In turns, so that a slow spell of the machine falls on both alike.
    for (let round = 1; round <= WARMING_ROUNDS + ROUNDS; round++)
      for (const player of players) await playRound(player, round);
    heading(`Median ms on ${kind}`, ...SIZES.map((games) => `${games} games`), 'Times');
    for (const name of players[0]!.times.keys()) {
      const [short, long] = players.map(({ times }) => median(times.get(name)!)) as [number, number];
      row(name, short.toFixed(1), long.toFixed(1), (long / short).toFixed(1));
      if (long > MOST_TIMES * short) process.exitCode = 1;
    }
    console.log();
  } finally {
    for (const { site, location } of players) await site.stop().then(() => dropDatabase(location));
  }
}
agent.destroy();
removeFolder(folder);
