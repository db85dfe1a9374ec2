// What 807c364 left. Runs on SQLite, and on PostgreSQL too when TEST_POSTGRES_URL is set.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { KINDS } from '../support/databases.ts';
import { attribute, recordOf } from '../support/released-pages.ts';
import { openReleased, readFixture, SECOND, withoutNewCounts } from '../support/released.ts';
import { Visitor } from '../support/visitor.ts';

describe.each(KINDS)('%s', (kind) => {
  const { cookies, records, exports, challenge, inHand, waiting } = readFixture(
    `${SECOND.release}${kind}/released.json`,
  );
  let site;
  beforeAll(async () => void (site = await openReleased(kind, SECOND)));
  afterAll(() => site?.stop());
  const device = (name) => new Visitor(site.url, { cookies: cookies[name] });
  const figures = async (visitor) => (await recordOf(visitor)).totals['freecell-4'];

  test.each(Object.keys(cookies))(
    'the record is whole on the device "%s", and no streak has fallen',
    async (name) => {
      const { games, csv, totals, daily } = await recordOf(device(name));
      const released = records[name];
      expect(games).toMatchObject(released.games);
      expect(csv.map((line) => line.replace(/,[^,]*$/, ''))).toEqual(released.csv);
      expect(totals).toMatchObject(withoutNewCounts(released.totals));
      expect(daily).toMatchObject(released.daily);
    },
  );

  test('its export loads with the same streak, and adds nothing to the record that it came from', async () => {
    const [fresh, veteran] = [new Visitor(site.url), device('veteran')];
    expect(await fresh.submit('/record/load', { file: exports.veteran })).toBe(
      '/record?loaded=6&known=0&puzzles=1',
    );
    expect(await veteran.submit('/record/load', { file: exports.veteran })).toBe(
      '/record?loaded=0&known=6&puzzles=0',
    );
    for (const each of [fresh, veteran])
      expect(await figures(each)).toMatchObject(records.veteran.totals['freecell-4']);
  });

  test('the challenge has both its wins', async () => {
    expect((await device('friend').read(challenge)).match(/<tr data-state="won"/g)).toHaveLength(2);
  });

  test.each([
    ['veteran', inHand],
    ['stranded', waiting],
  ])(
    'the unfinished game of "%s" goes on, and its win lengthens the streak',
    async (name, { link, rest }) => {
      const visitor = device(name);
      expect((await visitor.send('/play?resume')).headers.location.replace('#latest', '')).toBe(link);
      await visitor.submit(link, { type: rest });
      const page = await visitor.read('/record');
      expect(attribute(page, 'data-streak')).toBe(
        String(Number(records[name].totals['freecell-4'].streak) + 1),
      );
      expect(attribute(page, 'data-waiting')).toBe('0');
    },
  );
});
