import type { IncomingMessage } from 'node:http';
import proxyAddr from 'proxy-addr';

/** Under any other host, such as an IPv6 address, Astro takes itself for localhost and ignores the proxy. */
const PLAIN_HOST = /^[\w-]+(\.[\w-]+)*(:\d+)?$/;

/** The nearest proxy writes last; whatever comes before may be the client's invention. */
const lastValue = (header: string | string[] | undefined): string | undefined =>
  header?.toString().split(',').at(-1)?.trim();

const FORWARDED = /^(x-forwarded-|forwarded$|x-real-ip$)/;

/**
 * Astro believes forwarded headers from anyone. This returns a step that leaves it only what a trusted proxy said.
 * `onUntrusted` hears of the first request that has such headers from anyone else.
 */
export function forwardedHeaderFilter(
  trustedProxies: string[],
  onUntrusted: () => void,
): (request: IncomingMessage) => void {
  const isTrusted = proxyAddr.compile(trustedProxies);
  let hasWarned = false;
  return (request) => {
    const { headers, socket } = request;
    const host = lastValue(headers['x-forwarded-host']) || headers.host || '';
    const forwarded = isTrusted(socket.remoteAddress ?? '', 0) && {
      host,
      ...(!PLAIN_HOST.test(host) && { 'x-forwarded-host': 'localhost' }),
      'x-forwarded-for': proxyAddr(request, isTrusted),
      ...(lastValue(headers['x-forwarded-proto']) === 'https' && { 'x-forwarded-proto': 'https' }),
    };
    if (!forwarded && !hasWarned && Object.keys(headers).some((name) => FORWARDED.test(name))) {
      hasWarned = true;
      onUntrusted();
    }
    for (const name in headers) if (name.startsWith('x-forwarded-')) Reflect.deleteProperty(headers, name);
    if (forwarded) Object.assign(headers, forwarded);
  };
}
