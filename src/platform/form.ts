import { fail, ok, type Result } from '../engine/result.ts';
import type { FormError } from '../formats/actions.ts';

export const MAX_BODY_BYTES = 16 * 1024;
/** fc-solve can print a board after every move. */
const PASTE_BYTES = 512 * 1024;
export const LOAD_BYTES = 32 * 1024 * 1024;

/** The routes that take more, in any language. A proxy must allow as much: see docs/deploying.md. */
const LARGER_BODIES: Readonly<Record<string, number>> = { '/record/load': LOAD_BYTES, '/solve': PASTE_BYTES };

export const LARGEST_BODY_BYTES = Math.max(...Object.values(LARGER_BODIES));

function bodyLimitOf({ url }: Request): number {
  const route = new URL(url).pathname.replace(/^\/[a-z]{2}(?=\/)|\/$/g, '');
  return LARGER_BODIES[route] ?? MAX_BODY_BYTES;
}

export const statusOfFormError = ({ code }: FormError): number => (code === 'body-too-large' ? 413 : 400);

/** The body in the pieces in which it came, so that a large one is never copied at a stretch. */
export async function readBody(request: Request): Promise<Result<Blob, FormError>> {
  const limit = bodyLimitOf(request);
  const tooLarge = fail({ code: 'body-too-large', limit });
  if (Number(request.headers.get('content-length')) > limit) return tooLarge;
  try {
    // A chunked body declares no length.
    const chunks: Blob[] = [];
    let size = 0;
    for await (const chunk of request.body?.values({ preventCancel: true }) ?? []) {
      if ((size += chunk.length) > limit) return tooLarge;
      chunks.push(new Blob([chunk]));
    }
    return ok(new Blob(chunks));
  } catch (error) {
    // At the largest limit, the adapter stops reading first.
    return error instanceof Error && /body size limit/i.test(error.message)
      ? tooLarge
      : fail({ code: 'not-a-form' });
  }
}

/** Reads a posted form, files included. Astro would answer a body that it cannot read with an empty 500. */
async function readFormData(request: Request): Promise<Result<FormData, FormError>> {
  const body = await readBody(request);
  if (!body.ok) return body;
  const reading = new Response(body.value, { headers: request.headers }).formData();
  return reading.then(ok, () => fail({ code: 'not-a-form' }));
}

/** A posted form, or as much of it as is within the limit, so that a refusal can give back what was typed. */
export async function readFormStart(request: Request): Promise<{ form: FormData; error?: FormError }> {
  const limit = bodyLimitOf(request);
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  let error: FormError | undefined;
  try {
    for await (const chunk of request.body?.values({ preventCancel: true }) ?? []) {
      chunks.push(chunk.slice(0, limit - size));
      if ((size += chunk.length) > limit) break;
    }
    if (size > limit) error = { code: 'body-too-large', limit };
    const boundary = /boundary="?([^";]+)/.exec(request.headers.get('content-type') ?? '')?.[1];
    const ending = error && boundary ? `\r\n--${boundary}--\r\n` : '';
    return {
      form: await new Response(new Blob([...chunks, ending]), { headers: request.headers }).formData(),
      error,
    };
  } catch {
    return { form: new FormData(), error: error ?? { code: 'not-a-form' } };
  }
}

/** A posted form's text fields. */
export async function readForm(request: Request): Promise<Result<URLSearchParams, FormError>> {
  const form = await readFormData(request);
  if (!form.ok) return form;
  const fields = [...form.value].filter((field): field is [string, string] => typeof field[1] === 'string');
  return ok(new URLSearchParams(fields));
}
