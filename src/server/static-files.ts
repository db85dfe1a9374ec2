import { hash } from 'node:crypto';
import { existsSync, globSync, readFileSync, statSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join, sep } from 'node:path';
import { lookup } from 'mrmime';
import Negotiator from 'negotiator';

/** Astro puts a hash of the content in the name of each file here. */
const HASHED_FILES = '/_astro/';
const SUFFIXES = { br: '.br', gzip: '.gz', identity: '' };

interface Form {
  readonly bytes: Buffer;
  readonly tag: string;
}

/** By encoding, the smallest first. */
function readForms(file: string): Map<string, Form> {
  const forms = new Map<string, Form>();
  for (const [encoding, suffix] of Object.entries(SUFFIXES)) {
    if (!existsSync(file + suffix)) continue;
    const bytes = readFileSync(file + suffix);
    forms.set(encoding, { bytes, tag: `"${hash('sha1', bytes, 'base64url')}"` });
  }
  return forms;
}

const typeOf = (path: string): string =>
  lookup(path) ?? (path.endsWith('.ico') ? 'image/x-icon' : 'application/octet-stream');

/**
 * Serves the built files, each in the form that the build made for the client's encoding. They are small, and are read
 * once: a download then holds no descriptor, and a new build cannot take a file from under the pages that name it.
 */
export function staticFiles(
  folder: string,
): (request: IncomingMessage, response: ServerResponse, next: () => void) => void {
  const files = new Map(
    globSync('**', { cwd: folder })
      .filter((name) => !/\.(br|gz)$/.test(name) && statSync(join(folder, name)).isFile())
      .map((name) => [`/${name.replaceAll(sep, '/')}`, readForms(join(folder, name))]),
  );
  return (request, response, next) => {
    const path = decodeURI(request.url?.split('?', 1)[0] ?? '');
    const forms = files.get(path);
    if (!forms || request.method === 'POST') return next();
    const accepted = new Negotiator(request).encodings(Object.keys(SUFFIXES));
    const encoding = [...forms.keys()].find((each) => accepted.includes(each)) ?? 'identity';
    const form = forms.get(encoding);
    if (!form) return next();

    const lifetime = path.startsWith(HASHED_FILES) ? 'max-age=31536000, immutable' : 'max-age=86400';
    const caching = { 'Cache-Control': `public, ${lifetime}`, Vary: 'Accept-Encoding', ETag: form.tag };
    if (request.headers['if-none-match']?.includes(form.tag))
      return void response.writeHead(304, caching).end();
    response
      .writeHead(200, {
        ...caching,
        'Content-Type': typeOf(path),
        'Content-Length': form.bytes.length,
        ...(encoding !== 'identity' && { 'Content-Encoding': encoding }),
      })
      .end(form.bytes);
  };
}
