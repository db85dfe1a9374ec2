import { afterAll, expect, test } from 'vitest';
import { handleRecord } from '../../../../src/features/record-page/handle-record.ts';
import { send, winDeal } from '../../../support/play.ts';
import { openSite } from '../../../support/visit.ts';

const site = await openSite();
afterAll(site.close);

const show = (device) => handleRecord(device.get('/record'));
const results = async (device) =>
  (await show(device)).record.recent.map(({ deal, result }) => `${deal} ${result}`);

test('a stranger has an empty record, and no code', async () => {
  expect(await show(site.device())).toMatchObject({ status: 200, code: undefined, record: { recent: [] } });
});

test('games are listed latest first, at the times of the clock that was passed in', async () => {
  const device = site.device();
  const start = device.now;
  await winDeal(device, 1);
  for (const deal of [2, 3]) {
    device.now += 1000;
    await send(device, `/play?deal=${deal}`, { type: '1a' });
  }
  expect(await results(device)).toEqual(['3 playing', '2 playing', '1 won']);
  expect((await show(device)).record.recent.map(({ startedAt }) => startedAt - start)).toEqual([
    2000, 1000, 0,
  ]);
});

test("a code joins two devices' games, and deleting ends them on both", async () => {
  const [phone, laptop] = [site.device(), site.device()];
  await winDeal(phone, 1);
  laptop.now += 1000;
  await winDeal(laptop, 2);
  const { code } = await show(phone);
  expect(await handleRecord(laptop.post('/record', { code }))).toEqual({ done: 'joined' });
  for (const device of [phone, laptop]) expect(await results(device)).toEqual(['2 won', '1 won']);

  expect(await handleRecord(laptop.post('/record', { do: 'delete' }))).toEqual({ done: 'deleted' });
  expect(laptop.cookies.size).toBe(0);
  expect(await results(phone)).toEqual([]);
});

test.each([
  [{ code: '0'.repeat(20) }, { kind: 'code', error: { code: 'code-unknown' } }],
  [{ code: 'short' }, { kind: 'code' }],
  [{ do: 'nothing' }, { kind: 'no-action' }],
])('%j is refused, and the record stays', async (fields, problem) => {
  const device = site.device();
  await winDeal(device, 1);
  expect(await handleRecord(device.post('/record', fields))).toMatchObject({
    status: 422,
    problem,
    typed: fields.code,
    record: { recent: [{ deal: 1, result: 'won' }] },
  });
});
