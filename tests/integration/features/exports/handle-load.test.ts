import { DatabaseSync } from 'node:sqlite';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { exportRecord } from '../../../../src/features/exports/handle-export.ts';
import { handleRecord, showRecord } from '../../../../src/features/record-page/handle-record.ts';
import { handleLoad } from '../../../../src/features/exports/handle-load.ts';
import readExport from '../../../../src/features/exports/read-export-worker.ts';
import { olderPath } from '../../../../src/features/record-page/record-view.ts';
import { recordForm } from '../../../../src/features/records/recording.ts';
import { readLink } from '../../../../src/formats/game-link.ts';
import { readForm } from '../../../../src/platform/form.ts';
import { scriptedWin } from '../../../support/scripted-games.ts';
import { removeFolder, scratchFolder } from '../../../support/folders.ts';
import { emptyDatabase, KINDS, settingsFor } from '../../../support/databases.ts';
import { openTab } from '../../../support/tab.ts';
import { TEST_NOW } from '../../../support/today.ts';
import { openSite } from '../../../support/visit.ts';

const LOADS_AN_HOUR = 5;
const site = await openSite({ LOAD_LIMIT: String(LOADS_AN_HOUR) });
afterAll(site.close);

const at = (minute) => new Date(Date.UTC(2026, 0, 2, 0, minute)).toISOString();
const lost = (deal, minute) => ({
  ...{ deal, game: 'freecell', cells: 4, result: 'lost', help: 'none', moves: 0, par: null },
  ...{ started: at(minute), ended: at(minute + 1), daily: null },
  link: `http://freecell.example/play?deal=${deal}`,
});
const steps = scriptedWin(1, 50);
const WON = {
  ...lost(1, 10),
  result: 'won',
  moves: steps.length,
  link: `http://freecell.example${steps.at(-1).next}`,
};

/** A refusal comes with the record's page, which gives it its status. */
async function post(device, form?) {
  const visit = device.post('/record/load', form);
  const outcome = await handleLoad(visit);
  return 'kind' in outcome ? showRecord(visit, { problem: outcome }) : outcome;
}

function load(device, games, text = JSON.stringify({ games })) {
  const form = new FormData();
  form.set('file', new Blob([text]), 'record.json');
  return post(device, form);
}
const exported = async (device, query = '') =>
  (await exportRecord(device.get(`/record/export.json${query}`), 'json')).json();
const recordOf = async (device, path = '/record') => (await handleRecord(device.get(path))).record;

describe.each(KINDS)('on %s', async (kind) => {
  const folder = scratchFolder();
  const site = await openSite({ NEW_PLAYER_LIMIT: '1', ...settingsFor(await emptyDatabase(kind, folder)) });
  afterAll(() => site.close().finally(() => removeFolder(folder)));

  test('an export comes back as it was, with its streak and time, and only once', async () => {
    const device = site.device();
    const games = [
      { ...lost(2, 0), seconds: null, abandoned: at(1), moved: at(0), placed: at(0) },
      { ...WON, ended: at(20), seconds: 83.25, abandoned: at(12), moved: at(20), placed: at(10) },
    ];
    expect(await load(device, games)).toEqual({ added: 2, known: 0 });
    expect(await exported(device)).toEqual({ games });
    expect(await load(device, games)).toEqual({ added: 0, known: 2 });
    expect((await recordOf(device)).totals).toMatchObject([
      { played: 2, won: 1, lost: 1, streak: 1, bestMs: 83_000 },
    ]);
    expect((await exported(device, '?unsent=2')).lacks).toMatchObject({ atLeast: 2 });
  });

  test('a long export in the first format loads, and its pages hold every game once', async () => {
    const device = site.device();
    const games = Array.from({ length: 260 }, (_, index) => lost(index + 1, index));
    expect(await load(device, games)).toEqual({ added: 260, known: 0 });
    const deals = [];
    for (let path = '/record'; path;) {
      const { recent, older } = await recordOf(device, path);
      deals.push(...recent.map(({ deal }) => deal));
      path = older && olderPath(older);
    }
    expect(deals).toEqual(games.map(({ deal }) => deal).reverse());
  });

  test('a bad file changes nothing, and new records are rationed', async () => {
    const device = site.device();
    const refused = await load(device, [WON, { ...lost(2, 20), result: 'won' }]);
    expect(refused).toMatchObject({ status: 422, problem: { error: { game: 2, field: 'result' } } });
    expect(device.cookies.size).toBe(0);
    await load(device, [WON]);
    device.cookies.clear();
    expect(await load(device, [WON])).toMatchObject({ status: 429, problem: { kind: 'rationed' } });
  });

  test('a game that was unfinished takes its ending from a later export', async () => {
    const device = site.device();
    expect(await load(device, [{ ...lost(1, 10), result: 'playing', ended: null }])).toEqual({
      added: 1,
      known: 0,
    });
    expect(await load(device, [WON])).toEqual({ added: 1, known: 0 });
    expect((await exported(device)).games).toMatchObject([WON]);
  });

  test.each([
    ['is joined to it', (one, other) => [other, one]],
    ['takes it in', (one, other) => [one, other]],
  ])('a record that has loaded another and then %s has each win once', async (_how, order) => {
    const [one, other] = [site.device(), site.device()];
    await openTab(one, { deal: 1 }, true).play();
    one.now += 60_000;
    await openTab(one, { deal: 2 }, true).play(3);
    other.now = one.now += 60_000;
    await load(other, (await exported(one)).games);
    await openTab(other, { deal: 2, at: 3 }, true).play();

    const [joining, kept] = order(one, other);
    await handleRecord(joining.post('/record', { code: kept.cookies.get('player') }));
    expect(await recordOf(one)).toMatchObject({
      recent: [
        { deal: 2, result: 'won' },
        { deal: 1, result: 'won' },
      ],
      totals: [{ played: 2, won: 2, streak: 2 }],
    });
  });
});

