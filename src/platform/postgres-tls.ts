// Reads the TLS settings of a URL as psql does. The driver gives the same words other meanings.
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { ConnectionOptions } from 'node:tls';
import type { ClientConfig } from 'pg';

const SSL_MODES = ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full'];

const TLS_SETTINGS = ['ssl', 'sslmode', 'sslrootcert', 'sslcert', 'sslkey', 'sslnegotiation'];

const settingsOf = (url: string): URLSearchParams => new URLSearchParams(/\?.*/.exec(url)?.[0]);

function sslModeOf(url: string, env: NodeJS.ProcessEnv): string {
  const settings = settingsOf(url);
  const usual = (settings.get('sslrootcert') ?? env.PGSSLROOTCERT) === 'system' ? 'verify-full' : 'prefer';
  // psql reads `ssl=true` as `require`. The driver checks the certificate, and whoever wrote it may rely on that.
  return settings.get('sslmode') || (settings.has('ssl') ? 'verify-full' : env.PGSSLMODE || usual);
}

/** Refuses the spellings that psql refuses, with the cure. To pass over one could leave a connection unprotected. */
export function tlsProblem(url: string, env: NodeJS.ProcessEnv): string | undefined {
  const cure =
    'Write sslmode=verify-full to encrypt and check the certificate, sslmode=require only to encrypt, or sslmode=disable.';
  if (
    settingsOf(url)
      .getAll('ssl')
      .some((value) => value !== 'true')
  )
    return `DATABASE_URL must have sslmode in place of ssl. ${cure}`;
  if (!SSL_MODES.includes(sslModeOf(url, env)))
    return `The sslmode of DATABASE_URL, or PGSSLMODE, must be one of ${SSL_MODES.join(', ')}. ${cure}`;
  return undefined;
}

/** The ways to connect over TCP, in the order in which to try them. */
export function waysToConnect(url: string, env: NodeJS.ProcessEnv): ClientConfig[] {
  const settings = settingsOf(url);
  const mode = sslModeOf(url, env);
  const given = (name: string): string | undefined => settings.get(name) || env[`PG${name.toUpperCase()}`];
  function file(name: string, usualName: string): Buffer | undefined {
    const usual = join(homedir(), '.postgresql', usualName);
    const path = given(name) || (existsSync(usual) && usual);
    return path && path !== 'system' ? readFileSync(path) : undefined;
  }

  const others = new URLSearchParams([...settings].filter(([name]) => !TLS_SETTINGS.includes(name)));
  const connectionString = url.replace(/\?.*/, () => `?${others}`);
  const plain: ClientConfig = { connectionString, ssl: false };
  if (mode === 'disable') return [plain];

  const ca = file('sslrootcert', 'root.crt');
  const ssl: ConnectionOptions = {
    ca,
    cert: file('sslcert', 'postgresql.crt'),
    key: file('sslkey', 'postgresql.key'),
    rejectUnauthorized: ca !== undefined || mode.startsWith('verify') || given('sslrootcert') === 'system',
    // Anyone can get a public authority's signature, so only a root of one's own may stand in for the name.
    ...(ca && mode !== 'verify-full' && { checkServerIdentity: () => undefined }),
  };
  const secure = { connectionString, ssl, sslnegotiation: given('sslnegotiation') } as ClientConfig;
  return { allow: [plain, secure], prefer: [secure, plain] }[mode] ?? [secure];
}
