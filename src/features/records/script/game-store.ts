// The browser's one store: what the server has yet to hear, under `outbox:`, and the latest of each unfinished game,
// under `game:`. It is written at once, so a closing tab loses nothing, and each entry has a key of its own, so tabs
// never write over each other.
import type { BrowserReport } from '../browser-report.ts';

const OUTBOX = 'outbox:';
const GAME = 'game:';
/** Beyond this, the games that moved longest ago are left to the server. What is unsent is never dropped. */
export const MOST_KEPT_GAMES = 200;

/** Storage can be switched off or full. The page then still has what it wrote itself. */
const unstored = new Map<string, string>();

export function stored<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

const keysOf = (prefix: string): string[] =>
  [...new Set([...(stored(Object.keys) ?? []), ...unstored.keys()])].filter((key) => key.startsWith(prefix));

function read(key: string): BrowserReport | undefined {
  try {
    return JSON.parse(unstored.get(key) ?? localStorage.getItem(key) ?? '') as BrowserReport;
  } catch {
    return undefined;
  }
}

function write(key: string, report: BrowserReport): void {
  const text = JSON.stringify(report);
  if (stored((storage) => (storage.setItem(key, text), true))) unstored.delete(key);
  else unstored.set(key, text);
}

function remove(key: string): void {
  unstored.delete(key);
  stored((storage) => storage.removeItem(key));
}

const readAll = (prefix: string): BrowserReport[] => keysOf(prefix).flatMap((key) => read(key) ?? []);

/** The query of a game's deal and rules. */
export const dealIn = (link: string): string => link.replace(/&(moves|at|undo)=.*/, '');

/** In the order in which they began, since a later one may go on from an earlier. */
export const outbox = (): BrowserReport[] => readAll(OUTBOX).sort((one, other) => one.began - other.began);

/** The reports that would change a page that shows the record. */
export const unsentSteps = (): BrowserReport[] => outbox().filter(({ isTimeOnly }) => !isTimeOnly);

/** A bare give-up may bear the id of a sitting that still waits. */
const outboxKey = ({ id, steps, givenUp }: BrowserReport): string =>
  OUTBOX + id + (givenUp && !steps ? ':given-up' : '');

export const putInOutbox = (report: BrowserReport): void => write(outboxKey(report), report);

/** Unless it has gone on since it was sent. */
export function takeOut(sent: BrowserReport): void {
  if (JSON.stringify(read(outboxKey(sent))) === JSON.stringify(sent)) remove(outboxKey(sent));
}

export const hasUnsent = (link: string): boolean =>
  outbox().some((report) => dealIn(report.link) === dealIn(link));

/** The unfinished game of this link's deal. */
export const keptGame = (link: string): BrowserReport | undefined => read(GAME + dealIn(link));

/** The latest played first. */
export const keptGames = (): BrowserReport[] => readAll(GAME).sort((one, other) => other.moved - one.moved);

export const forgetGame = (link: string): void => remove(GAME + dealIn(link));

export function keepGame(report: BrowserReport): void {
  if (!report.link.startsWith('deal=')) return;
  const isNew = !keptGame(report.link);
  write(GAME + dealIn(report.link), report);
  if (!isNew) return;
  for (const { link } of keptGames().slice(MOST_KEPT_GAMES)) if (!hasUnsent(link)) forgetGame(link);
  // Firefox would ask the player.
  if (!navigator.userAgent.includes('Firefox/')) void navigator.storage?.persist?.().catch(() => false);
}

/** For a record that was deleted at this time. */
export function forgetBefore(time: number): void {
  for (const key of [...keysOf(OUTBOX), ...keysOf(GAME)]) if ((read(key)?.began ?? 0) <= time) remove(key);
}
