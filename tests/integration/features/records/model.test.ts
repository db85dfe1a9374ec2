// Three devices with two tabs each act at random through the real handlers. What they really played is kept here, in
// order of time, and the record must say the same however the news reached it.
import * as fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { fail } from '../../../../src/engine/result.ts';
import { without } from '../../../../src/engine/without.ts';
import { exportRecord } from '../../../../src/features/exports/handle-export.ts';
import { handleLoad } from '../../../../src/features/exports/handle-load.ts';
import { handleRecord } from '../../../../src/features/record-page/handle-record.ts';
import { emptyDatabase, KINDS, settingsFor } from '../../../support/databases.ts';
import { scratchFolder } from '../../../support/folders.ts';
import { streaksByRule } from '../../../support/streak.ts';
import { deliver, openTab, resumePoint, showRecord } from '../../../support/tab.ts';
import { openSite } from '../../../support/visit.ts';

const folder = scratchFolder(afterAll);

/** An act is listed as often as it is likely. */
const ACTS = (
  'begin begin begin begin play play win win win win undo resume resume restart again back giveUp giveUp ' +
  'offline online stray stray outage mend midnight load join join delete'
).split(' ');

const anyAct = fc.tuple(fc.constantFrom(...ACTS), fc.nat(2), fc.nat(1), fc.nat(11));
const anyStory = fc.tuple(
  fc.tuple(fc.constant(true), fc.boolean(), fc.constant(false)),
  fc.array(fc.noBias(anyAct), { maxLength: 50, size: 'max' }),
);

const iso = (time) => (time === null ? null : new Date(time).toISOString());
const exported = (device) =>
  exportRecord(device.get('/record/export.json'), 'json').then((reply) => reply.text());

/** A deal is played afresh only after it was given up, so none is passed over. */
function lettersOf(games) {
  const places = games.flatMap(({ result, help, startedAt, endedAt, givenUpAt }) => {
    const win = help === 'none' ? 'w' : 'h';
    if (givenUpAt === null) return [[startedAt, result === 'won' ? win : 'u']];
    return [[startedAt, 'g'], ...(result === 'won' ? [[endedAt, win]] : [])];
  });
  return places
    .sort(([one], [other]) => one - other)
    .map(([, letter]) => letter)
    .join('');
}

/** One record: the games that its devices really played, and the highest streak that it has been seen to have. */
const newRecord = () => ({ games: [], best: 0, wins: 0 });

class World {
  deals = 0;
  outage = [];

  constructor(site, scripted) {
    this.seats = scripted.map((isScripted) => ({
      ...{ device: site.device(), isScripted, isOnline: true, record: newRecord() },
      ...{ tabs: [{}, {}], outbox: new Map(), reports: [] },
    }));
    this.now = this.seats[0].device.now;
    this.database = this.seats[0].device.get('/').records.database;
  }

  tick(time = 60_000) {
    this.now += time;
    for (const { device } of this.seats) device.now = this.now;
  }

  midnight = () => this.tick(86_400_000 - (this.now % 86_400_000) + 60_000);

  async flush(seat, isReversed = false) {
    const waiting = [...seat.outbox];
    const isIndependent = waiting.every(([, { inherited, steps }]) => inherited === 0 && steps > 0);
    for (const [key, told] of isReversed && isIndependent ? waiting.reverse() : waiting)
      if ((await deliver(seat.device, told)).status === 200) seat.outbox.delete(key);
  }

  open(seat, slot, game, at) {
    const page = openTab(seat.device, { deal: game.deal, at }, seat.isScripted, async (told) => {
      seat.outbox.set(`${told.id} ${told.steps === 0}`, told);
      seat.reports.push(told);
      if (seat.isOnline) await this.flush(seat);
    });
    // Back leads to the page before, as it was left.
    const earlier = slot.page && { game: slot.game, at: slot.page.at };
    Object.assign(slot, { page, game, earlier, hasMoved: false });
  }

