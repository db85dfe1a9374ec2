import type { APIContext, AstroCookieSetOptions } from 'astro';
import ipaddr from 'ipaddr.js';
import { config } from './config.ts';

/** The origin for absolute links, with no trailing slash. */
export const publicOrigin = (url: URL): string => config().publicUrl ?? url.origin;

/** The longest that browsers keep a cookie. */
export const LONGEST_COOKIE_SECONDS = 400 * 24 * 60 * 60;

/** Options for any cookie of ours. A browser drops a Secure cookie that arrives over plain HTTP. */
export function cookieOptions(url: URL, maxAgeSeconds: number): AstroCookieSetOptions {
  const secure = url.protocol === 'https:' || config().publicUrl === `https://${url.host}`;
  return { path: '/', httpOnly: true, sameSite: 'lax', secure, maxAge: maxAgeSeconds };
}

/** What a rate limit counts by: the client's address, or for IPv6 its /64, since one subscriber has all of that. */
export function clientKey({ clientAddress }: Pick<APIContext, 'clientAddress'>): string {
  if (!ipaddr.isValid(clientAddress)) return clientAddress;
  const address = ipaddr.process(clientAddress);
  return 'parts' in address ? address.parts.slice(0, 4).join(':') : address.toString();
}
