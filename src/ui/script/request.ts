// The one way from a script to the server:
//   const { status } = await request({ url, fields: { do: 'hint' }, parts: ['advice'], topic: 'coach' });
// It posts through htmx, which morphs each of the reply's `parts` into the element with the same id.
import htmx from 'htmx.org';

/** No answer from this site. A 200 from anything else, such as a train's login page, counts as that. */
export const NO_CONNECTION = 0;

const TIMEOUT_MS = 15_000;
/** The solver answers or refuses within 50 seconds. */
const SOLVER_TIMEOUT_MS = 60_000;
const RETRY_MS = 3000;

export interface Question {
  readonly url: string;
  readonly fields?: Readonly<Record<string, string>>;
  /** Ids. A reply that has none of them is not this site's. */
  readonly parts: readonly string[];
  /** A question that may wait for the solver. The next on the same topic calls it off, and so does `dropTopic`. */
  readonly topic?: string;
  /** Asked when the reply comes. If not, the page is left as it is. */
  readonly isCurrent?: () => boolean;
}

export interface Reply {
  readonly status: number;
  readonly isSwapped: boolean;
  /** It was called off, or is no longer current, so there is nothing to say of it. */
  readonly isStale: boolean;
}

interface Context {
  readonly request: RequestInit & { headers: Record<string, string>; abort(): void };
  readonly response: { status: number };
  readonly text: string;
}

const topics = new Map<string, AbortController>();

export const dropTopic = (topic: string): void => topics.get(topic)?.abort();

export async function request({
  url,
  fields,
  parts,
  topic,
  isCurrent = () => true,
}: Question): Promise<Reply> {
  const asking = new AbortController();
  if (topic) {
    dropTopic(topic);
    topics.set(topic, asking);
  }
  const isStale = (): boolean => asking.signal.aborted || !isCurrent();
  let [status, isSwapped] = [NO_CONNECTION, false];

  // htmx queues the requests of one element, and a move must not wait for a hint.
  const source = document.body.appendChild(document.createElement('span'));
  source.hidden = true;
  source.setAttribute('hx-config', `timeout:${topic ? SOLVER_TIMEOUT_MS : TIMEOUT_MS}`);
  const on = (name: string, listener: (context: Context) => boolean): void =>
    source.addEventListener(`htmx:${name}:request`, (event) => {
      if (!listener((event as CustomEvent<{ ctx: Context }>).detail.ctx)) event.preventDefault();
    });
  on('before', ({ request: sent }) => {
    sent.body = new URLSearchParams(fields);
    // Each would carry the whole link again.
    sent.referrerPolicy = 'origin';
    delete sent.headers['HX-Current-URL'];
    asking.signal.addEventListener('abort', () => sent.abort());
    return !asking.signal.aborted;
  });
  on('after', ({ response, text }) => {
    const isOurs = parts.some((id) => text.includes(` id="${id}"`));
    if (isOurs || response.status >= 400) status = response.status;
    return (isSwapped = isOurs && !isStale());
  });

  const selectOOB = parts.map((id) => `#${id}:outerMorph`).join();
  await htmx.ajax('POST', url, { source, swap: 'none', selectOOB });
  source.remove();
  return { status, isSwapped, isStale: isStale() };
}

/** Asks again every few seconds until there is an answer, or the question is stale. */
export async function requestUntilAnswered(
  question: Question & { readonly topic: string },
  onFailure: (reply: Reply) => void,
): Promise<Reply> {
  for (;;) {
    const asked = request(question);
    const own = topics.get(question.topic);
    const reply = await asked;
    if (reply.isStale || (reply.isSwapped && reply.status !== 429 && reply.status !== 503)) return reply;
    onFailure(reply);
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
    if (own?.signal.aborted || question.isCurrent?.() === false) return { ...reply, isStale: true };
  }
}

let wanted: string | undefined;
let retry: number | undefined;

/** Browsers limit how often the address may change, and a held key gets there. Then this tries again. */
function updateAddress(): void {
  clearTimeout(retry);
  if (wanted === undefined || location.search === wanted) return;
  retry = window.setTimeout(updateAddress, 500);
  try {
    history.replaceState(history.state, '', location.pathname + wanted);
  } catch {
    // Safari throws where others ignore.
  }
}

/** Gives this query to the address, to the other languages, and to every link and form with `data-follows-game`. */
export function showAddress(query: string): void {
  if (wanted === undefined) addEventListener('popstate', updateAddress);
  wanted = query && `?${query}`;
  for (const element of document.querySelectorAll('[data-language], [data-follows-game]')) {
    const name = ['href', 'action', 'formaction'].find((each) => element.hasAttribute(each)) ?? '';
    element.setAttribute(name, element.getAttribute(name)?.split('?')[0] + wanted);
  }
  updateAddress();
}

/** An entry of the tab's history outlasts a reload, needs no storage, and is not copied with the address. */
export function keepInHistory(state: string): void {
  try {
    if (history.state !== state) history.replaceState(state, '');
  } catch {
    // Safari limits how often the history may change.
  }
}
