// Three devices act at random through the real handlers. What they really played is kept here, in order of time, and
// the record must say the same however the news reached it.
import * as fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { fail } from '../../../../src/engine/result.ts';
import { handleRecord } from '../../../../src/features/records/handle-record.ts';
import { emptyTotals, totalsOf } from '../../../../src/features/records/totals.ts';
import { removeFolder, scratchFolder } from '../../../support/folders.ts';
import { emptyDatabase, KINDS, settingsFor } from '../../../support/databases.ts';
import { deliver, openTab, resumePoint, showRecord } from '../../../support/tab.ts';
import { openSite } from '../../../support/visit.ts';

const folder = scratchFolder();
afterAll(() => removeFolder(folder));

/** An act is listed as often as it is likely. */
const ACTS = (
  'begin begin begin play play win win win undo resume resume resume restart ' +
  'offline online stray stray outage mend join join delete'
).split(' ');

const anyAct = fc.tuple(fc.constantFrom(...ACTS), fc.nat(2), fc.nat(11));
const anyStory = fc.tuple(
  fc.tuple(fc.constant(true), fc.boolean(), fc.constant(false)),
  fc.array(fc.noBias(anyAct), { maxLength: 50, size: 'max' }),
);

const factsOf = ({ deal, result, startedAt, endedAt, givenUpAt }) => ({
  ...{ deal, result, startedAt, endedAt, givenUpAt },
});

class World {
  deals = 0;
  outage = [];

  constructor(site, scripted) {
    this.seats = scripted.map((isScripted) => ({
      ...{ device: site.device(), isScripted, isOnline: true, games: [], outbox: new Map(), reports: [] },
    }));
    this.now = this.seats[0].device.now;
    this.database = this.seats[0].device.get('/').records.database;
  }

  tick() {
    this.now += 60_000;
    for (const { device } of this.seats) device.now = this.now;
  }

  async flush(seat, isReversed = false) {
    const waiting = [...seat.outbox.values()];
    for (const sitting of isReversed ? waiting.reverse() : waiting)
      if ((await deliver(seat.device, sitting)).status === 200) seat.outbox.delete(sitting.id);
  }

  open(seat, game, at) {
    seat.game = game;
    seat.tab = openTab(seat.device, { deal: game.deal, at }, seat.isScripted, async (sitting) => {
      seat.outbox.set(sitting.id, sitting);
      seat.reports.push(sitting);
      if (seat.isOnline) await this.flush(seat);
    });
  }

  async move({ tab, game }, count, undoes = false) {
    if (!tab || tab.isWon) return;
    game.isForked ||= tab.at !== game.at;
    await tab.play(count, undoes);
    if (game.result === 'won') return;
    game.at = tab.at;
    if (undoes) game.help = 'undo';
    if (tab.isWon) Object.assign(game, { result: 'won', endedAt: this.now });
  }

  async begin(seat, pick) {
    const { now } = this;
    for (const game of seat.games.filter(({ result }) => result === 'playing'))
      Object.assign(game, { result: 'lost', endedAt: now, givenUpAt: now });
    const game = { deal: ++this.deals, result: 'playing', help: 'none', at: 0 };
    seat.games.push(Object.assign(game, { startedAt: now, endedAt: null, givenUpAt: null }));
    this.open(seat, game, 0);
    await this.move(seat, 2 + (pick % 3));
  }

  play = (seat, pick) => this.move(seat, 1 + (pick % 3));
  win = (seat) => this.move(seat, Infinity);
  undo = (seat) => this.move(seat, 1, true);
  offline = (seat) => void (seat.isOnline = false);

  async online(seat, pick) {
    seat.isOnline = true;
    await this.flush(seat, pick % 2 === 1);
  }

  /** Any report that the device ever made arrives now: early, late or again. */
  async stray({ device, reports }, pick) {
    if (reports.length > 0) await deliver(device, reports.at(-1 - (pick % reports.length)));
  }

