import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { cardName } from '../../../../src/engine/cards.ts';
import { goTo, playedTurns, positionOf } from '../../../../src/engine/game.ts';
import { moveName } from '../../../../src/engine/moves.ts';
import { FREECELL } from '../../../../src/engine/rules.ts';
import { losingMoveIn } from '../../../../src/features/analysis/analysis-view.ts';
import { handleAnalysis } from '../../../../src/features/analysis/handle-analysis.ts';
import { exportRecord } from '../../../../src/features/exports/handle-export.ts';
import { handleLoad } from '../../../../src/features/exports/handle-load.ts';
import { handleMine, keepIfOwn } from '../../../../src/features/practice/mine/handle-mine.ts';
import { handleMistake } from '../../../../src/features/practice/mine/handle-mistake.ts';
import { trendOf } from '../../../../src/features/practice/mine/handle-trend.ts';
import { dueAmong, mistakeAt, MOST_MISTAKES } from '../../../../src/features/practice/mine/kept.ts';
import { ownMistakeView } from '../../../../src/features/practice/mine/mine-view.ts';
import { handleRecord } from '../../../../src/features/record-page/handle-record.ts';
import { readPlayer } from '../../../../src/features/records/player.ts';
import { dealLink, linkQuery, playPath } from '../../../../src/formats/game-link.ts';
import { carelessGame } from '../../../support/careless.ts';
import { emptyDatabase, KINDS, settingsFor } from '../../../support/databases.ts';
import { removeFolder, scratchFolder } from '../../../support/folders.ts';
import { linkAt, LOST } from '../../../support/games.ts';
import { MESSAGES } from '../../../support/messages.ts';
import { send, winDeal } from '../../../support/play.ts';
import { openSite } from '../../../support/visit.ts';

const DAY = 86_400_000;
const { query: LOSS, move: LOSING_MOVE } = LOST.freecell;

function playOut(device, query) {
  const { deal, game } = linkAt(query);
  const burst = playedTurns(game)
    .map(({ move }) => moveName(move))
    .join(' ');
  device.now += 1000;
  return send(device, playPath(dealLink(deal, game.rules)), { burst });
}

async function giveUp(device, query) {
  await playOut(device, query);
  await send(device, `/play?${query}`, { do: 'give-up' });
}

/** Presses on until every game is looked through. */
async function find(device, search = {}) {
  const reply = await handleMine(device.post('/practice/mine', { do: 'find', ...search }));
  return reply.search.done < reply.search.total ? find(device, reply.search) : reply;
}

const keptBy = async (device) => (await handleMine(device.get('/practice/mine'))).mistakes;
const exported = async (device) => (await exportRecord(device.get('/record/export.json'), 'json')).json();
const tryIn = (device, { name }, fields) =>
  handleMistake(device.post(`/practice/mine/${name}`, fields), name);
const fieldsOf = ({ card, to }) => ({ card: cardName(card), to });
const solve = async (device, mistake) =>
  tryIn(device, mistake, fieldsOf((await tryIn(device, mistake, { do: 'hint' })).hint));

function load(device, file) {
  const form = new FormData();
  form.set('file', new Blob([JSON.stringify(file)]), 'record.json');
  return handleLoad(device.post('/record/load', form));
}

