import { afterAll, expect, test } from 'vitest';
import { handleSettings } from '../../../../src/features/settings/handle-settings.ts';
import { openSite } from '../../../support/visit.ts';

const site = await openSite();
afterAll(site.close);

test('a choice reaches the next visit, and a field that is missing or wrong changes nothing', async () => {
  const device = site.device();
  expect(await handleSettings(device.post('/settings', { theme: 'dark', deck: 'four' }))).toEqual({
    redirect: '/settings?saved',
  });
  await handleSettings(device.post('/settings', { theme: 'pink', hand: 'left' }));
  expect(device.get('/').preferences).toMatchObject({ theme: 'dark', deck: 'four', hand: 'left' });
  expect(site.device().get('/').preferences.theme).toBe('auto');
});

test.each([
  ['/he/play?deal=1&moves=Wa&utm_source=chat', '/play?deal=1&moves=Wa'],
  ['http://other.example/play?deal=2', '/play?deal=2'],
  ['/play?deal=abc', undefined],
  ['/rules', undefined],
])('from %s, the way back is %s', async (referer, back) => {
  const device = site.device();
  const { redirect = '/settings' } = await handleSettings(device.get('/settings', { referer }));
  expect((await handleSettings(device.get(redirect))).back).toBe(back);
  const saved = await handleSettings(device.post(`/settings?${new URLSearchParams({ back: referer })}`));
  expect(saved.redirect).toBe(back ?? '/settings?saved');
});

test('a body that is no form saves nothing', async () => {
  const device = site.device();
  expect(await handleSettings(device.post('/settings', '{}'))).toMatchObject({ status: 400, isSaved: false });
  expect(device.cookies.size).toBe(0);
});
