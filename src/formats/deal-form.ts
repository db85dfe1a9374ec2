import type { LinkError } from './game-link.ts';

/**
 * The form for choosing a deal hides its cells for a game that has a fixed number, but a hidden field is still sent.
 * This is the path of what the form showed. A link that was not made by the form gets none, and is refused.
 */
export function pathAsShown(query: URLSearchParams, error: LinkError): string | undefined {
  if (!query.has('chosen') || error.code !== 'bad-cells' || error.min !== error.max) return undefined;
  return `/play?${new URLSearchParams({ deal: query.get('deal') ?? '', game: error.game })}`;
}
