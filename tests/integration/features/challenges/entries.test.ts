import { afterAll, describe, expect, test, vi } from 'vitest';
import { moveCount, playLine } from '../../../../src/engine/game.ts';
import { FREECELL } from '../../../../src/engine/rules.ts';
import { CHALLENGE_LIMITS, readName } from '../../../../src/features/challenges/challenge.ts';
import * as challenges from '../../../../src/features/challenges/requests.ts';
import { exportRecord } from '../../../../src/features/exports/handle-export.ts';
import { handleRecord } from '../../../../src/features/record-page/handle-record.ts';
import { handleLoad } from '../../../../src/features/exports/handle-load.ts';
import { playerId } from '../../../../src/features/records/player-code.ts';
import { recordSitting } from '../../../../src/features/records/recording.ts';
import { dealLink, movesCode } from '../../../../src/formats/game-link.ts';
import { removeFolder, scratchFolder } from '../../../support/folders.ts';
import { emptyDatabase, KINDS, settingsFor } from '../../../support/databases.ts';
import { dealGame, valueOf } from '../../../support/games.ts';
import { ownLine } from '../../../support/par.ts';
import { report } from '../../../support/reports.ts';
import { openSite } from '../../../support/visit.ts';

const OPENING = { deal: 617, game: 'freecell', cells: 4 };
const DAY = 86_400_000;

const winOf = (deal) => ({
  deal,
  game: valueOf(playLine(dealGame(deal), ownLine(deal), true)),
});

test.each([
  ['  Ann \t de\nWit ', 'Ann de Wit'],
  ['\u202Eevil\u0000\u2066\uD800', 'evil'],
  ['<b>"דנה"</b>', '<b>"דנה"</b>'],
  ['\u200B\u3164 ', ''],
  ['👩‍👩‍👧‍👦'.repeat(24), '👩‍👩‍👧‍👦'.repeat(24)],
  [` ${'a'.repeat(24)}\u202E `, 'a'.repeat(24)],
])('the name %j is kept as %j', (typed, name) => expect(readName(typed)).toEqual({ ok: true, value: name }));

test('a name may be too long in letters, or in accents', () => {
  for (const typed of ['a'.repeat(25), `a${'\u0301'.repeat(500)}`])
    expect(readName(typed).error).toBe('name-too-long');
});

