// What only the browser knows: the reader's time zone, and the games that have not reached the server.
import { LANGUAGES, type Locale } from '../../../ui/locales.ts';
import { forgetBefore, stored, unsentSteps } from '../../records/browser.ts';

/** Holds when "delete" was pressed, until the server has done it. Loading that page again then forgets nothing more. */
const DELETING = 'deleting';

document
  .getElementById('delete-record')
  ?.addEventListener('submit', () => stored((storage) => storage.setItem(DELETING, String(Date.now()))));
stored((storage) => {
  if (new URLSearchParams(location.search).has('deleted') && DELETING in storage)
    forgetBefore(Number(storage.getItem(DELETING)));
  storage.removeItem(DELETING);
});

const { lang } = document.documentElement;
const dates = new Intl.DateTimeFormat(LANGUAGES[lang as Locale].tag, { dateStyle: 'long' });
for (const time of document.querySelectorAll<HTMLTimeElement>('.recent-games time'))
  time.textContent = dates.format(new Date(time.dateTime));

for (const link of document.querySelectorAll<HTMLAnchorElement>('a[data-export]'))
  link.addEventListener('click', () => {
    const { length } = unsentSteps();
    link.search = length > 0 ? `unsent=${length}` : '';
  });
