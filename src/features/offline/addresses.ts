// What the service worker does with each address. Paths here have no language prefix.
import { isStandard, type Rules } from '../../engine/rules.ts';
import { isPosition } from '../../ui/frame/navigation.ts';
import { splitLocale } from '../../ui/locales.ts';

/** A board for no game in particular, whose script draws the game in the address. */
export const SHELL = '/offline/board';
/** Shown in place of a page that needs the server. */
export const UNAVAILABLE = '/offline';
export const POOLS = '/offline/deals.json';

/** Some deals for each `poolName`. */
export type Pools = Readonly<Record<string, readonly number[]>>;

export const poolName = (rules: Rules, level: string): string =>
  isStandard(rules) ? level : `${rules.game}-${rules.cells}`;

/** These are about the visitor through and through, so even a copy without cookies would mislead. */
const PERSONAL = /^\/(record|settings|challenge|deals\/find)(\/|$)/;

/** A POST to these only asks the solver something, so it can be sent again unasked. */
const QUESTIONS = /^\/(solve|watch|analysis|deals\/[^/]+)$/;

export const mayAskAgain = (url: URL): boolean => QUESTIONS.test(pathOf(url));

export const pathOf = (url: URL): string => splitLocale(url.pathname).path.replace(/(.)\/$/, '$1');

/** Whether a page may be kept under its own address. An address with moves or a board in it is somebody's game. */
export function mayKeep(url: URL): boolean {
  const path = pathOf(url);
  const isGame = path === '/play' || path === '/analysis' || isPosition(url);
  return !isGame && !PERSONAL.test(path) && !path.startsWith(UNAVAILABLE);
}
