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

/** Another page takes the sheet's entry, so that Back from there leads to the board. */
function leaveFor(event: Event, address: string): void {
  if (!hasEntry) return;
  event.preventDefault();
  location.replace(address);
}

export function listenToSheets(): void {
  for (const sheet of all('.sheet')) {
    sheet.addEventListener('toggle', followSheets);
    sheet.addEventListener('click', (event) => {
      const link = (event.target as Element).closest('a');
      if (link && !event.ctrlKey && !event.metaKey && !event.shiftKey) leaveFor(event, link.href);
    });
    sheet.addEventListener('submit', (event) => {
      const form = event.target as HTMLFormElement;
      const fields = new URLSearchParams(
        new FormData(form, event.submitter) as unknown as Record<string, string>,
      );
      if (form.method === 'get') leaveFor(event, `${form.action}?${fields.toString()}`);
    });
  }
  addEventListener('popstate', () => {
    hasEntry = false;
    closeSheets();
  });
}
