import { expect, test } from '@playwright/test';
import { ARTICLE_PAGES, FOOTER_PAGES, GAME_PAGES } from '../../src/ui/frame/navigation.ts';
import { LANGUAGES, LOCALES, localPath, splitLocale } from '../../src/ui/locales.ts';
import { expectAccessible } from '../support/browser/axe.ts';

/** /daily is left out, since it only leads to the board. */
const EVERY_PAGE = [
  '',
  'deals/N',
  'daily/calendar',
  'daily/N',
  'practice/N',
  'share',
  ...GAME_PAGES,
  ...ARTICLE_PAGES,
  ...FOOTER_PAGES,
]
  .filter((name) => name !== 'daily')
  .map((name) => `/${name}`);

/** Every language must fit both. Axe scans each template once for each direction, and so in each theme. */
const SCREENS = [
  { colorScheme: 'light', width: 1280, height: 800, scannedIn: 'en' },
  { colorScheme: 'dark', width: 320, height: 568, scannedIn: 'he' },
] as const;

/** Names, and the words that Dutch shares with English. */
const NO_TRANSLATION =
  /\b(FreeCell( Pro)?|Baker’s Game|Eight Off|Windows|Klondike|Scientific American|Artificial Intelligence|English|Nederlands|mod|Menu|Site|Privacy|Cookies?|[Pp]ar|Hint|Bamahane|^home$)\b/g;

/** There is no end to deals and positions, so one address of each kind is read. The others need only answer. */
const kindOf = (url) => splitLocale(url.pathname).path.replace(/\/([a-z]+-)?[\d-]+$/, '/N');

/** What a reader or a screen reader meets in a page's HTML, but for notation and keys. */
const readPage = (page, html) =>
  page.evaluate((html) => {
    const root = new DOMParser().parseFromString(html, 'text/html');
    const values = (selector, name) =>
      [...root.querySelectorAll(selector)].map((one) => one.getAttribute(name));
    const texts = [...root.querySelectorAll(':not(code, kbd, pre, textarea, script)')]
      .flatMap(({ childNodes }) => [...childNodes])
      .flatMap((node) => (node.nodeType === Node.TEXT_NODE ? node.textContent : []));
    const labels = ['aria-label', 'title', 'alt'].flatMap((name) => values(`[${name}]`, name));
    return {
      texts: [...texts, ...labels, ...values('meta[name=description]', 'content')].map((text) => text.trim()),
      links: values('a[href]:not([data-language])', 'href'),
      ids: values('[id]', 'id'),
    };
  }, html);

async function expectTranslated(page, request, locale) {
  const url = new URL(page.url());
  await expect(page.locator('html')).toHaveAttribute('lang', locale);
  await expect(page.locator('html')).toHaveAttribute('dir', LANGUAGES[locale].direction);
  const { texts } = await readPage(page, await page.content());
  expect
    .soft(
      texts.filter((text) => /undefined|NaN|\[object /.test(text)),
      url.href,
    )
    .toEqual([]);
  if (locale === 'en') return;

  const english = await request.get(splitLocale(url.pathname).path + url.search);
  const originals = new Set((await readPage(page, await english.text())).texts);
  const untranslated = texts.filter(
    (text) => originals.has(text) && /[a-z]{3}/.test(text.replace(NO_TRANSLATION, '')),
  );
  expect.soft(untranslated, `untranslated in ${url.href}`).toEqual([]);
}

async function expectUsable(page, locale) {
  await page.locator('article details').evaluateAll((all) => all.forEach((one) => (one.open = true)));
  for (const { colorScheme, width, height, scannedIn } of SCREENS) {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const pageWidth = await page.evaluate(() => document.documentElement.scrollWidth);
    expect.soft(pageWidth, `width of ${page.url()}`).toBeLessThanOrEqual(width);
    if (locale === scannedIn) await expectAccessible(page);
  }
}

for (const locale of LOCALES) {
  test(`a crawl in ${locale} finds every page whole, translated and usable`, async ({
    page,
    request,
    baseURL,
  }) => {
    test.slow();
    const errors = [];
    page.on(
      'console',
      (message) => message.type() === 'error' && errors.push(`${page.url()}: ${message.text()}`),
    );
    const addresses = new Set([baseURL + localPath(locale, '/')]);
    const kinds = new Set();

    for (const address of addresses) {
      const response = await request.get(address);
      const url = new URL(response.url());
      expect.soft(response.status(), address).toBe(200);
      if (!response.ok() || !response.headers()['content-type'].startsWith('text/html')) continue;
      expect.soft(splitLocale(url.pathname).locale, `language of ${address}`).toBe(locale);

      const { hash } = new URL(address);
      // `#latest` is a word to the board's script, and no place in the page.
      if (hash && hash !== '#latest') {
        const { ids } = await readPage(page, await response.text());
        expect.soft(ids, address).toContain(decodeURIComponent(hash.slice(1)));
      }
      if (kinds.has(kindOf(url))) continue;
      kinds.add(kindOf(url));

      await page.goto(url.href);
      await expectTranslated(page, request, locale);
      await expectUsable(page, locale);
      for (const link of (await readPage(page, await page.content())).links) {
        const target = new URL(link, url);
        if (target.origin === baseURL) addresses.add(target.href);
      }
    }

    expect(
      EVERY_PAGE.filter((path) => !kinds.has(path)),
      'pages not found',
    ).toEqual([]);
    expect(errors).toEqual([]);
  });
}
