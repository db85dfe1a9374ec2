// A record is read and sent a page at a time, so its size does not matter.
import { stringify } from 'csv-stringify/sync';
import type { Visit } from '../../platform/visit.ts';
import { dayName } from '../../survey/days.ts';
import type { Wording } from '../../ui/locales.ts';
import { PATIENCE } from './database.ts';
import { resumePath } from './game-paths.ts';
import type { RecordsVisit } from './records.ts';
import { syncedPlayer } from './player.ts';
import type { Game } from './game.ts';

const PAGE_GAMES = 500;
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
] as const;

type Row = Record<(typeof FIELDS)[number], string | number | null>;

interface Format {
  readonly type: string;
  readonly opening: string;
  readonly page: (rows: Row[], isFirst: boolean) => string;
  readonly closing: string;
}

const FORMATS = {
  json: {
    type: 'application/json',
    opening: '{"games": [',
    page: (rows, isFirst) => (isFirst ? '' : ',') + rows.map((row) => `\n${JSON.stringify(row)}`).join(','),
    closing: ']}\n',
  },
  csv: {
    type: 'text/csv',
    opening: stringify([[...FIELDS]]),
    page: (rows) => stringify(rows, { columns: [...FIELDS] }),
    closing: '',
  },
} satisfies Record<string, Format>;

const rowOf = (stored: Game, origin: string): Row => ({
  deal: stored.deal,
  game: stored.game,
  cells: stored.cells,
  result: stored.result,
  help: stored.help,
  moves: stored.moveCount,
  par: stored.result === 'playing' ? null : stored.par,
  started: new Date(stored.startedAt).toISOString(),
  ended: stored.endedAt === null ? null : new Date(stored.endedAt).toISOString(),
  daily: stored.day === null ? null : dayName(stored.day),
  link: origin + resumePath(stored),
});

export async function exportRecord(
  visit: RecordsVisit & Pick<Visit, 'origin'> & Pick<Wording, 't'>,
  extension: keyof typeof FORMATS,
): Promise<Response> {
  const player = await syncedPlayer(visit);
  const readPage = async (after?: Game): Promise<Game[] | undefined> => {
    const page =
      player && (await visit.records.about(PATIENCE.page, 'readGames', player.id, PAGE_GAMES, after));
    return page ? (page.ok ? page.value : undefined) : [];
  };
  const first = await readPage();
  if (!first) {
    const headers = { 'Content-Type': 'text/plain; charset=utf-8', 'Retry-After': '30' };
    return new Response(`${visit.t.records.outOfReach}\n`, { status: 503, headers });
  }

  const format: Format = FORMATS[extension];
  async function* text(): AsyncGenerator<Buffer> {
    yield Buffer.from(format.opening);
    for (
      let games = first;
      games?.length !== 0;
      games = games.length < PAGE_GAMES ? [] : await readPage(games.at(-1))
    ) {
      // Breaking the connection keeps half a record from passing for a whole one.
      if (!games) throw new Error('The database failed during an export');
      yield Buffer.from(
        format.page(
          games.map((game) => rowOf(game, visit.origin)),
          games === first,
        ),
      );
    }
    yield Buffer.from(format.closing);
  }
  return new Response(text() as unknown as BodyInit, {
    headers: {
      'Content-Type': `${format.type}; charset=utf-8`,
      'Content-Disposition': `attachment; filename="freecell-record.${extension}"`,
      'Cache-Control': 'no-store',
    },
  });
}
