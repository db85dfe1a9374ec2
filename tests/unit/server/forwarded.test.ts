import { expect, test } from 'vitest';
import { forwardedHeaderFilter } from '../../../src/server/forwarded.ts';

function filtered(trusted: string[], remoteAddress: string) {
  const headers = {
    host: 'inner:4321',
    'x-forwarded-host': 'invented.example, cards.example',
    'x-forwarded-proto': 'https',
    'x-forwarded-port': '1',
    'x-forwarded-for': '198.51.100.1, 192.0.2.7',
  };
  forwardedHeaderFilter(trusted, () => {})({ headers, socket: { remoteAddress } } as never);
  return headers;
}

test('forwarded headers are dropped unless they come from a configured proxy', () => {
  expect(filtered([], '127.0.0.1')).toEqual({ host: 'inner:4321' });
  expect(filtered(['loopback'], '192.0.2.9')).toEqual({ host: 'inner:4321' });
});

test('a proxy is believed about its own client, but that client is not', () => {
  expect(filtered(['loopback'], '::ffff:127.0.0.1')).toEqual({
    host: 'cards.example',
    'x-forwarded-proto': 'https',
    'x-forwarded-for': '192.0.2.7',
  });
});