  async resume(seat, pick) {
    if (this.outage.length > 0) return;
    await this.online(seat, pick);
    const { deal, at } = await resumePoint(seat.device);
    if (at === 0) return;
    const game = seat.games.find((each) => each.deal === deal);
    this.open(seat, game, at);
    await this.move(seat, pick % 2 ? Infinity : 2);
  }

  async restart(seat) {
    const game = seat.games.find(({ result }) => result === 'playing');
    if (!game) return;
    this.open(seat, game, 0);
    await this.move(seat, 2);
  }

  breakDatabase() {
    this.mend();
    this.outage = [
      vi.spyOn(this.database, 'ask').mockResolvedValue(fail('unavailable')),
      vi.spyOn(this.database, 'isWell', 'get').mockReturnValue(false),
    ];
  }

  mend() {
    for (const spy of this.outage.splice(0)) spy.mockRestore();
  }

  /** Two records' games never gave each other up, so all is handed in before, and the next game begins in the open. */
  async join(seat, pick) {
    const other = this.seats[pick % 3];
    if (other.games === seat.games || other.games.length === 0) return;
    await this.check();
    const { code } = await showRecord(other.device);
    expect(await handleRecord(seat.device.post('/record', { code }))).toEqual({ done: 'joined' });
    const left = seat.games;
    other.games.push(...left);
    for (const each of this.seats) if (each.games === left) each.games = other.games;
    seat.reports = seat.reports.filter(({ began }) => left.some(({ startedAt }) => startedAt === began));
    if (!left.includes(seat.game)) seat.tab = undefined;
    await this.check();
    if (pick % 2) await this.win(seat);
    this.tick();
    await this.begin(seat, pick);
  }

  /** The other devices keep their tabs, outboxes and cookies. */
  async delete(seat) {
    this.mend();
    await this.online(seat, 0);
    expect(await handleRecord(seat.device.post('/record', { do: 'delete' }))).toEqual({ done: 'deleted' });
    const { games } = seat;
    for (const each of this.seats) if (each.games === games) each.games = [];
    Object.assign(seat, { tab: undefined, reports: [] });
  }

  async check() {
    this.mend();
    for (const seat of this.seats) {
      await this.online(seat, 0);
      await showRecord(seat.device);
      expect(seat.outbox.size).toBe(0);
    }
    for (const { device, games } of this.seats) {
      const { recent, totals } = (await showRecord(device)).record;
      const played = games.toSorted((one, other) => other.startedAt - one.startedAt);
      expect(recent.map(factsOf)).toEqual(played.map(factsOf));
      // Whether two pages that played from one position amount to an undo depends on which was heard first.
      const counted = played.map((game, index) => {
        const { help, par, moveCount } = recent[index];
        return { ...game, par, moveCount, help: game.isForked && help === 'undo' ? help : game.help };
      });
      if (counted.length === 0) expect(totals).toEqual([]);
      else {
        const { marks, ...expected } = totalsOf(counted, emptyTotals({ game: 'freecell', cells: 4 }));
        expect(totals).toMatchObject([expected]);
        expect(Buffer.compare(totals[0].marks, marks)).toBe(0);
      }
    }
  }
}

describe.each(KINDS)('%s', (kind) => {
  let site;
  beforeAll(async () => void (site = await openSite(settingsFor(await emptyDatabase(kind, folder)))));
  afterAll(() => site.close());

  test('the record is the games that were really played', { timeout: 120_000 }, async () => {
    const property = fc.asyncProperty(anyStory, async ([scripted, acts]) => {
      const world = new World(site, scripted);
      try {
        for (const [act, seat, pick] of acts) {
          world.tick();
          await world[act === 'outage' ? 'breakDatabase' : act](world.seats[seat], pick);
        }
        await world.check();
      } finally {
        world.mend();
      }
    });
    await fc.assert(property, {
      seed: 617,
      numRuns: Number(process.env.MODEL_RUNS ?? 25),
      endOnFailure: true,
    });
  });
});
