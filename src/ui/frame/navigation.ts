import { splitLocale } from '../locales.ts';

export type PageName = keyof Messages['site']['pages'];

export const GAME_PAGES: readonly PageName[] = [
  'play',
  'daily',
  'deals/find',
  'learn',
  'practice',
  'solve',
  'record',
  'settings',
];

export const ARTICLE_PAGES: readonly PageName[] = [
  'rules',
  'supermoves',
  'strategy',
  'deals',
  'statistics',
  'variants',
  'history',
  'solvers',
];

/** The header shows as many of these as it has room for. */
export const HEADER_PAGES: readonly PageName[] = [
  'play',
  'daily',
  'rules',
  'practice',
  'strategy',
  'solve',
  'record',
];

export const FOOTER_PAGES: readonly PageName[] = ['rules', 'statistics', 'settings', 'privacy'];

/** Whether the address holds somebody's game or board. */
export const isPosition = ({ searchParams }: URL): boolean =>
  ['moves', 'board', 'try', 'edit'].some((name) => searchParams.has(name));

/** A page's path without its language. Slashes are tidied, since a link that began with two would leave the site. */
export const pagePath = (url: URL): string =>
  `/${splitLocale(url.pathname).path.split('/').filter(Boolean).join('/')}`;
