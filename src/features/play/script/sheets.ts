// Back closes a sheet: while one is open, it has an entry of its own in the tab's history.
import { keepInHistory } from '../../../ui/script/request.ts';
import { all } from '../../board/browser.ts';

let hasEntry = false;

// Safari 16 has no popovers, and shows the sheets in the page.
const openSheets = (): HTMLElement[] =>
  all('.sheet').filter((sheet) => 'popover' in sheet && sheet.offsetWidth > 0);

export function closeSheets(): void {
  for (const sheet of openSheets()) sheet.hidePopover();
}

function followSheets(): void {
  const isOpen = openSheets().length > 0;
  if (isOpen === hasEntry) return;
  hasEntry = isOpen;
  const state = history.state as string;
  if (isOpen) return history.pushState(state, '');
  addEventListener('popstate', () => keepInHistory(state), { once: true });
  history.back();
}

/** A link or a form waits until the sheet's entry is left, so that Back from the next page passes the board once. */
function closeFirst(event: Event, resume: () => void): void {
  if (!hasEntry || event.defaultPrevented) return;
  event.preventDefault();
  addEventListener('popstate', () => setTimeout(resume), { once: true });
  closeSheets();
}

export function listenToSheets(): void {
  for (const sheet of all('.sheet')) sheet.addEventListener('toggle', followSheets);
  addEventListener('click', (event) => {
    const link = (event.target as Element).closest<HTMLElement>('.sheet a');
    if (link && !event.ctrlKey && !event.metaKey && !event.shiftKey) closeFirst(event, () => link.click());
  });
  addEventListener('submit', (event) =>
    closeFirst(event, () => (event.target as HTMLFormElement).requestSubmit(event.submitter)),
  );
  addEventListener('popstate', () => {
    hasEntry = false;
    closeSheets();
  });
}