test.each([
  [{ help: undefined }, 'missing', 'help'],
  [{ started: 'yesterday' }, 'invalid', 'started'],
  [{ ended: '2999-01-01T00:00:00Z' }, 'future', 'ended'],
  [{ link: '/play?deal=1&moves=Ah' }, 'illegal', 'link'],
  [{ deal: 2 }, 'contradicts', 'deal'],
  [{ moves: 3 }, 'contradicts', 'moves'],
  [{ daily: '2026-01-02' }, 'contradicts', 'daily'],
])('%j is named as the fault', (change, code, field) => {
  const bytes = new TextEncoder().encode(JSON.stringify({ games: [{ ...WON, ...change }] }));
  expect(readExport({ bytes, now: Date.parse(TEST_NOW) }).error).toEqual({ code, game: 1, field });
});

test('a file of millions of empty games is refused, and one that fills the thread costs only its own request', async () => {
  const device = site.device();
  const empty = '{},'.repeat(10_000_000);
  expect((await load(device, [], `{"games":[${empty}{}]}`)).problem.error.code).toBe('too-many');
  expect((await load(device, [], `{"games":[[${empty}{}]]}`)).problem.error.code).toBe('too-complex');
  expect(await load(device, [WON])).toEqual({ added: 1, known: 0 });
});

test.each([
  ['\uFEFF{"games": [GAME]}\r\n', { added: 1 }],
  ['{"lacks": {"games": [{}]}, "games": [GAME], "challenges": [{}]}', { added: 1 }],
  ['{"games": [GAME', { problem: { error: { code: 'not-json' } } }],
  ['{"games": [GAME]} more', { problem: { error: { code: 'not-json' } } }],
  ['[GAME]', { problem: { error: { code: 'no-games' } } }],
])('the file %j is read as JSON.parse would', async (text, outcome) => {
  expect(await load(site.device(), [], text.replace('GAME', JSON.stringify(WON)))).toMatchObject(outcome);
});

test('only this route takes a large body, and only so often', async () => {
  const device = site.device();
  const large = { file: 'x'.repeat(20_000) };
  expect((await readForm(device.post('/record', large).request)).error.code).toBe('body-too-large');
  expect((await readForm(device.post('/he/record/load', large).request)).ok).toBe(true);
  for (let turn = 0; turn < LOADS_AN_HOUR; turn++) expect((await post(device)).status).toBe(422);
  expect((await post(device)).status).toBe(429);
});

test('an export from a locked database names the win that it lacks', { timeout: 60_000 }, async () => {
  const folder = scratchFolder();
  const file = `${folder}/records.sqlite`;
  const locked = await openSite({ DATABASE_URL: file });
  const device = locked.device();
  await load(device, [lost(2, 0)]);
  const other = new DatabaseSync(file, { timeout: 5000 });
  onTestFinished(async () => (other.close(), await locked.close(), removeFolder(folder)));
  other.exec('begin immediate');
  const won = readLink(new URL(WON.link).searchParams).value;
  await recordForm(device.post('/play'), won, { inherited: 0, undone: false });

  const reply = await exportRecord(device.get('/record/export.json'), 'json');
  expect(reply.headers.get('content-disposition')).toContain('-incomplete-1-unsaved.json');
  expect(await reply.json()).toMatchObject({
    games: [{ deal: 2 }],
    lacks: { atLeast: 1, games: [{ deal: 1, won: true }] },
  });
});
