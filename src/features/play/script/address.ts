import { all } from '../../board/browser.ts';

let wanted = '';
let retry: number | undefined;

/** Browsers limit how often the address may change, and a held undo key gets there. Then this tries again. */
function updateAddress(): void {
  clearTimeout(retry);
  if (!wanted || location.search === wanted) return;
  retry = window.setTimeout(updateAddress, 500);
  try {
    history.replaceState(history.state, '', wanted);
  } catch {
    // Safari throws where others ignore.
  }
}

/** Points the address, and every form and link that carries the game, at this one. */
export function followGame(query: string): void {
  wanted = `?${query}`;
  for (const element of all('#board form, a[data-language], a[data-follows-game]')) {
    for (const name of ['action', 'href', 'hx-post']) {
      const path = element.getAttribute(name)?.split('?')[0];
      if (path) element.setAttribute(name, path + wanted);
    }
  }
  updateAddress();
}

addEventListener('popstate', updateAddress);
