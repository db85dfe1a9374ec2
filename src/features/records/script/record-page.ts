// What only the browser knows: the reader's time zone, and the games that have not reached the server.
import { LANGUAGES, type Locale } from '../../../ui/locales.ts';
import { outbox } from './outbox.ts';

const { lang } = document.documentElement;
const dates = new Intl.DateTimeFormat(LANGUAGES[lang as Locale].tag, { dateStyle: 'long' });
for (const time of document.querySelectorAll<HTMLTimeElement>('.recent-games time'))
  time.textContent = dates.format(new Date(time.dateTime));

for (const link of document.querySelectorAll<HTMLAnchorElement>('a[data-export]'))
  link.addEventListener('click', () => {
    const { length } = outbox();
    link.search = length > 0 ? `unsent=${length}` : '';
  });
