// tests/deploy/postgres.test.ts holds the modes themselves against psql, on a real server.
import { expect, test } from 'vitest';
import { readConfig } from '../../../src/platform/config.ts';
import { waysToConnect } from '../../../src/platform/postgres-tls.ts';

const DATABASE = 'postgres://freecell:hunter2@db.example/records';

function expectRefusal(env, cause) {
  const { error } = readConfig(env);
  expect(error).toEqual([expect.stringContaining(cause)]);
  expect(error[0]).toContain('Write sslmode=verify-full');
  expect(error[0]).not.toContain('hunter2');
}

test.each(['no-verify', 'true', '1', '0', 'required'])(
  'the mode %s is refused at start, with the cure',
  (mode) => {
    expectRefusal({ DATABASE_URL: `${DATABASE}?sslmode=${mode}` }, 'must be one of disable, allow');
    expectRefusal({ DATABASE_URL: DATABASE, PGSSLMODE: mode }, 'must be one of disable, allow');
  },
);

test.each(['ssl=1', 'ssl=0', 'ssl=false', 'ssl=no-verify', 'ssl=require', 'ssl=1&sslmode=prefer'])(
  '%s is refused at start, with the cure',
  (query) => expectRefusal({ DATABASE_URL: `${DATABASE}?${query}` }, 'sslmode in place of ssl'),
);

test('ssl=true is taken, and allows only a connection whose certificate is checked', () => {
  const env = { DATABASE_URL: `${DATABASE}?ssl=true`, PGSSLMODE: 'disable' };
  expect(readConfig(env).ok).toBe(true);
  expect(waysToConnect(env.DATABASE_URL, env)).toMatchObject([{ ssl: { rejectUnauthorized: true } }]);
});
