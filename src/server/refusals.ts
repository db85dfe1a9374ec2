import { type IncomingMessage, type ServerResponse, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { DEFAULT_HEADERS } from './headers.ts';

/** The longest game link is 4.2 kB, and htmx sends it three times over, beside the cookies. */
export const MAX_HEADER_BYTES = 64 * 1024;

export const METHODS = ['GET', 'HEAD', 'POST'];
const PLAIN_TEXT = 'text/plain; charset=utf-8';

export function sendText(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'Content-Type': PLAIN_TEXT, 'Cache-Control': 'no-store' }).end(`${text}\n`);
}

function isWellFormed(target: string): boolean {
  try {
    // Only the path: a page can say more about a damaged query, such as a link that was cut off.
    return /^\/[^\0]*$/.test(decodeURI(target.replace(/\?.*/s, '')));
  } catch {
    return false;
  }
}

/** Answers a request that no page could take, and says whether it did. */
export function refuseMalformed(
  { method = '', url = '' }: IncomingMessage,
  response: ServerResponse,
): boolean {
  if (!METHODS.includes(method)) {
    response.setHeader('Allow', METHODS.join(', '));
    sendText(response, 405, `This site answers ${METHODS.join(', ')} only.`);
  } else if (!isWellFormed(url)) {
    sendText(response, 400, 'This address is malformed. Check that the whole link was copied.');
  }
  return response.headersSent;
}

const UNREADABLE: Readonly<Record<string, [status: number, text: string]>> = {
  HPE_HEADER_OVERFLOW: [
    431,
    `The address and cookies together are over ${MAX_HEADER_BYTES / 1024} kB, far more than any game needs. Start again from the home page.`,
  ],
  ERR_HTTP_REQUEST_TIMEOUT: [408, 'The request took too long to arrive. Try again.'],
};

/** Answers what Node's parser gave up on. Node's own answer has no reason and none of our headers. */
export function refuseUnreadable({ code = '' }: NodeJS.ErrnoException, socket: Duplex): void {
  // The parser reports again for each further chunk, which is read so that the client gets to see the answer.
  if (socket.writableEnded) return;
  if (!socket.writable) return void socket.destroy();
  const [status, text] = UNREADABLE[code] ?? [400, 'This is not a well-formed HTTP request.'];
  const headers = [...DEFAULT_HEADERS, ['Content-Type', PLAIN_TEXT], ['Connection', 'close']];
  const head = [`HTTP/1.1 ${status} ${STATUS_CODES[status]}`, ...headers.map((header) => header.join(': '))];
  socket.end(`${head.join('\r\n')}\r\n\r\n${text}\n`);
  setTimeout(() => socket.destroy(), 1000).unref();
}
