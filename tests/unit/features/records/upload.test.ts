import { expect, test } from 'vitest';
import readUpload from '../../../../src/features/records/load/upload-worker.ts';

async function post(form, fields) {
  form.set('file', 'not an export');
  for (let field = 1; field < fields; field++) form.append('other', '');
  const posted = new Response(form);
  return readUpload({ contentType: posted.headers.get('content-type'), body: await posted.blob(), now: 0 });
}

test.each([FormData, URLSearchParams])('a form of more than 100 fields is not taken apart', async (Form) => {
  expect(await post(new Form(), 100)).toEqual({ ok: false, error: { code: 'not-json' } });
  expect(await post(new Form(), 101)).toBeUndefined();
});
