import { describe, expect, test } from 'vitest';
import { MAX_BODY_BYTES, MAX_FIELDS, readForm, readFormWithFile } from '../../../src/platform/form.ts';

const post = (body, headers = {}) =>
  new Request('http://freecell.example/play', { method: 'POST', body, headers });
const typed = (text) => post(text, { 'content-type': 'application/x-www-form-urlencoded' });

function filled(Form, entries) {
  const form = new Form();
  for (const [name, value] of entries) form.append(name, value);
  return post(form);
}

describe.each([FormData, URLSearchParams])('%o', (Form) => {
  test('comes back as it was sent', async () => {
    const entries = [
      ['name', 'שלום ♠ 100% a+b&c=d'],
      ['do', ''],
      ['do', 'join'],
    ];
    expect([...(await readForm(filled(Form, entries))).value]).toEqual(entries);
  });

  test('may have only so many fields', async () => {
    const fields = (count) => filled(Form, Array(count).fill(['a', '1']));
    expect((await readForm(fields(MAX_FIELDS))).value.size).toBe(MAX_FIELDS);
    expect((await readForm(fields(MAX_FIELDS + 1))).error).toEqual({
      code: 'too-many-fields',
      limit: MAX_FIELDS,
    });
  });

  test('gives back the start of what is too large', async () => {
    const { fields, error } = await readFormWithFile(
      filled(Form, [
        ['deal', '1'],
        ['board', 'x'.repeat(50_000)],
      ]),
    );
    expect([error.code, fields.get('deal')]).toEqual(['body-too-large', '1']);
    expect(fields.get('board').length).toBeGreaterThan(MAX_BODY_BYTES - 400);
  });
});

test.each(['name=A♠ שלום', 'name=100%&x=%zz', 'name', 'name=a=b', ''])(
  '%j is read as a browser would',
  async (text) => {
    expect([...(await readForm(typed(text))).value]).toEqual([...new URLSearchParams(text)]);
  },
);

test('a file is kept apart, and a file field that was left empty is no file', async () => {
  const fileOf = async (file) => (await readFormWithFile(filled(FormData, [['file', file]]))).file;
  expect(await fileOf(new File(['AS'], 'board.txt'))).toEqual(Uint8Array.of(65, 83));
  expect(await fileOf(new File([], 'empty.txt'))).toHaveLength(0);
  expect(await fileOf(new File([], ''))).toBeUndefined();
});

test.each([
  ['{}', 'application/json'],
  ['--edge\r\nContent-Disposition: form-data; name="a"\r\n\r\n1', 'multipart/form-data; boundary=edge'],
  [
    '--edge\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\n1',
    'multipart/form-data; boundary=edge',
  ],
  ['', 'multipart/form-data; boundary=edge'],
  ['a', 'multipart/form-data'],
])('%j as %s is not a form', async (body, type) => {
  expect((await readForm(post(body, { 'content-type': type }))).error).toEqual({ code: 'not-a-form' });
});

test('a file that arrives in many pieces is whole, and a second one is passed over', async () => {
  const bytes = Buffer.from(Array.from({ length: 300_000 }, (_, index) => index % 251));
  const body = new FormData();
  body.append('file', new File([bytes], 'first'));
  body.append('file', new File(['other'], 'second'));
  const whole = new Response(body);
  const sent = await whole.bytes();
  const pieces = Array.from({ length: 31 }, (_, index) => sent.slice(index * 10_000, (index + 1) * 10_000));
  const { file } = await readFormWithFile(
    new Request('http://site/solve', {
      method: 'POST',
      headers: whole.headers,
      body: ReadableStream.from(pieces),
      duplex: 'half',
    }),
  );
  expect(bytes.equals(file)).toBe(true);
});
