// Runs on SQLite, and on PostgreSQL too when TEST_POSTGRES_URL names a server on which it may make databases.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { FREECELL } from '../../src/engine/rules.ts';
import { surveyedPar } from '../../src/survey/results.ts';
import { KINDS } from '../support/databases.ts';
import { Visitor } from '../support/visitor.ts';
import { attribute, continueLink, hintOf, recordOf, settingsOf } from '../support/released-pages.ts';
import { OPENED_AT, openReleased, readFixture, withoutNewCounts } from '../support/released.ts';

/** New fields may follow the released ones. */
const firstFields = (rows, count) => rows.map((row) => row.slice(0, count));
const jsonRows = (games) => games.map((game) => Object.entries(game));
const csvRows = (lines) => lines.map((line) => line.split(','));
const RELEASED_FIELDS = 11;

describe.each(KINDS)('%s', (kind) => {
  const { cookies, records, settings, inHand, branch, coached } = readFixture(`${kind}/released.json`);
  // This win waits in a cookie, which holds no par, so it gets the par of the day on which it is recorded.
  const [waiting] = records.unlucky.games;
  const par = surveyedPar(waiting.deal, FREECELL);
  records.unlucky.csv[1] = records.unlucky.csv[1].replace(
    `,${waiting.moves},${waiting.par},`,
    `,${waiting.moves},${par},`,
  );
  waiting.par = par;
  records.unlucky.totals['freecell-4'].par = `+${waiting.moves - par}`;
  let site;
  const device = (name) => new Visitor(site.url, { cookies: cookies[name] });
  /** It knows only the code, so all that it sees comes from the database. */
  const elsewhere = (name) => new Visitor(site.url, { cookies: { player: cookies[name].player } });

  function onFreshCopy() {
    beforeAll(async () => void (site = await openReleased(kind)));
    afterAll(() => site?.stop());
  }

  /** The game in hand has become a win, and no other game has changed. */
  async function expectWin(name, link, { deal, moves }, help) {
    const expected = records[name].games.map((game) =>
      game.deal === deal
        ? {
            ...game,
            result: 'won',
            help,
            moves,
            par: expect.any(Number),
            ended: expect.stringContaining(OPENED_AT.slice(0, 13)),
            link: `http://freecell.example${link}`,
          }
        : game,
    );
    expect(await elsewhere(name).games()).toMatchObject(expected);
  }

  // In order: the phone learns of the desk's latest moves once the desk has called, and the last test adds a win.
  describe('read first', () => {
    onFreshCopy();

    test.each(Object.keys(cookies))('the record is whole on the device "%s"', async (name) => {
      const { games, csv, totals, daily } = await recordOf(device(name));
      const released = records[name];
      expect(firstFields(jsonRows(games), RELEASED_FIELDS)).toEqual(jsonRows(released.games));
      expect(firstFields(csvRows(csv), RELEASED_FIELDS)).toEqual(csvRows(released.csv));
      expect(totals).toMatchObject(withoutNewCounts(released.totals));
      expect(daily).toMatchObject(released.daily);
    });

    test('a tab left open on moves that were undone can still win the game', async () => {
      const link = await device('desk').postMoves(branch.link, branch.rest.split(' '));
      await expectWin('desk', link, inHand, 'undo');
    });
  });

  // Nothing has read the records here, so the database starts out knowing less than the cookies.
  describe('played first', () => {
    onFreshCopy();

    test('the game in hand continues from the home page, and is recorded as a win', async () => {
      const desk = device('desk');
      const resumed = continueLink(await desk.read('/'));
      expect(resumed).toBe(inHand.link);
      const link = await desk.postMoves(resumed, inHand.rest.split(' '));
      expect(attribute(await desk.read(link), 'data-state')).toBe('won');
      await expectWin('desk', link, inHand, 'undo');
      expect(await device('phone').games()).toEqual(await desk.games());
    });

    test('a game that only the coached cookie marks is won with the coach', async () => {
      const link = await device('rival').postMoves(coached.link, coached.rest.split(' '));
      await expectWin('rival', link, coached, 'coach');
    });

    test('a win that waited for the database arrives with the next visit to a board', async () => {
      expect(await elsewhere('unlucky').games()).toMatchObject([{ result: 'playing' }]);
      await device('unlucky').read('/play?deal=1');
      const games = await elsewhere('unlucky').games();
      expect(games).toMatchObject([{ result: 'won' }]);
      expect(games).toMatchObject(records.unlucky.games);
    });

    test('the hint cookie goes on to the second step of its hint', async () => {
      const asker = new Visitor(site.url, { cookies: { hint: cookies.rival.hint } });
      const answer = await asker.read(coached.link, { do: 'hint' });
      expect(hintOf(answer)).toEqual({ move: coached.hint, showsDestination: true });
    });

    test('the settings cookie keeps every choice', async () => {
      const page = await new Visitor(site.url, { cookies: { settings: cookies.rival.settings } }).read(
        '/settings',
      );
      expect(settingsOf(page)).toMatchObject(settings);
    });
  });
});
