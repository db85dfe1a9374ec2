import { afterAll, afterEach, describe, expect, test, vi } from 'vitest';
import { surveyCsv } from '../../../../src/features/articles/survey/csv.ts';
import { finderPath, PAGE_SIZE, SORTS } from '../../../../src/features/deals/finder/filters.ts';
import { formView, resultsView } from '../../../../src/features/deals/finder/finder-view.ts';
import { handleFind } from '../../../../src/features/deals/finder/handle-find.ts';
import { newPlayerCode } from '../../../../src/features/records/player-code.ts';
import { DEAL_MARKS, noCounts } from '../../../../src/features/records/totals.ts';
import { PLAYER_COOKIE } from '../../../../src/platform/visit.ts';
import { MESSAGES } from '../../../support/messages.ts';
import { surveyedDeals } from '../../../../src/survey/results.ts';
import { openSite } from '../../../support/visit.ts';

const site = await openSite();
afterAll(site.close);
afterEach(() => vi.restoreAllMocks());

const find = (query, device = site.device()) => handleFind(device.get(`/deals/find?${query}`));
const numbers = ({ found }) => found.deals.map(({ deal }) => deal);
const countOf = async (query) => (await find(query)).found.count;

describe('the counts are those of the CSV', () => {
  const rows = surveyCsv(surveyedDeals())
    .trimEnd()
    .split('\n')
    .slice(1)
    .map((line) => line.split(',').map((field) => Number.parseInt(field)))
    .map(([deal, fewest, , par]) => ({ deal, fewest, par }));

  test('for each number of cells, and up to it', async () => {
    for (let cells = 0; cells <= 8; cells++) {
      expect(await countOf(`fewest=${cells}`)).toBe(rows.filter(({ fewest }) => fewest === cells).length);
      expect(await countOf(`fewest=0-${cells}`)).toBe(rows.filter(({ fewest }) => fewest <= cells).length);
    }
    expect([await countOf(''), await countOf('fewest=0'), await countOf('fewest=4')]).toEqual([
      32000, 69, 198,
    ]);
  });

  test('for each par', async () => {
    for (let moves = 0; moves <= 60; moves++)
      expect(await countOf(`par-from=${moves}&par-to=${moves}`)).toBe(
        rows.filter(({ par }) => par === moves).length,
      );
  });

  test('for proved pars, and for those that are only the best known', async () => {
    const proved = surveyCsv(surveyedDeals())
      .match(/^\d+(?=,.*,true$)/gm)
      .map(Number);
    expect([await countOf('proof=proved'), await countOf('proof=unproved')]).toEqual([
      proved.length,
      31_999 - proved.length,
    ]);
    const { filters, found } = await find('proof=proved');
    expect(resultsView(filters, found).rows).toMatchObject(
      proved.slice(0, PAGE_SIZE).map((deal) => ({ deal, isParProved: true })),
    );
  });

  test.each(SORTS)('and the pages hold each deal once, in the order %s', async (sort) => {
    const [figure, sign] = [sort.replace('-', ''), sort.startsWith('-') ? -1 : 1];
    const wanted = rows
      .filter(({ deal, fewest, par }) => deal >= 100 && deal <= 400 && fewest >= 2 && par >= 30)
      .sort((one, other) => sign * (one[figure] - other[figure]));
    expect(wanted.length).toBeGreaterThan(2 * PAGE_SIZE);
    const listed = [];
    for (let page = 1; page <= Math.ceil(wanted.length / PAGE_SIZE); page++)
      listed.push(...numbers(await find(`from=100&to=400&fewest=2-8&par-from=30&sort=${sort}&page=${page}`)));
    expect(listed).toEqual(wanted.map(({ deal }) => deal));
  });
});

test.each(['par', '-par'])('a deal with no par is last in the order %s', async (sort) => {
  expect(numbers(await find(`sort=${sort}&page=99999`)).at(-1)).toBe(11982);
});