  async move(slot, count, undoes = false) {
    const { page, game } = slot;
    // A page on a game that has ended elsewhere, and been followed by another of its deal, is left to the unit tests.
    if (!page || page.isWon || game.isFollowed) return;
    game.isForked ||= page.at !== game.at;
    await page.play(count, undoes);
    slot.hasMoved = true;
    if (game.result === 'won') return;
    game.at = page.at;
    if (undoes) game.help = 'undo';
    if (page.isWon) Object.assign(game, { result: 'won', endedAt: this.now });
  }

  async begin(seat, slot, pick, deal = ++this.deals) {
    const game = {
      deal,
      result: 'playing',
      help: 'none',
      at: 0,
      startedAt: this.now,
      endedAt: null,
      givenUpAt: null,
    };
    seat.record.games.push(game);
    this.open(seat, slot, game, 0);
    await this.move(slot, 2 + (pick % 3));
  }

  play = (_seat, slot, pick) => this.move(slot, 1 + (pick % 3));
  win = (_seat, slot) => this.move(slot, Infinity);
  undo = (_seat, slot) => this.move(slot, 1, true);
  offline = (seat) => void (seat.isOnline = false);

  async online(seat, _slot, pick = 0) {
    seat.isOnline = true;
    await this.flush(seat, pick % 2 === 1);
  }

  /** Any report that the device ever made arrives now: early, late or again. */
  async stray({ device, reports }, _slot, pick) {
    if (reports.length > 0) await deliver(device, reports.at(-1 - (pick % reports.length)));
  }

  async resume(seat, slot, pick) {
    if (this.outage.length > 0) return;
    await this.online(seat, slot, pick);
    const { deal, at } = await resumePoint(seat.device);
    const game = seat.record.games.findLast((each) => each.deal === deal);
    if (at === 0 || game.result !== 'playing') return;
    this.open(seat, slot, game, at);
    await this.move(slot, pick % 2 ? Infinity : 2);
  }

  async back(seat, slot) {
    const { game, at } = slot.earlier ?? {};
    if (
      game?.result !== 'playing' ||
      !seat.record.games.includes(game) ||
      (!seat.isScripted && this.outage.length > 0)
    )
      return;
    this.open(seat, slot, game, at);
    await this.move(slot, 1);
  }

  async restart(seat, slot, pick) {
    const unfinished = seat.record.games.filter(({ result }) => result === 'playing');
    if (unfinished.length === 0) return;
    this.open(seat, slot, unfinished[pick % unfinished.length], 0);
    await this.move(slot, 2);
  }

  /** A deal that was given up is begun afresh, perhaps by a device that the news of that has not reached. */
  async again(seat, slot, pick) {
    const game = seat.record.games.find(({ result, isFollowed }) => result === 'lost' && !isFollowed);
    if (!game) return;
    game.isFollowed = true;
    await this.begin(seat, slot, pick, game.deal);
  }

  /** The button is pressed in whatever state the tab is, so it is often stale. A form needs its game's name. */
  async giveUp(seat, { page, game, hasMoved }) {
    if (
      !page ||
      page.isWon ||
      !hasMoved ||
      !seat.record.games.includes(game) ||
      (!seat.isScripted && !game.id)
    )
      return;
    await page.giveUp(game.id);
    seat.record.hasGivenUp = true;
    if (game.result === 'playing')
      Object.assign(game, { result: 'lost', givenUpAt: this.now, endedAt: this.now });
  }

  breakDatabase() {
    this.mend();
    this.outage = [
      vi.spyOn(this.database, 'ask').mockResolvedValue(fail('unavailable')),
      vi.spyOn(this.database, 'isHealthy', 'get').mockReturnValue(false),
    ];
  }

  mend() {
    for (const spy of this.outage.splice(0)) spy.mockRestore();
  }

  /** Loads the record's own export, or another's that is then joined, so that each game arrives twice. */
  async load(seat, slot, pick) {
    const other = this.seats[pick % 3];
    await this.check();
    if (other.record.games.length === 0) return;
    expect(
      await handleLoad(seat.device.post('/record/load', { file: await exported(other.device) })),
    ).toHaveProperty('added');
    await this.join(seat, slot, pick, false);
  }

