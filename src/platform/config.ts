import { availableParallelism, homedir } from 'node:os';
import { join, resolve } from 'node:path';
import proxyAddr from 'proxy-addr';
import { z } from 'zod';
import { fail, ok, type Result } from '../engine/result.ts';
import { tlsProblem } from './postgres-tls.ts';
import { type Ration, RATION_NAMES, RATIONS } from './rations.ts';

export type DatabaseLocation =
  { readonly kind: 'sqlite'; readonly path: string } | { readonly kind: 'postgres'; readonly url: string };

export interface Config {
  readonly host: string;
  readonly port: number;
  readonly database: DatabaseLocation;
  /** The origin that visitors use, with no trailing slash. */
  readonly publicUrl: string | undefined;
  /** The addresses and subnets whose forwarded headers are believed. */
  readonly trustedProxies: string[];
  /** Signs cookies. Without one, the database keeps a generated secret. */
  readonly cookieSecret: string | undefined;
  /** Holds a copy of that generated secret, for a start while the database is down. */
  readonly keyFile: string;
  readonly solverThreads: number;
  readonly rations: Readonly<Record<Ration, number>>;
  /** Where Prometheus may read, if anywhere. */
  readonly metrics: { readonly host: string; readonly port: number } | undefined;
  readonly logLevel: (typeof LOG_LEVELS)[number];
}

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;
const MIN_SECRET_LENGTH = 32;
const URL_SCHEME = /^[a-z][a-z0-9+.-]+:\/\//i;
const POSTGRES_SCHEME = /^postgres(ql)?:\/\//i;

function wholeNumber(min: number, max: number): z.ZodType<number> {
  const isInRange = (text: string): boolean =>
    /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max;
  return z.string().refine(isInRange, `must be a whole number from ${min} to ${max}`).transform(Number);
}

function isOrigin(text: string): boolean {
  const url = URL.parse(text);
  return url !== null && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`;
}

function isProxyList(list: string[]): boolean {
  try {
    proxyAddr.compile(list);
    // "1" parses as the address 0.0.0.1, but whoever wrote it meant "yes".
    return !list.some((entry) => /^\d+$/.test(entry));
  } catch {
    return false;
  }
}

const RATION_SETTINGS = Object.fromEntries(
  Object.values(RATIONS).map(({ setting, usual }) => [setting, wholeNumber(1, 1_000_000).default(usual)]),
) as Record<(typeof RATIONS)[Ration]['setting'], z.ZodDefault<z.ZodType<number>>>;

// No message repeats a value, since some are secrets.
export const Environment = z.object({
  HOST: z.string().default('127.0.0.1'),
  PORT: wholeNumber(0, 65535).default(4321),
  DATABASE_URL: z
    .string()
    .refine(
      // A URL for a Unix socket may have a user but no host, which the URL standard does not allow.
      (text) =>
        POSTGRES_SCHEME.test(text) ? URL.canParse(text.replace('@/', '@host/')) : !URL_SCHEME.test(text),
      'must be the path of a SQLite file, or a URL such as postgres://user:password@host/database',
    )
    .optional(),
  PUBLIC_URL: z
    .string()
    .refine(isOrigin, 'must be an http or https address with no path, such as https://freecell.example')
    .transform((text) => new URL(text).origin)
    .optional(),
  TRUST_PROXY: z
    .string()
    .transform((text) => text.split(/[\s,]+/).filter(Boolean))
    .refine(
      isProxyList,
      'must list the addresses or subnets of your proxies, such as "loopback" or "10.0.0.0/8"',
    )
    .default([]),
  COOKIE_SECRET: z
    .string()
    .min(MIN_SECRET_LENGTH, `must have at least ${MIN_SECRET_LENGTH} characters: try "openssl rand -hex 32"`)
    .optional(),
  // One core is left for answering moves.
  SOLVER_THREADS: wholeNumber(1, 64).default(Math.min(4, Math.max(1, availableParallelism() - 1))),
  ...RATION_SETTINGS,
  METRICS_HOST: z.string().default('127.0.0.1'),
  METRICS_PORT: wholeNumber(0, 65535).optional(),
  LOG_LEVEL: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`).default('info'),
});

function dataDirectory(env: NodeJS.ProcessEnv): string {
  if (env.XDG_DATA_HOME) return env.XDG_DATA_HOME;
  if (process.platform === 'win32' && env.LOCALAPPDATA) return env.LOCALAPPDATA;
  return join(homedir(), process.platform === 'darwin' ? 'Library/Application Support' : '.local/share');
}

/** The configuration, or a sentence for each variable that is wrong. An empty variable counts as not set. */
export function readConfig(env: NodeJS.ProcessEnv): Result<Config, string[]> {
  const given = Object.keys(Environment.shape).map((name) => [name, env[name]?.trim() || undefined]);
  const { data, error } = Environment.safeParse(Object.fromEntries(given));
  if (error) return fail(error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`));

  const folder = join(dataDirectory(env), 'freecell');
  const database = data.DATABASE_URL ?? join(folder, 'records.sqlite');
  const isPostgres = POSTGRES_SCHEME.test(database);
  const problem = isPostgres && tlsProblem(database, env);
  if (problem) return fail([problem]);
  return ok({
    host: data.HOST,
    port: data.PORT,
    database: isPostgres ? { kind: 'postgres', url: database } : { kind: 'sqlite', path: resolve(database) },
    publicUrl: data.PUBLIC_URL,
    trustedProxies: data.TRUST_PROXY,
    cookieSecret: data.COOKIE_SECRET,
    keyFile: isPostgres ? join(folder, 'cookie.key') : resolve(`${database}.key`),
    solverThreads: data.SOLVER_THREADS,
    rations: Object.fromEntries(
      RATION_NAMES.map((name) => [name, data[RATIONS[name].setting]]),
    ) as Config['rations'],
    metrics:
      data.METRICS_PORT === undefined ? undefined : { host: data.METRICS_HOST, port: data.METRICS_PORT },
    logLevel: data.LOG_LEVEL,
  });
}
