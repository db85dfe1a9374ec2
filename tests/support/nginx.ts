import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { Agent } from 'node:https';
import { join } from 'node:path';
import { vi } from 'vitest';
import { packageFile } from '../../src/platform/package-files.ts';
import { send } from './http.ts';
import { removeFolder, scratchFolder } from './folders.ts';
import { freePort, type Site } from './site.ts';

export const documentedExample = () =>
  /```nginx\n(.*?)```/s.exec(readFileSync(packageFile('docs/deploying.md'), 'utf8'))![1]!;

function makeCertificate(folder: string) {
  const command =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc -keyout privkey.pem -out fullchain.pem';
  const name = ['-subj', '/CN=freecell', '-addext', 'subjectAltName=IP:127.0.0.1'];
  execFileSync('openssl', [...command.split(' '), ...name], { cwd: folder, stdio: 'pipe' });
  return readFileSync(join(folder, 'fullchain.pem'));
}

/** Replaces both instances in one pass: a second pass for port 4322 would also find a first port of 43227. */
export const withInstances = (example: string, urls: string[]) =>
  example.replace(/127\.0\.0\.1:432([12])/g, (_, instance) => new URL(urls[instance - 1]!).host);

/** Runs the manual's example, with only its ports and its certificate's folder changed. */
export async function startNginx(sites: [Site, Site], example = documentedExample()) {
  const folder = scratchFolder();
  const address = `127.0.0.1:${await freePort()}`;
  const agent = new Agent({ ca: makeCertificate(folder) });
  const urls = sites.map(({ url }) => url);
  const site = withInstances(example, urls)
    .replace('listen 443', `listen ${address}`)
    .replaceAll('/etc/ssl/freecell', folder);
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  const main = 'daemon off; master_process off; pid pid; events {}';
  writeFileSync(join(folder, 'nginx.conf'), `${main} http { ${paths.join(' ')}\n${site} }`);

  const child = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], {
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  let log = '';
  child.stderr.on('data', (text) => (log += text));
  const ended = once(child, 'close').finally(() => removeFolder(folder));

  const url = `https://${address}`;
  await Promise.race([vi.waitFor(() => send(url, '/healthz', { agent }), { timeout: 30_000 }), ended]);
  if (child.exitCode !== null) throw new Error(`nginx did not start:\n${log}`);
  return { url, agent, log: () => log, stop: () => (child.kill(), ended) };
}