  async join(seat, _slot, pick, checksFirst = true) {
    const other = this.seats[pick % 3];
    if (other.record === seat.record || other.record.games.length === 0) return;
    if (checksFirst) await this.check();
    const { code } = await showRecord(other.device);
    expect(await handleRecord(seat.device.post('/record', { code }))).toEqual({ done: 'joined' });
    const left = seat.record;
    other.record.games.push(...left.games);
    Object.assign(other.record, { best: Math.max(left.best, other.record.best), wins: 0 });
    for (const each of this.seats) if (each.record === left) each.record = other.record;
    // What was played in a record that has been deleted stays behind.
    seat.reports = [];
    seat.tabs = seat.tabs.map((slot) => (left.games.includes(slot.game) ? slot : {}));
    await this.check();
  }

  /** The other devices keep their tabs, outboxes and cookies. */
  async delete(seat) {
    this.mend();
    await this.online(seat);
    expect(await handleRecord(seat.device.post('/record', { do: 'delete' }))).toEqual({ done: 'deleted' });
    const { record } = seat;
    for (const each of this.seats) if (each.record === record) each.record = newRecord();
    Object.assign(seat, { tabs: [{}, {}], reports: [] });
  }

  async check() {
    this.mend();
    for (const seat of this.seats) {
      await this.online(seat);
      await showRecord(seat.device);
      expect(seat.outbox.size).toBe(0);
    }
    for (const { device, record } of this.seats) {
      const { games: rows } = JSON.parse(await exported(device));
      const played = record.games.toSorted((one, other) => one.startedAt - other.startedAt);
      expect(rows).toMatchObject(
        played.map(({ deal, result, startedAt, endedAt, givenUpAt }) => ({
          ...{ deal, result, started: iso(startedAt), ended: iso(endedAt), abandoned: iso(givenUpAt) },
        })),
      );
      const { totals, recent } = (await showRecord(device)).record;
      for (const game of played) game.id ??= recent.find(({ startedAt }) => startedAt === game.startedAt)?.id;
      if (played.length === 0) continue;
      // Whether two pages that played from one position amount to an undo depends on where each stopped.
      const games = played.map((game, index) => (game.isForked ? { ...game, help: rows[index].help } : game));
      const { bestStreak, ...expected } = without(streaksByRule(lettersOf(games)), 'bestCleanStreak');
      const count = (result) => games.filter((game) => game.result === result).length;
      expect(totals).toMatchObject([
        { ...expected, played: games.length, won: count('won'), lost: count('lost') },
      ]);
      expect(totals[0].bestStreak).toBeGreaterThanOrEqual(Math.max(bestStreak, record.best));
      const wins = totals[0].streak + totals[0].waiting;
      if (!record.hasGivenUp) expect(wins).toBeGreaterThanOrEqual(record.wins);
      Object.assign(record, { best: totals[0].bestStreak, wins, hasGivenUp: false });
    }
  }
}

describe.each(KINDS)('%s', (kind) => {
  let site;
  beforeAll(
    async () =>
      void (site = await openSite({ LOAD_LIMIT: '1000', ...settingsFor(await emptyDatabase(kind, folder)) })),
  );
  afterAll(() => site.close());

  test('the record is the games that were really played', { timeout: 600_000 }, async () => {
    const property = fc.asyncProperty(anyStory, async ([scripted, acts]) => {
      const world = new World(site, scripted);
      try {
        for (const [act, index, tab, pick] of acts) {
          world.tick();
          const seat = world.seats[index];
          await world[act === 'outage' ? 'breakDatabase' : act](seat, seat.tabs[tab], pick);
          if (pick === 0) await world.check();
        }
        await world.check();
      } finally {
        world.mend();
      }
    });
    await fc.assert(property, {
      seed: 617,
      numRuns: Number(process.env.MODEL_RUNS ?? 25),
      endOnFailure: !process.env.MODEL_RUNS,
    });
  });
});
