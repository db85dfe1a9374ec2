import type { IncomingMessage, ServerResponse } from 'node:http';
import Negotiator from 'negotiator';
import sirv from 'sirv';

/** Astro puts a hash of the content in the name of each file here. */
const HASHED_FILES = '/_astro/';

/** Serves the built files, each in the form that the build made for the client's encoding. */
export function staticFiles(
  folder: string,
): (request: IncomingMessage, response: ServerResponse, next: () => void) => void {
  const serve = sirv(folder, {
    etag: true,
    brotli: true,
    gzip: true,
    extensions: [],
    setHeaders(response, path) {
      const lifetime = path.startsWith(HASHED_FILES) ? 'max-age=31536000, immutable' : 'max-age=86400';
      response.setHeader('Cache-Control', `public, ${lifetime}`);
      response.setHeader('Vary', 'Accept-Encoding');
      // The one kind of ours that sirv has no type for.
      if (path.endsWith('.ico')) response.setHeader('Content-Type', 'image/x-icon');
    },
  });
  return (request, response, next) => {
    if (request.method === 'POST') return next();
    // The files are small, and sirv throws on a range that runs backwards.
    delete request.headers.range;
    // sirv takes any mention of an encoding as a yes, even "br;q=0".
    request.headers['accept-encoding'] = new Negotiator(request).encodings(['br', 'gzip']).join();
    serve(request, response, next);
  };
}
