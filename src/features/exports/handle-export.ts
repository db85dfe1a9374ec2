// A record is read and sent a page at a time, so its size does not matter.
import { stringify } from 'csv-stringify/sync';
import { readCount } from '../../formats/actions.ts';
import type { Visit } from '../../platform/visit.ts';
import { dayName } from '../../survey/days.ts';
import type { Wording } from '../../ui/locales.ts';
import { keptMistakes, puzzleProgress } from '../practice/index.ts';
import {
  type RecordedGame,
  PATIENCE,
  type RecordsVisit,
  resumePath,
  syncedPlayer,
  type Unsaved,
  unsavedGames,
} from '../records/index.ts';
import { type ChallengeRow, exportedChallenges } from './export-challenges.ts';

const PAGE_GAMES = 500;
/** Without this mark, Astro prints the address and a stack trace among the log's JSON lines. */
const ALREADY_LOGGED = { [Symbol.for('astro.streamErrorLogged')]: true };
const FIELDS = [
  'deal',
  'game',
  'cells',
  'result',
  'help',
  'moves',
  'par',
  'started',
  'ended',
  'daily',
  'link',
  'seconds',
  'abandoned',
  'moved',
  'placed',
] as const;

type Row = Record<(typeof FIELDS)[number], string | number | null>;

/** What an export that was made during an outage is known to lack. */
interface MissingGames {
  readonly atLeast: number;
  readonly games: readonly Unsaved[];
  readonly note: string;
}

interface Rest {
  readonly lacks: MissingGames | undefined;
  readonly puzzles: readonly { puzzle: string; solved: string | null }[] | undefined;
  readonly challenges: readonly ChallengeRow[] | undefined;
  readonly mistakes: readonly object[] | undefined;
}

interface Format {
  readonly type: string;
  readonly opening: string;
  readonly page: (rows: Row[], isFirst: boolean) => string;
  /** What follows the games. */
  readonly closing: (rest: Rest) => string;
}

const FORMATS = {
  json: {
    type: 'application/json',
    opening: '{"games": [',
    page: (rows, isFirst) => (isFirst ? '' : ',') + rows.map((row) => `\n${JSON.stringify(row)}`).join(','),
    closing: (rest) => {
      const fields = Object.entries(rest).filter(([, value]) => value !== undefined);
      return `]${fields.map(([name, value]) => `,\n"${name}": ${JSON.stringify(value)}`).join('')}}\n`;
    },
  },
  csv: {
    type: 'text/csv',
    opening: stringify([[...FIELDS]]),
    page: (rows) => stringify(rows, { columns: [...FIELDS] }),
    closing: () => '',
  },
} satisfies Record<string, Format>;

const timeOf = (time: number | null): string | null => (time === null ? null : new Date(time).toISOString());

const rowOf = (stored: RecordedGame, origin: string): Row => ({
  deal: stored.deal,
  game: stored.game,
  cells: stored.cells,
  result: stored.result,
  help: stored.help,
  moves: stored.moveCount,
  par: stored.result === 'playing' ? null : stored.par,
  started: timeOf(stored.startedAt),
  ended: timeOf(stored.endedAt),
  daily: stored.day === null ? null : dayName(stored.day),
  link: origin + resumePath(stored),
  seconds: stored.playedMs === null ? null : stored.playedMs / 1000,
  abandoned: timeOf(stored.givenUpAt),
  moved: timeOf(stored.movedAt),
  placed: timeOf(stored.placedAt),
});

export async function exportRecord(
  visit: RecordsVisit & Pick<Visit, 'origin' | 'url'> & Pick<Wording, 't'>,
  extension: keyof typeof FORMATS,
): Promise<Response> {
  const { solved, isPartial } = await puzzleProgress(visit, PATIENCE.page);
  const player = await syncedPlayer(visit);
  const readPage = async (after?: RecordedGame): Promise<RecordedGame[] | undefined> => {
    const page =
      player && (await visit.records.askAbout(PATIENCE.page, 'readGames', player.id, PAGE_GAMES, after));
    return page ? (page.ok ? page.value : undefined) : [];
  };
  const challenges =
    player && !isPartial && extension === 'json'
      ? await exportedChallenges(visit.records, player.id, visit.origin)
      : [];
  const kept = isPartial || extension === 'csv' ? [] : await keptMistakes(visit);
  const mistakes = kept?.toReversed().map((each) => ({
    link: visit.origin + resumePath(each),
    kind: each.kind,
    found: timeOf(each.foundAt),
    solved: each.solved,
    due: timeOf(each.dueAt),
  }));
  const first = isPartial || !challenges || !mistakes ? undefined : await readPage();
  if (!first) {
    const headers = { 'Content-Type': 'text/plain; charset=utf-8', 'Retry-After': '30' };
    return new Response(`${visit.t.records.outOfReach}\n`, { status: 503, headers });
  }

  const unsaved = unsavedGames(visit, player);
  // The page's script says how many wait in the browser. They may be the very ones that wait here.
  const unsent = readCount(visit.url.searchParams, 'unsent');
  const atLeast = Math.max(unsaved.length, unsent);
  const isWhole = atLeast === 0 && (!player || visit.records.database.isHealthy);
  const lack = isWhole ? undefined : { atLeast, games: unsaved, note: visit.t.exported.lacks };
  // A CSV file has no room for a remark, so the name carries it.
  const name = `freecell-record${isWhole ? '' : '-incomplete'}${atLeast > 0 ? `-${atLeast}-unsaved` : ''}`;

  const puzzles = solved.map(({ puzzle, solvedAt }) => ({ puzzle, solved: timeOf(solvedAt) }));
  const format: Format = FORMATS[extension];
  async function* text(): AsyncGenerator<Buffer> {
    yield Buffer.from(format.opening);
    for (
      let games = first;
      games?.length !== 0;
      games = games.length < PAGE_GAMES ? [] : await readPage(games.at(-1))
    ) {
      // Breaking the connection keeps half a record from passing for a whole one.
      if (!games) throw Object.assign(new Error('The database failed during an export'), ALREADY_LOGGED);
      yield Buffer.from(
        format.page(
          games.map((game) => rowOf(game, visit.origin)),
          games === first,
        ),
      );
    }
    yield Buffer.from(
      format.closing({
        lacks: lack,
        puzzles: puzzles.length > 0 ? puzzles : undefined,
        challenges: challenges?.length ? challenges : undefined,
        mistakes: mistakes?.length ? mistakes : undefined,
      }),
    );
  }
  return new Response(text() as unknown as BodyInit, {
    headers: {
      'Content-Type': `${format.type}; charset=utf-8`,
      'Content-Disposition': `attachment; filename="${name}.${extension}"`,
      'Cache-Control': 'no-store',
    },
  });
}
