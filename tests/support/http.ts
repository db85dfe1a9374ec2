import { type Agent, type IncomingHttpHeaders, type OutgoingHttpHeaders, request } from 'node:http';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';

export interface Sent {
  method?: string;
  headers?: OutgoingHttpHeaders;
  body?: string;
  agent?: Agent | false;
}

export interface Reply {
  status: number;
  headers: IncomingHttpHeaders;
  /** As it was sent. */
  bytes: Buffer;
  readonly text: string;
}

const DECODERS: Record<string, (bytes: Buffer) => Buffer> = { br: brotliDecompressSync, gzip: gunzipSync };

/** Unlike `fetch`, this sends the path and headers just as given, and costs a load test little. */
export function send(origin: string, path: string, { body, ...options }: Sent = {}): Promise<Reply> {
  return new Promise((resolve, reject) => {
    const sent = request(origin, { path, agent: false, maxHeaderSize: 65536, ...options }, (response) => {
      const chunks: Buffer[] = [];
      response.on('data', (chunk) => chunks.push(chunk)).on('error', reject);
      response.on('end', () => {
        const { statusCode: status = 0, headers } = response;
        const bytes = Buffer.concat(chunks);
        resolve({
          status,
          headers,
          bytes,
          get text() {
            return (DECODERS[headers['content-encoding'] ?? '']?.(bytes) ?? bytes).toString();
          },
        });
      });
    });
    sent.on('error', reject).end(body);
  });
}

export const form = (fields: Record<string, string>, headers: OutgoingHttpHeaders = {}): Sent => ({
  method: 'POST',
  headers: { 'content-type': 'application/x-www-form-urlencoded', ...headers },
  body: new URLSearchParams(fields).toString(),
});
