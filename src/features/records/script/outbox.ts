// Sittings wait in localStorage until the server has them. It is written at once, so a closing tab loses nothing,
// and each sitting has a key of its own, so tabs never write over each other.
import type { Sitting } from '../report.ts';

const PREFIX = 'outbox:';
/** Holds the query of the latest game, so that it can be resumed with no connection. */
export const LAST_PLAYED = 'last';

/** Storage can be switched off or full. The page then still delivers what it has itself. */
const own = new Map<string, Sitting>();

export function stored<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function putInOutbox(sitting: Sitting): void {
  own.delete(sitting.id);
  stored((storage) => storage.setItem(LAST_PLAYED, sitting.link));
  if (!stored((storage) => (storage.setItem(PREFIX + sitting.id, JSON.stringify(sitting)), true)))
    own.set(sitting.id, sitting);
}

/** In the order in which they began, since a later one may go on from an earlier. */
export function outbox(): Sitting[] {
  const keys = stored(Object.keys)?.filter((key) => key.startsWith(PREFIX)) ?? [];
  const kept = keys.flatMap(
    (key) => stored((storage) => JSON.parse(storage.getItem(key) ?? '') as Sitting) ?? [],
  );
  return [...kept.filter(({ id }) => !own.has(id)), ...own.values()].sort((a, b) => a.began - b.began);
}

/** Unless it has gone on since it was sent. */
function takeOut(sent: Sitting): void {
  if (!outbox().some((sitting) => JSON.stringify(sitting) === JSON.stringify(sent))) return;
  own.delete(sent.id);
  stored((storage) => storage.removeItem(PREFIX + sent.id));
}

/** No answer at all. */
export const NO_CONNECTION = 0;
/** The moves are good, but the database could not take them yet. */
export const NOT_SAVED = 202;

/** 400 and 422 say that the link is no game, or what of it is. Sending it again would change nothing. */
const isSettled = (status: number): boolean => status === 200 || status === 400 || status === 422;

/**
 * Sends what is waiting, and answers with the status of a sitting that was not taken, if there is one. An error that
 * may be one sitting's own does not hold up the others.
 */
export function deliver(send: (sitting: Sitting) => Promise<number>): Promise<number | undefined> {
  async function sendAll(): Promise<number | undefined> {
    let failure: number | undefined;
    for (const sitting of outbox()) {
      const status = await send(sitting);
      if (isSettled(status)) takeOut(sitting);
      else if (status === NO_CONNECTION || status > 500) return status;
      else failure = status;
    }
    return failure;
  }
  // One tab at a time, or a newcomer's tabs would each be given a record. Plain HTTP has no locks.
  return navigator.locks ? navigator.locks.request('outbox', sendAll) : sendAll();
}
