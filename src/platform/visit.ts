// What a handler knows of a request. None of it is Astro's, so a test can make one.
import type { AstroCookies } from 'astro';
import ipaddr from 'ipaddr.js';

export interface CookieJar {
  get(name: string): string | undefined;
  set(name: string, value: string, maxAgeSeconds: number): void;
  delete(name: string): void;
}

export interface Visit {
  readonly request: Request;
  readonly url: URL;
  /** For absolute links, with no trailing slash. */
  readonly origin: string;
  readonly cookies: CookieJar;
  /** A POST through htmx, whose reply is never shown as a page. */
  readonly isFromScript: boolean;
  /** What a rate limit counts by. */
  readonly client: string;
  /** Added to whatever the route answers. */
  readonly replyHeaders: Headers;
}

export interface Clock {
  /** Milliseconds since 1970. */
  readonly now: () => number;
}

/** Holds the code of the visitor's record. */
export const PLAYER_COOKIE = 'player';

/**
 * A browser's new code goes here first. A request may lack its cookies though the browser has some, as Safari's sometimes do, so
 * only a request that brings this one back shows whether the browser has a code already.
 */
export const NEWCOMER_COOKIE = 'newcomer';

export const playerCodeIn = (cookies: CookieJar): string | undefined =>
  cookies.get(PLAYER_COOKIE) ?? cookies.get(NEWCOMER_COOKIE);

/** The longest that browsers keep a cookie. */
export const LONGEST_COOKIE_SECONDS = 400 * 24 * 60 * 60;

/** Gives every cookie of ours the same options. A browser drops a Secure cookie that arrives over plain HTTP. */
export function cookieJar(
  cookies: Pick<AstroCookies, 'get' | 'set' | 'delete'>,
  url: URL,
  publicUrl: string | undefined,
): CookieJar {
  const secure = url.protocol === 'https:' || publicUrl === `https://${url.host}`;
  const options = { path: '/', httpOnly: true, sameSite: 'lax', secure } as const;
  return {
    get: (name) => cookies.get(name)?.value,
    set: (name, value, maxAge) => cookies.set(name, value, { ...options, maxAge }),
    delete: (name) => cookies.delete(name, options),
  };
}

/** The client's address, or for IPv6 its /64, since one subscriber has all of that. */
export function clientKey(clientAddress: string): string {
  if (!ipaddr.isValid(clientAddress)) return clientAddress;
  const address = ipaddr.process(clientAddress);
  return 'parts' in address ? address.parts.slice(0, 4).join(':') : address.toString();
}
