const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join('; ');

/** Every response starts with these. A page or a file may then set its own caching. */
export const DEFAULT_HEADERS: ReadonlyMap<string, string> = new Map([
  ['Content-Security-Policy', CONTENT_SECURITY_POLICY],
  ['X-Content-Type-Options', 'nosniff'],
  ['X-Frame-Options', 'DENY'],
  // With `no-referrer`, browsers would post our own forms with `Origin: null`.
  ['Referrer-Policy', 'same-origin'],
  ['Permissions-Policy', 'camera=(), geolocation=(), microphone=()'],
  // Pages follow the settings cookie. `no-store` would also keep them out of the back/forward cache.
  ['Cache-Control', 'private, no-cache'],
  ['Vary', 'Cookie'],
]);

/** Browsers heed these on HTTPS only, and log a warning for the second elsewhere. */
export const HTTPS_HEADERS: ReadonlyMap<string, string> = new Map([
  ['Strict-Transport-Security', 'max-age=31536000'],
  ['Cross-Origin-Opener-Policy', 'same-origin'],
]);

/**
 * Back and Forward never send a POST again: a browser shows the reply that it cached, or else asks whether to resubmit
 * the form. A reply that varies by cookie is lost to it as soon as a move or a hint changes one. No cache answers a new
 * POST from an old reply, so there is nothing for `Vary` to protect.
 */
export const POSTED_PAGE_HEADERS: Readonly<Record<string, string>> = {
  'Cache-Control': 'private, no-cache',
  Vary: 'Accept-Encoding',
};
