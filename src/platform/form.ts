import { fail, ok, type Result } from '../engine/result.ts';
import type { FormError } from '../formats/actions.ts';

export const MAX_BODY_BYTES = 16 * 1024;

export const statusOfFormError = ({ code }: FormError): number => (code === 'body-too-large' ? 413 : 400);

/** Reads a posted form, files included. Astro would answer a body that it cannot read with an empty 500. */
export async function readFormData(request: Request): Promise<Result<FormData, FormError>> {
  const tooLarge = fail({ code: 'body-too-large', limit: MAX_BODY_BYTES });
  if (Number(request.headers.get('content-length')) > MAX_BODY_BYTES) return tooLarge;
  try {
    return ok(await request.formData());
  } catch (error) {
    // A chunked body declares no length, so the adapter finds its size while reading.
    return error instanceof Error && /body size limit/i.test(error.message)
      ? tooLarge
      : fail({ code: 'not-a-form' });
  }
}

/** A posted form's text fields. */
export async function readForm(request: Request): Promise<Result<URLSearchParams, FormError>> {
  const form = await readFormData(request);
  if (!form.ok) return form;
  const fields = [...form.value].filter((field): field is [string, string] => typeof field[1] === 'string');
  return ok(new URLSearchParams(fields));
}