describe.each(KINDS)('on %s', async (kind) => {
  const folder = scratchFolder();
  const site = await openSite(settingsFor(await emptyDatabase(kind, folder)));
  afterAll(() => site.close().finally(() => removeFolder(folder)));
  const { solver, records } = site.device().get('/');

  async function withMistake(query = LOSS) {
    const device = site.device();
    await giveUp(device, query);
    return [device, (await find(device)).mistakes[0]];
  }

  test('a stranger has none, and gets no cookie', async () => {
    const device = site.device();
    expect(await find(device)).toMatchObject({ status: 200, mistakes: [], search: { total: 0 } });
    expect((await handleMine(device.post('/practice/mine', { do: 'hint' }))).status).toBe(422);
    expect(device.cookies.size).toBe(0);
  });

  test('each losing move is kept once, in the three games, and no game changes', async () => {
    const device = site.device();
    for (const query of [LOSS, 'deal=1&moves=Wa', ...Object.values(LOST).map((each) => each.query)])
      await giveUp(device, query);
    await winDeal(device, 2);
    device.now += 1000;
    const { games } = await exported(device);
    const { search, mistakes } = await find(device);
    expect(search).toEqual({ done: 5, total: 5, found: 3 });
    expect(await find(device)).toMatchObject({ search: { found: 0 }, mistakes });
    for (const [game, { move }] of Object.entries(LOST)) {
      const solved = await solve(
        device,
        mistakes.find((each) => each.game === game),
      );
      expect(solved).toMatchObject({ outcome: 'met', moveNumber: move });
    }
    expect((await exported(device)).games).toEqual(games);
  });

  test('a search goes on from where its slice ended', async () => {
    const device = site.device();
    for (const { query } of Object.values(LOST)) await giveUp(device, query);
    const { search, mistakes } = await find(device, { done: 2, found: 2 });
    expect([search, mistakes.map(({ game }) => game)]).toEqual([
      { done: 3, total: 3, found: 3 },
      ['freecell'],
    ]);
  });

  test.each([
    ['looking for it', 'none', () => undefined],
    ['opening it', 'coach', (device, { name }) => handleMistake(device.get(`/practice/mine/${name}`), name)],
  ])('after %s, the next win of its deal has the help "%s"', async (_name, help, act) => {
    const [device, mistake] = await withMistake();
    await act(device, mistake);
    device.now += 1000;
    await winDeal(device, mistake.deal);
    expect((await exported(device)).games.at(-1)).toMatchObject({ result: 'won', help });
  });

  test('a loss that was taken back is kept by its analysis, for its own player only', async () => {
    const [player, other] = [site.device(), site.device()];
    await playOut(player, LOSS);
    await playOut(other, 'deal=1&moves=Wa');
    for (const device of [player, other]) {
      const visit = device.post(`/analysis?${LOSS}`, { do: 'analyse', depth: 2 });
      const lost = losingMoveIn((await handleAnalysis(visit)).analysis);
      await keepIfOwn(visit, lost.link, lost.kind);
    }
    await winDeal(player, 9);
    expect((await find(player)).mistakes).toMatchObject([{ deal: 9 }]);
    expect(await keptBy(other)).toEqual([]);
    const [{ name }] = await keptBy(player);
    expect(await handleMistake(other.get(`/practice/mine/${name}`), name)).toBe(404);
  });

  test('a wrong move gets its own reason, an undecided one is not wrong, and neither counts', async () => {
    const [device, mistake] = await withMistake();
    const { game } = linkAt(LOSS);
    const { move } = game.turns[LOSING_MOVE - 1];
    const wrong = await tryIn(device, mistake, fieldsOf(move));
    expect(wrong.task.start.start).toEqual(positionOf(goTo(game, LOSING_MOVE - 1)));
    expect(wrong).toMatchObject({ outcome: 'missed', mistake: { played: { move } } });
    expect(ownMistakeView(MESSAGES.en, wrong).verdict.text).toMatch(/^You .* The win needed/);

    const decide = vi
      .spyOn(solver, 'decide')
      .mockResolvedValue({ ok: true, value: { verdict: 'unknown', moves: [] } });
    onTestFinished(() => decide.mockRestore());
    const undecided = await tryIn(device, mistake, fieldsOf(move));
    expect([undecided.outcome, ownMistakeView(MESSAGES.en, undecided).verdict.lead]).toEqual([
      'open',
      'Hard to say.',
    ]);
    expect(await keptBy(device)).toEqual([mistake]);
  });

  test('it comes back after one, three and seven days, and solving it early changes nothing', async () => {
    const [device, mistake] = await withMistake();
    const due = async () => dueAmong(await keptBy(device), device.now).length;
    for (const days of [1, 3, 7]) {
      expect(await due()).toBe(1);
      expect(ownMistakeView(MESSAGES.en, await solve(device, mistake)).verdict.text).toContain(
        `in ${days} day`,
      );
      device.now += (days - 1) * DAY;
      await solve(device, mistake);
      expect(await due()).toBe(0);
      device.now += DAY;
    }
    expect((await solve(device, mistake)).kept).toMatchObject({ solved: 4, dueAt: null });
    expect((await find(device)).mistakes).toMatchObject([{ dueAt: null }]);
  });

  test('an export has them last, and brings them back, even with no game', async () => {
    const [device, mistake] = await withMistake();
    await solve(device, mistake);
    const file = await exported(device);
    expect(Object.keys(file)).toEqual(['games', 'mistakes']);
    for (const games of [file.games, []]) {
      const other = site.device();
      other.now = device.now;
      for (let time = 0; time < 2; time++) await load(other, { ...file, games });
      expect(await keptBy(other)).toEqual(await keptBy(device));
    }
  });

  test('a file with a bad mistake, or too many, changes nothing', async () => {
    const [good] = (await exported((await withMistake())[0])).mistakes;
    const device = site.device();
    const bad = [{ kind: 'luck' }, { link: `${good.link}W` }, { link: '/play?deal=9' }, { solved: 9 }];
    for (const mistakes of [
      ...bad.map((fault) => [{ ...good, ...fault }]),
      Array(MOST_MISTAKES + 1).fill(good),
    ])
      expect((await load(device, { games: [], mistakes })).error.code).toBe('bad-mistakes');
    expect(device.cookies.size).toBe(0);
  });

  test.each(['phone', 'laptop'])(
    'joined records keep the further progress, here the %s’s, and deleting removes all',
    async (ahead) => {
      const [[phone, mistake], [laptop]] = [await withMistake(), await withMistake()];
      await giveUp(phone, LOST.bakers.query);
      await find(phone);
      await solve({ phone, laptop }[ahead], mistake);
      await handleRecord(phone.post('/record', { code: laptop.cookies.get('player') }));
      expect(await keptBy(laptop)).toMatchObject([
        { game: 'bakers', solved: 0 },
        { game: 'freecell', solved: 1 },
      ]);
      await handleRecord(laptop.post('/record', { do: 'delete' }));
      expect(await keptBy(phone)).toEqual([]);
    },
  );

  test('beyond the limit the learnt go first, and then the oldest', async () => {
    const [device, oldest] = await withMistake();
    const { id } = await readPlayer(device.get('/'));
    const many = Array.from({ length: MOST_MISTAKES + 1 }, (_, index) =>
      mistakeAt(carelessGame(index + 100, FREECELL, 1), 'cell', device.now + index + 1),
    );
    const learnt = { ...many.pop(), solved: 4, dueAt: null };
    await records.database.ask(30_000, 'keepMistakes', id, [...many, learnt], device.now);
    expect(await keptBy(device)).toEqual(many.toReversed());
    expect(await handleMistake(device.get('/'), oldest.name)).toBe(404);
  });

  test('in an outage the page says so', async () => {
    const [device, mistake] = await withMistake();
    const down = vi.spyOn(records.database, 'ask').mockResolvedValue({ ok: false, error: 'unavailable' });
    onTestFinished(() => down.mockRestore());
    expect((await handleMine(device.post('/practice/mine', { do: 'find' }))).status).toBe(503);
    expect(await tryIn(device, mistake, { do: 'hint' })).toBe(503);
  });

  test('the trend waits for two months of five wins, and for five mistakes', async () => {
    const device = site.device();
    const trend = () => trendOf(device.get('/record'));
    for (let deal = 1; deal <= 10; deal++) {
      expect((await trend()).months).toEqual([]);
      device.now += deal === 6 ? 31 * DAY : 1000;
      await winDeal(device, deal);
    }
    const overPar = (await exported(device)).games.map(({ moves, par }) => moves - par);
    const means = [overPar.slice(0, 5), overPar.slice(5)].map(
      (five) => five.reduce((sum, each) => sum + each) / 5,
    );
    expect((await trend()).months.map((month) => month.overPar)).toEqual(means);
    for (const deal of [1, 3, 4, 6, 2]) {
      expect((await trend()).commonest).toBeUndefined();
      await giveUp(device, linkQuery(carelessGame(deal, FREECELL, 40)));
      await find(device);
    }
    const cells = (await keptBy(device)).filter((each) => each.kind === 'cell');
    expect((await trend()).commonest).toEqual({ kind: 'cell', count: cells.length, total: 5 });
  });
});
