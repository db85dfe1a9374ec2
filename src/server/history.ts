/**
 * Back and Forward never send a POST again: a browser shows the reply that it cached, or else asks whether to resubmit
 * the form. A reply that varies by cookie is lost to it as soon as a move or a hint changes one. No cache answers a new
 * POST from an old reply, so there is nothing for `Vary` to protect.
 */
export const POSTED_PAGE_HEADERS: Readonly<Record<string, string>> = {
  'Cache-Control': 'private, no-cache',
  Vary: 'Accept-Encoding',
};
