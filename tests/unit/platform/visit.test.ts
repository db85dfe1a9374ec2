import { expect, test, vi } from 'vitest';
import { clientKey, cookieOptions } from '../../../src/platform/visit.ts';

vi.stubEnv('PUBLIC_URL', 'https://cards.example');

test.each([
  ['https://other.example/', true],
  ['http://cards.example/', true],
  ['http://laptop.local:4321/', false],
])('a cookie set at %s is Secure: %s', (url, secure) => {
  expect(cookieOptions(new URL(url), 60)).toMatchObject({ secure, httpOnly: true, maxAge: 60 });
});

test.each([
  ['192.0.2.7', '::ffff:192.0.2.7', true],
  ['192.0.2.7', '192.0.2.8', false],
  ['2001:db8::1', '2001:db8:0:0:ffff::2', true],
  ['2001:db8::1', '2001:db8:0:1::1', false],
])('%s and %s share a rate limit: %s', (first, second, shared) => {
  expect(clientKey({ clientAddress: first }) === clientKey({ clientAddress: second })).toBe(shared);
});