test.each([
  [{ from: ' #11,982 ', to: '12 000' }, 'from=11982&to=12000'],
  [{ from: '\u200f１.０００' }, 'from=1000'],
  [{ from: '500', to: '100' }, 'from=100&to=500'],
  [{ from: '100 – 200', to: '' }, 'from=100&to=200'],
  [{ 'par-to': '30..35' }, 'par-from=30&par-to=35'],
  [{ fewest: '3+', game: ' Bakers', state: 'WON' }, 'game=bakers&fewest=3-8&state=won'],
  [{ game: '', fewest: ' ', sort: '−par', page: '0', other: 'x' }, 'sort=-par'],
])('%j is understood', async (fields, query) => {
  const { status, filters } = await find(new URLSearchParams(fields));
  expect([status, finderPath(filters)]).toEqual([200, `/deals/find?${query}`]);
});

test.each([
  ['game', 'spider', 'is not a choice'],
  ['fewest', '9', 'from 0 to 8'],
  ['par-from', '3.5', 'is not a par'],
  ['par-to', '-1', 'is not a par'],
  ['from', '40000', 'ends at deal 32,000'],
  ['to', '1'.repeat(5000), 'is not a deal'],
  ['state', 'constructor', 'is not a choice'],
  ['sort', 'best', 'is not a choice'],
])('a bad %s gets a message of its own, and no deal is drawn', async (name, text, message) => {
  const reply = await find(new URLSearchParams({ [name]: text, random: '1' }));
  expect(reply).toMatchObject({ status: 400, found: undefined });
  const faulty = formView(MESSAGES.en, reply).filter(({ error }) => error);
  expect(faulty).toMatchObject([{ name, error: expect.stringContaining(message) }]);
  if (!faulty[0].options) expect(faulty[0].value).toBe(text);
});

test('the form and the page links keep every filter', async () => {
  const reply = await find('game=bakers&fewest=2-3&sort=par&page=4');
  const fewest = formView(MESSAGES.en, reply).find(({ name }) => name === 'fewest');
  expect(fewest.options).toContainEqual([fewest.value, '2 to 3']);
  const { next, pages, rows } = resultsView(reply.filters, reply.found);
  expect(next).toBe('/deals/find?game=bakers&fewest=2-3&sort=par&page=5#found');
  expect(pages.map(({ page }) => page)).toEqual([1, 3, 4, 5, reply.found.pages]);
  expect(rows[0].playPath).toContain('game=bakers');
});

test('a deal at random is one of those found, and winnable if any is', async () => {
  const drawn = new Set();
  for (let draw = 0; draw < 60; draw++) drawn.add((await find('from=11981&to=11983&random')).path);
  expect(drawn).toEqual(new Set(['/play?deal=11981', '/play?deal=11983']));
  expect((await find('fewest=5&random')).path).toBe('/play?deal=11982');
  expect((await find('par-to=1&random')).found.count).toBe(0);
});

describe('a player', () => {
  const device = site.device();
  device.cookies.set(PLAYER_COOKIE, newPlayerCode());
  const { records } = device.get('/');

  test('finds the deals won, lost and not played', async () => {
    const totals = noCounts({ game: 'freecell', cells: 4 });
    totals.marks.set([DEAL_MARKS.won, DEAL_MARKS.lost], 2);
    vi.spyOn(records, 'askAbout').mockResolvedValue({ ok: true, value: [totals] });
    expect(numbers(await find('state=won', device))).toEqual([2]);
    expect(numbers(await find('state=lost', device))).toEqual([3]);
    expect(numbers(await find('state=new&to=4', device))).toEqual([1, 4]);
  });

  test('is told when the database is down, and is dealt nothing by a result that is not known', async () => {
    vi.spyOn(records.database, 'isHealthy', 'get').mockReturnValue(false);
    expect(await find('fewest=0&state=won&random', device)).toMatchObject({
      isRecordDown: true,
      found: { count: 69 },
    });
    expect(await find('state=won')).toMatchObject({ isRecordDown: false, found: { count: 0 } });
  });
});
