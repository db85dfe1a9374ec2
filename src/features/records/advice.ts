// The openings that the coach has spoken about, such as `617_freecell_4.1_bakers_4`. This is a cookie of its own
// because the live verdict is fetched beside the moves, and its reply must not put back an older attempt.
import type { APIContext } from 'astro';
import type { Opening } from './attempt.ts';
import { cookieOptions } from '../../platform/visit.ts';

export const COACHED_COOKIE = 'coached';

const KEPT_OPENINGS = 8;
const KEPT_SECONDS = 7 * 24 * 60 * 60;

const nameOf = ({ deal, game, cells }: Opening): string => `${deal}_${game}_${cells}`;

const coachedNames = ({ cookies }: APIContext): string[] =>
  (cookies.get(COACHED_COOKIE)?.value ?? '').split('.').filter((name) => /^[\w-]{1,30}$/.test(name));

export const wasCoached = (context: APIContext, opening: Opening): boolean =>
  coachedNames(context).includes(nameOf(opening));

export function markCoached(context: APIContext, opening: Opening): void {
  const names = [...new Set([nameOf(opening), ...coachedNames(context)])].slice(0, KEPT_OPENINGS);
  context.cookies.set(COACHED_COOKIE, names.join('.'), cookieOptions(context.url, KEPT_SECONDS));
}
