import htmx from 'htmx.org';
import { board, form } from './board.ts';

export interface Reply {
  readonly status: number;
  readonly text: string;
}

interface RequestContext {
  readonly request: { body: URLSearchParams };
  readonly response: { status: number };
  readonly text: string;
}

const contextOf = (event: Event): RequestContext =>
  (event as CustomEvent<{ ctx: RequestContext }>).detail.ctx;

/** Posts fields for the position that the form shows. There is no reply if the connection failed or timed out. */
export async function post(fields: Record<string, string>): Promise<Reply | undefined> {
  let reply: Reply | undefined;
  const done = new AbortController();
  const on = (name: string, listener: (event: Event) => void): void =>
    form.addEventListener(name, listener, { signal: done.signal });

  on('htmx:before:request', (event) => {
    contextOf(event).request.body = new URLSearchParams(fields);
  });
  on('htmx:after:request', (event) => {
    // The queue chooses the moment to swap.
    event.preventDefault();
    const { response, text } = contextOf(event);
    reply = { status: response.status, text };
  });

  await htmx.ajax('POST', form.getAttribute('hx-post') ?? '', { source: form });
  done.abort();
  return reply;
}

export const hasBoard = (reply: Reply): boolean => reply.text.includes('id="board"');

/** A morph with no delay is done by the time that this returns. */
export function swapIn({ text }: Reply): void {
  void htmx.swap({ text, sourceElement: form, target: board, swap: 'outerMorph' });
}
