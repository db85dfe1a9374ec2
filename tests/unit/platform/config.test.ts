import { resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readConfig } from '../../../src/platform/config.ts';

describe('readConfig', () => {
  test('needs no setting, and keeps the database in the data directory', () => {
    expect(readConfig({ XDG_DATA_HOME: '/data', PORT: '', PUBLIC_URL: ' ' })).toMatchObject({
      value: {
        host: '127.0.0.1',
        port: 4321,
        database: { kind: 'sqlite', path: resolve('/data/freecell/records.sqlite') },
        publicUrl: undefined,
        trustedProxies: [],
      },
    });
  });

  test.each([
    [{ PORT: ' 8080 ' }, { port: 8080 }],
    [{ DATABASE_URL: 'games.db' }, { database: { kind: 'sqlite', path: resolve('games.db') } }],
    [{ DATABASE_URL: 'postgresql://a:b@db/c' }, { database: { kind: 'postgres' } }],
    [{ DATABASE_URL: 'postgres://a@/c?host=/run/postgresql' }, { database: { kind: 'postgres' } }],
    [{ PUBLIC_URL: 'https://Cards.example:443/' }, { publicUrl: 'https://cards.example' }],
    [{ TRUST_PROXY: 'loopback, 10.0.0.0/8' }, { trustedProxies: ['loopback', '10.0.0.0/8'] }],
  ])('reads %j', (env, value) => {
    expect(readConfig(env)).toMatchObject({ value });
  });

  test.each([
    ['PORT', '65536'],
    ['PORT', '80.5'],
    ['DATABASE_URL', 'mysql://a:hunter2@db/c'],
    ['DATABASE_URL', 'postgres://a:hunter2@db:port/c'],
    ['PUBLIC_URL', 'cards.example'],
    ['PUBLIC_URL', 'https://cards.example/freecell'],
    ['TRUST_PROXY', 'true'],
    ['TRUST_PROXY', '2'],
    ['COOKIE_SECRET', 'hunter2'],
    ['SOLVER_THREADS', '0'],
    ['LOG_LEVEL', 'loud'],
  ])('names the variable in %s=%s, and not its value', (name, value) => {
    const read = readConfig({ [name]: value });
    expect(read).toEqual({ ok: false, error: [expect.stringMatching(`^${name} must `)] });
    expect(JSON.stringify(read)).not.toContain(value);
  });

  test('reports every problem at once', () => {
    expect(readConfig({ PORT: 'x', LOG_LEVEL: 'x' })).toHaveProperty('error.length', 2);
  });
});
