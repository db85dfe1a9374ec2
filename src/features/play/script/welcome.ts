import { all } from '../../board/browser.ts';

/** The server offers the first game to anyone who has not played. This browser shows the offer only once. */
export function welcomeOnce(): void {
  for (const offer of all('#welcome')) {
    try {
      offer.classList.toggle('seen', 'welcomed' in localStorage);
      localStorage.setItem('welcomed', '');
    } catch {
      // With storage blocked, it stays until the first move.
    }
  }
}
