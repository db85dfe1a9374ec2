import { once } from 'node:events';
import { Busboy, type BusboyHeaders } from '@fastify/busboy';
import { fail, ok, type Result } from '../engine/result.ts';
import type { FormError } from '../formats/actions.ts';
import { MAX_PICTURE_BYTES } from '../picture/limits.ts';

export const MAX_BODY_BYTES = 16 * 1024;
/** fc-solve can print a board after every move. */
const PASTE_BYTES = 512 * 1024;
export const LOAD_BYTES = 32 * 1024 * 1024;
/** Each costs far more memory than its text. */
export const MAX_FIELDS = 100;
const COLLECT_EVERY_BYTES = 2 * 1024 * 1024;

interface BodyLimits {
  readonly whole: number;
  /** Of all but the file. */
  readonly text: number;
}

/** The routes that take more, in any language. A proxy must allow as much: see docs/deploying.md. */
const LARGER_BODIES: Readonly<Record<string, BodyLimits>> = {
  '/record/load': { whole: LOAD_BYTES, text: LOAD_BYTES },
  '/solve': { whole: MAX_PICTURE_BYTES + PASTE_BYTES, text: PASTE_BYTES },
};

/** Above every route's own limit, so that the adapter never refuses first. */
export const ADAPTER_BODY_BYTES = 2 * LOAD_BYTES;

function bodyLimitsOf({ url, headers }: Request): BodyLimits {
  const route = new URL(url).pathname.replace(/^\/[a-z]{2}(?=\/)|\/$/g, '');
  const { whole = MAX_BODY_BYTES, text = whole } = LARGER_BODIES[route] ?? {};
  return { whole: headers.get('content-type')?.startsWith('multipart/') ? whole : text, text };
}

export const statusOfFormError = ({ code }: FormError): number => (code === 'not-a-form' ? 400 : 413);

export interface PostedForm {
  /** With an error, as much as was read, so that a refusal can give back what was typed. */
  readonly fields: URLSearchParams;
  /** The file that was chosen in the field `file`. */
  readonly file?: Uint8Array;
  readonly error?: FormError;
}

/** Reads a form as it arrives, and no further than the route's limit. */
export async function readFormWithFile(request: Request): Promise<PostedForm> {
  const { whole: limit, text: textLimit } = bodyLimitsOf(request);
  let textSize = 0;
  const fields = new URLSearchParams();
  let file: Uint8Array<ArrayBuffer> | undefined;
  let error: FormError | undefined;
  const tooMany = (): void => void (error ??= { code: 'too-many-fields', limit: MAX_FIELDS });
  try {
    const parser = new Busboy({
      headers: { 'content-type': request.headers.get('content-type') ?? '' } satisfies BusboyHeaders,
      limits: { fieldSize: textLimit, parts: MAX_FIELDS },
    });
    parser.on('field', (name, value, _isNameCut, isCut) => {
      if (textSize > textLimit) return;
      if (fields.size < MAX_FIELDS) fields.append(name, value);
      else tooMany();
      if ((textSize += value.length) > textLimit || isCut)
        error ??= { code: 'body-too-large', limit: textLimit };
    });
    parser.on('file', (name, stream, filename) => {
      stream.on('error', () => {});
      if (name !== 'file' || file) return void stream.resume();
      // It grows in place. Keeping the chunks to join them would hold the file twice.
      const own = new Uint8Array(new ArrayBuffer(0, { maxByteLength: limit }));
      // A browser sends a file field that was left empty with no name and no bytes.
      if (filename) file = own;
      stream.on('data', (chunk: Buffer) => {
        own.buffer.resize(own.length + chunk.length);
        own.set(chunk, own.length - chunk.length);
        file ??= own;
      });
    });
    parser.on('partsLimit', tooMany);
    const ended = once(parser, 'finish').catch(() => void (error ??= { code: 'not-a-form' }));

    let size = 0;
    for await (const chunk of request.body?.values({ preventCancel: true }) ?? []) {
      parser.write(chunk.subarray(0, limit - size));
      if ((size += chunk.length) > limit) error ??= { code: 'body-too-large', limit };
      if (error) break;
      // Spent chunks lie outside the heap, where tens of megabytes can pile up before anything collects them.
      if (size > COLLECT_EVERY_BYTES && size % COLLECT_EVERY_BYTES < chunk.length)
        globalThis.gc?.({ type: 'minor' });
    }
    parser.end();
    await ended;
    // A form that was cut off fails first, and hands over its last field just after.
    if (error) await new Promise(setImmediate);
  } catch {
    error ??= { code: 'not-a-form' };
  }
  return { fields, error, file: error ? undefined : file };
}

/** A posted form's text fields. */
export async function readForm(request: Request): Promise<Result<URLSearchParams, FormError>> {
  const { fields, error } = await readFormWithFile(request);
  return error ? fail(error) : ok(fields);
}
