import { afterAll, expect, test } from 'vitest';
import { handleDeal } from '../../../../src/features/deals/handle-deal.ts';
import { surveyedDeal } from '../../../../src/survey/results.ts';
import { openSite } from '../../../support/visit.ts';

// One search a minute for each device, so that a second is refused.
const site = await openSite({ SOLVER_RATE_LIMIT: '1' });
afterAll(site.close);

const get = (number, query = '') => handleDeal(site.device().get(`/deals/${number}${query}`), number);

test("a surveyed deal has the survey's facts, and another has none until it is asked for", async () => {
  expect(await get('617')).toMatchObject({ isSurveyed: true, facts: { summary: surveyedDeal(617) } });
  expect(await get('40001')).toMatchObject({ isSurveyed: false, facts: { summary: { par: null } } });
});

test.each([
  ['0617', '', { kind: 'redirect', path: '/deals/617' }],
  ['1', '?deal=%23617&game=bakers', { kind: 'redirect', path: '/deals/617?game=bakers' }],
  ['abc', '', { kind: 'bad-link', status: 404 }],
  ['1', '?deal=abc', { kind: 'bad-link', status: 400 }],
  ['1', '?cells=99', { kind: 'bad-link', status: 400 }],
])('/deals/%s%s gives %j', async (number, query, outcome) => {
  expect(await get(number, query)).toMatchObject(outcome);
});

test('a POST works a deal out, and past the rate limit says when to try again', async () => {
  const device = site.device();
  expect(await handleDeal(device.post('/deals/40001'), '40001')).toMatchObject({
    workedOut: true,
    facts: { finding: { verdict: 'winnable' }, summary: { par: expect.any(Number) } },
  });
  const visit = device.post('/deals/40002');
  expect(await handleDeal(visit, '40002')).toMatchObject({ status: 429, refusal: { code: 'rate-limited' } });
  expect(Number(visit.replyHeaders.get('retry-after'))).toBeGreaterThan(0);
});
