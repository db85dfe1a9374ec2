import { expect, test, vi } from 'vitest';
import { clientKey, cookieJar } from '../../../src/platform/visit.ts';

test.each([
  ['https://other.example/', true],
  ['http://cards.example/', true],
  ['http://laptop.local:4321/', false],
])('a cookie set at %s is Secure: %s', (url, secure) => {
  const set = vi.fn();
  cookieJar({ set }, new URL(url), 'https://cards.example').set('name', 'value', 60);
  expect(set).toHaveBeenCalledWith(
    'name',
    'value',
    expect.objectContaining({ secure, httpOnly: true, maxAge: 60 }),
  );
});

test.each([
  ['192.0.2.7', '::ffff:192.0.2.7', true],
  ['192.0.2.7', '192.0.2.8', false],
  ['2001:db8::1', '2001:db8:0:0:ffff::2', true],
  ['2001:db8::1', '2001:db8:0:1::1', false],
])('%s and %s share a rate limit: %s', (first, second, shared) => {
  expect(clientKey(first) === clientKey(second)).toBe(shared);
});