describe.each(KINDS)('on %s', { timeout: 60_000 }, async (kind) => {
  const folder = scratchFolder();
  const site = await openSite({
    NEW_PLAYER_LIMIT: '2',
    CHALLENGE_LIMIT: '20',
    ...settingsFor(await emptyDatabase(kind, folder)),
  });
  afterAll(() => site.close().finally(() => removeFolder(folder)));
  const { database } = site.device().get('/').records;

  const ask = (device, name, ...values) => challenges[name](device.post('/challenge'), ...values);
  const read = async (device, id) => valueOf(await ask(device, 'readChallenge', id));
  async function ownEntry(device, id) {
    const { entries, own } = await read(device, id);
    return entries.find((entry) => entry.id === own);
  }
  let games = 0;

  async function win(device, deal = 617) {
    const link = winOf(deal);
    const sitting = { id: `win${++games}`, steps: 1, playedMs: 90_000, inherited: 0, undone: false };
    await recordSitting(device.post('/play'), link, { ...sitting, began: device.now, moved: device.now });
    device.now += 1000;
    return link;
  }
  /** Straight into the store, which takes any word for moves. */
  async function play(device, result, fields) {
    const times = {
      startedAt: device.now,
      movedAt: device.now + 1,
      givenUpAt: result === 'lost' ? device.now + 2 : null,
    };
    const reports = [report(++games, result, { ...OPENING, ...times, ...fields })];
    device.now += 60_000;
    const delivery = { player: playerId(device.cookies.get('player')), reports, mayAdd: false };
    expect(valueOf(await database.ask(5000, 'saveReports', [delivery], device.now))[0].saveResults).toEqual([
      'saved',
    ]);
  }
  async function made() {
    const maker = site.device();
    const link = await win(maker);
    return { maker, link, id: valueOf(await ask(maker, 'makeChallenge', link, 'Maker')) };
  }
  async function joined(id, name = 'Friend', device = site.device()) {
    valueOf(await ask(device, 'joinChallenge', id, name));
    return device;
  }
  const share = (device, other) =>
    handleRecord(device.post('/record', { code: other.cookies.get('player') }));
  const erase = (device) => handleRecord(device.post('/record', { do: 'delete' }));

  test("only a player's own win makes a challenge, and makes one", async () => {
    const { maker, link, id } = await made();
    expect(await ask(maker, 'makeChallenge', link, '')).toEqual({ ok: true, value: id });
    expect(await read(maker, id)).toMatchObject({
      ...{ opening: OPENING, isMaker: true, mayWatch: true },
      entries: [
        { name: 'Maker', state: 'won', tries: 1, playedMs: 90_000, moves: movesCode(link.game.turns) },
      ],
    });
    for (const other of [site.device(), await joined(id)])
      expect((await ask(other, 'makeChallenge', link)).error).toBe('not-yours');
    expect((await ask(maker, 'makeChallenge', dealLink(617, FREECELL))).error).toBe('not-won');
    const joinedAt = async (cells) =>
      (await ask(maker, 'challengesAt', dealLink(OPENING.deal, { ...FREECELL, cells }), false)).joined;
    expect([await joinedAt(4), await joinedAt(3)]).toEqual([[{ id, toBeat: null }], []]);
  });

  test('no moves reach one who has not finished, and no code or id of a player reaches anyone', async () => {
    const { maker, link, id } = await made();
    const [stranger, friend] = [site.device(), await joined(id)];
    await play(friend, 'lost');
    expect((await ask(friend, 'freezeEntry', id)).error).toBe('not-won');
    expect((await ask(stranger, 'giveUpChallenge', id)).error).toBe('not-yours');
    for (const device of [stranger, friend]) {
      expect((await read(device, id)).mayWatch).toBe(false);
      expect(JSON.stringify([await read(device, id), await ask(device, 'challengesOf')])).not.toContain(
        'moves',
      );
    }
    expect(stranger.cookies.size).toBe(0);

    await ask(friend, 'giveUpChallenge', id);
    await play(friend, 'won');
    expect(await ownEntry(friend, id)).toMatchObject({ state: 'gave-up', moveCount: null, tries: 1 });
    const told = JSON.stringify([await read(friend, id), await ask(friend, 'challengesOf')]);
    expect(told).toContain(movesCode(link.game.turns));
    for (const code of [maker, friend].map(({ cookies }) => cookies.get('player')))
      for (const secret of [code, playerId(code)]) expect(told).not.toContain(secret);
  });

  test('a result is the shortest win since joining, until it is frozen', async () => {
    const { id } = await made();
    const friend = site.device();
    await win(friend);
    await joined(id, 'Friend', friend);
    expect(await ownEntry(friend, id)).toMatchObject({ state: 'playing', tries: 0, knewDeal: true });
    await play(friend, 'won', { cells: 3, moveCount: 20 });
    await play(friend, 'lost', { moveCount: 3 });
    await play(friend, 'won', { moveCount: 60, help: 'undo', playedMs: 5000, moves: 'best' });
    await play(friend, 'won', { moveCount: 70 });
    const result = { state: 'won', moveCount: 60, help: 'undo', playedMs: 5000, tries: 3, moves: 'best' };
    expect(await ownEntry(friend, id)).toMatchObject({ ...result, isFrozen: false });
    await ask(friend, 'freezeEntry', id);
    await play(friend, 'won', { moveCount: 30 });
    await ask(friend, 'giveUpChallenge', id);
    await joined(id, 'Renamed', friend);
    expect(await ownEntry(friend, id)).toMatchObject({ ...result, isFrozen: true, name: 'Renamed' });
  });

  test('a game that was unfinished before joining counts once it is played on', async () => {
    const { id } = await made();
    const friend = site.device();
    await win(friend, 1);
    await play(friend, 'playing');
    await joined(id, '', friend);
    expect(await ownEntry(friend, id)).toMatchObject({ tries: 0, knewDeal: false });
    await play(friend, 'won');
    expect(await ownEntry(friend, id)).toMatchObject({ state: 'won', tries: 1 });
  });

  test('a try that was given up is not "still playing", and another try may follow', async () => {
    const { id } = await made();
    const friend = await joined(id);
    await play(friend, 'lost');
    expect(await ownEntry(friend, id)).toMatchObject({ state: 'gave-up', tries: 1, isFrozen: false });
    await play(friend, 'playing');
    expect(await ownEntry(friend, id)).toMatchObject({ state: 'playing', tries: 2 });
    await ask(friend, 'giveUpChallenge', id);
    expect(await ownEntry(friend, id)).toMatchObject({ state: 'gave-up', isFrozen: true });
    expect((await handleRecord(friend.get('/record'))).record.unfinished).toEqual([]);
  });

  test('the maker removes any entry or the challenge, and others only their own entry', async () => {
    const { maker, id } = await made();
    const [one, other, elsewhere] = [await joined(id), await joined(id), await made()];
    const [makers, ones, others] = await Promise.all(
      [maker, one, other].map(async (each) => (await read(each, id)).own),
    );
    expect((await ask(one, 'removeEntry', id, others)).error).toBe('not-yours');
    expect((await ask(one, 'removeChallenge', id)).error).toBe('not-yours');
    expect((await ask(maker, 'removeEntry', id, makers)).error).toBe('not-yours');
    await ask(elsewhere.maker, 'removeEntry', elsewhere.id, ones);
    expect((await read(maker, id)).entries).toHaveLength(3);
    await ask(one, 'removeEntry', id, ones);
    await ask(maker, 'removeEntry', id, others);
    expect((await read(maker, id)).entries).toMatchObject([{ id: makers }]);
    await ask(maker, 'removeChallenge', id);
    for (const name of [
      'readChallenge',
      'joinChallenge',
      'giveUpChallenge',
      'freezeEntry',
      'removeChallenge',
    ])
      for (const gone of [id, '\0']) expect((await ask(one, name, gone)).error).toBe('unknown');
  });

  test('of many who join at once, only those that fit get in', async () => {
    const { maker, id } = await made();
    const crowd = Array.from({ length: CHALLENGE_LIMITS.players + 2 }, () => site.device());
    const answers = await Promise.all(crowd.map((device) => ask(device, 'joinChallenge', id)));
    expect(answers.flatMap(({ error }) => error ?? [])).toEqual(['full', 'full', 'full']);
    expect(crowd.filter(({ cookies }) => cookies.size === 0)).toHaveLength(3);
    expect((await read(maker, id)).entries).toHaveLength(CHALLENGE_LIMITS.players);
  });

  test('making is limited by player and by address, and joining by the limit on new players', async () => {
    const [maker, moved] = [site.device(), site.device()];
    const links = [];
    for (let deal = 1; deal <= CHALLENGE_LIMITS.madeAnHour + 1; deal++) links.push(await win(maker, deal));
    for (const link of links.slice(1)) valueOf(await ask(maker, 'makeChallenge', link));
    const id = valueOf(await ask(maker, 'makeChallenge', links[1]));
    Object.assign(moved, { cookies: new Map(maker.cookies), now: maker.now });
    expect((await ask(moved, 'makeChallenge', links[0])).error).toBe('too-many');
    moved.now += 3_600_000;
    expect((await ask(moved, 'makeChallenge', links[0])).ok).toBe(true);

    maker.cookies.clear();
    expect((await ask(maker, 'makeChallenge', await win(maker))).error).toBe('too-many-here');
    maker.cookies.clear();
    expect((await ask(maker, 'joinChallenge', id)).error).toBe('rationed');
  });

  test('joined records keep one entry, the better, frozen if either was', async () => {
    const { maker, id } = await made();
    const [phone, laptop] = [await joined(id, 'Phone'), await joined(id, 'Laptop')];
    const oldCode = new Map(phone.cookies);
    await play(phone, 'won');
    await ask(laptop, 'giveUpChallenge', id);
    await share(phone, laptop);
    phone.cookies = oldCode;
    expect(await ownEntry(phone, id)).toMatchObject({ name: 'Phone', state: 'won', isFrozen: true });
    await share(maker, laptop);
    expect(await read(laptop, id)).toMatchObject({ isMaker: true, entries: [{ name: 'Maker' }] });
  });

  test('deleting a record takes its entries and the challenges it made, and its code can join afresh', async () => {
    const { maker, id } = await made();
    const [friend, stale] = [await joined(id), site.device()];
    stale.cookies = new Map(friend.cookies);
    await erase(friend);
    expect((await read(maker, id)).entries).toHaveLength(1);
    expect(await ownEntry(await joined(id, 'Again', stale), id)).toMatchObject({ name: 'Again' });
    await erase(maker);
    expect((await ask(stale, 'readChallenge', id)).error).toBe('unknown');
    expect(await ask(stale, 'challengesOf')).toEqual({ ok: true, value: [] });
  });

  test("an export ends with the player's own entries, and loads without making any", async () => {
    const { id } = await made();
    const name = '=1+"<b>דנה\\';
    const [friend, other] = [await joined(id, name), site.device()];
    const joinedAt = new Date(friend.now).toISOString();
    const link = await win(friend);
    const text = await (await exportRecord(friend.get('/record/export.json'), 'json')).text();
    expect(Object.keys(JSON.parse(text))).toEqual(['games', 'challenges']);
    expect(JSON.parse(text).challenges).toEqual([
      {
        ...{
          link: `http://freecell.example/challenge/${id}`,
          ...OPENING,
          name,
          maker: false,
          joined: joinedAt,
        },
        ...{
          result: 'won',
          moves: moveCount(link.game),
          seconds: 90,
          tries: 1,
          help: 'none',
          wonBefore: false,
        },
      },
    ]);
    expect((await handleRecord(friend.get('/record'))).challenges).toMatchObject([{ id, players: 2 }]);

    await joined(id, 'Loader', other);
    other.now = friend.now;
    const form = new FormData();
    form.set('file', new Blob([text]), 'record.json');
    expect(await handleLoad(other.post('/record/load', form))).toEqual({ added: 1, known: 0 });
    expect(await ownEntry(other, id)).toMatchObject({ name: 'Loader', state: 'playing', tries: 0 });
  });

  test('pruning spares one who only joined', async () => {
    const { id } = await made();
    const friend = await joined(id);
    valueOf(await database.ask(5000, 'prunePlayers', friend.now + DAY));
    expect(await ownEntry(friend, id)).toMatchObject({ name: 'Friend' });
  });

  test('with the database down, each says so', async () => {
    const { maker, link, id } = await made();
    const down = vi.spyOn(database, 'ask').mockResolvedValue({ ok: false, error: 'unavailable' });
    const calls = Object.entries({
      makeChallenge: link,
      readChallenge: id,
      joinChallenge: id,
      removeChallenge: id,
    });
    const answers = await Promise.all(calls.map((call) => ask(maker, ...call))).finally(() =>
      down.mockRestore(),
    );
    expect(answers.map(({ error }) => error)).toEqual(calls.map(() => 'unavailable'));
  });
});
