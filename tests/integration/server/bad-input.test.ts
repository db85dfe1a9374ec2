import { Agent } from 'node:http';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { form } from '../../support/http.ts';
import { Visitor } from '../../support/visitor.ts';
import { startSite } from '../../support/site.ts';
import { SEEDED } from '../../support/any-game.ts';
import * as fc from 'fast-check';

const PATHS =
  '/ /play /fragments/board /fragments/verdict /watch /share /solve /settings /supermoves /record /record/export.csv /daily /daily/calendar /deals/617'.split(
    ' ',
  );
const FIELDS =
  'deal game cells moves at board card to type burst do level from go part columns back code solution layout'.split(
    ' ',
  );
const MARKUP = '"><i id=typed>';
const VALUES = [
  '',
  '0',
  '1',
  '2',
  '-1',
  '617',
  '1e3',
  '9'.repeat(30),
  'Wa',
  'Wac',
  '6H',
  'a',
  'best',
  '3a 32',
  'undo',
  'review',
  'solve',
  'delete',
  'bakers',
  'eight-off',
  '12345678',
  '__proto__',
  'constructor',
  '//',
  '\0',
  '\r\n',
  'שלום',
  '%',
  MARKUP,
];

const agent = new Agent({ keepAlive: true });
let site;
beforeAll(async () => void (site = await startSite()));
afterAll(() => (agent.destroy(), site.stop()));

const value = fc.constantFrom(...VALUES);
const fields = fc.dictionary(fc.constantFrom(...FIELDS), value, { maxKeys: 3 });
const path = fc.oneof(
  { weight: 8, arbitrary: fc.constantFrom(...PATHS) },
  {
    weight: 1,
    arbitrary: fc
      .tuple(fc.constantFrom('/deals/', '/daily/', '/'), value.map(encodeURIComponent))
      .map((parts) => parts.join('')),
  },
);
const cookies = fc.dictionary(fc.constantFrom('player', 'attempts', 'coached', 'hint', 'settings'), value, {
  maxKeys: 2,
});

test('no address, form or cookie causes a 5xx, or comes back as markup', async () => {
  const property = fc.asyncProperty(
    fc.constantFrom('', '/he'),
    path,
    fields,
    fc.option(fields, { freq: 2 }),
    cookies,
    async (prefix, path, query, body, jar) => {
      const player = new Visitor(site.url, { agent });
      for (const [name, text] of Object.entries(jar)) player.cookies.set(name, encodeURIComponent(text));
      const { status, text } = await player.send(
        `${prefix}${path}?${new URLSearchParams({ deal: '1', ...query })}`,
        body ? form(body) : {},
      );
      expect(status).toBeLessThan(500);
      // Inside a quoted attribute the angle brackets are harmless, so the quote is what must not survive.
      expect(text.replace(/="[^"]*"/g, '')).not.toContain('<i id=typed>');
    },
  );
  await fc.assert(property, { ...SEEDED, numRuns: Number(process.env.FUZZ_RUNS ?? 800) });
  expect(site.output.stderr).not.toContain('"level":"error"');
});

test('a refusal has the text that belongs to its status', async () => {
  const { status, statusText } = await fetch(`${site.url}/play?deal=abc`);
  expect([status, statusText]).toEqual([400, 'Bad Request']);
});
