// Takes the outbox to the server.
import { NO_CONNECTION } from '../../../ui/script/request.ts';
import { type BrowserReport, reportFields } from '../browser-report.ts';
import { outbox, takeOut } from './game-store.ts';

/** The moves are good, but the database could not take them yet. */
export const NOT_SAVED = 202;
/** The request came without its cookies. */
const SEND_AGAIN = 409;

/** 400 and 422 say that the link is no game, or what of it is. Sending it again would change nothing. */
const isSettled = (status: number): boolean => status === 200 || status === 400 || status === 422;

/** Once the server has taken a move, it has set a cookie. If none comes with the next, the browser refuses them. */
let hasBeenHeard = !navigator.cookieEnabled;

/**
 * Sends what is waiting, and answers with the status of a sitting that was not taken, if there is one. An error that
 * may be one sitting's own does not hold up the others.
 */
export async function postOutbox(
  post: (fields: Record<string, string>, report: BrowserReport) => Promise<number>,
): Promise<number | undefined> {
  async function send(report: BrowserReport, attempt: string): Promise<number> {
    const status = await post(
      { ...reportFields(report, Date.now()), attempt, heard: hasBeenHeard ? '1' : '' },
      report,
    );
    return status === SEND_AGAIN && attempt === 'first' ? send(report, 'second') : status;
  }
  async function sendAll(): Promise<number | undefined> {
    let failure: number | undefined;
    for (const report of outbox()) {
      const status = await send(report, 'first');
      hasBeenHeard ||= status === 200 && report.inherited === 0 && report.link.startsWith('deal=');
      if (isSettled(status)) takeOut(report);
      else if (status === NO_CONNECTION || status > 500) return status;
      else failure = status;
    }
    return failure;
  }
  // One tab at a time, or a newcomer's tabs would each be given a record. Plain HTTP has no locks, and a browser that
  // refuses cookies refuses those too.
  return navigator.locks?.request('outbox', sendAll).catch(sendAll) ?? sendAll();
}
