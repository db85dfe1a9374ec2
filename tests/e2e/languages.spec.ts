import { expect, test } from '@playwright/test';
import { ARTICLE_PAGES } from '../../src/ui/frame/navigation.ts';

const PAGES = ['', ...ARTICLE_PAGES, 'record', 'daily', 'practice', 'settings', 'solve', 'deals/617'];

/** Runs in the page: the words that are split over two lines, and any sideways scroll. */
function misfits() {
  const found = [];
  const texts = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const text = texts.currentNode;
    if (text.parentElement.closest('.visually-hidden, code, textarea')) continue;
    for (const word of text.textContent.matchAll(/\p{L}{4,}/gu)) {
      // A soft hyphen's dash is counted with the letter after it.
      range.setStart(text, word.index + 1);
      range.setEnd(text, word.index + word[0].length);
      const lines = [...range.getClientRects()];
      if (lines.length > 1 && lines.at(-1).top > lines[0].top + 1) found.push(word[0]);
    }
  }
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) {
    const outside = [...document.querySelectorAll('main *')].filter((element) => {
      const { left, right } = element.getBoundingClientRect();
      return (left < 0 || right > clientWidth) && !element.closest('table *');
    });
    const names = outside.slice(0, 4).map((element) => `${element.localName}.${element.classList}`);
    found.push(`${scrollWidth - clientWidth}px too wide: ${names.join(' ')}`);
  }
  return found;
}

for (const locale of ['nl', 'he']) {
  test(`text at 200% fits a phone in ${locale}, in whole words`, async ({ page, context }) => {
    // The browser's own setting, which media queries follow too.
    const browser = await context.newCDPSession(page);
    await browser.send('Page.setFontSizes', { fontSizes: { standard: 32, fixed: 26 } });
    const found = [];
    for (const name of PAGES) {
      await page.goto(`/${locale}/${name}`);
      for (const width of [320, 390]) {
        await page.setViewportSize({ width, height: 800 });
        const faults = await page.evaluate(misfits);
        if (faults.length > 0) found.push(`/${name} at ${width}: ${faults.join(', ')}`);
      }
    }
    expect(found).toEqual([]);
  });

  test(`an address printed in ${locale} is the one that it opens`, async ({ page }) => {
    await page.goto(`/${locale}/deals`);
    const links = await page.locator('.prose a:has(code)').all();
    expect(links.length).toBeGreaterThan(0);
    for (const link of links) await expect(link).toHaveAttribute('href', await link.textContent());
  });
}

test('the Dutch header has room for the daily deal', async ({ page }) => {
  await page.goto('/nl/rules');
  for (const width of [320, 375, 390]) {
    await page.setViewportSize({ width, height: 800 });
    await expect(page.locator('.site-bar a', { hasText: 'Spel van de dag' })).toBeInViewport({
      ratio: 0.99,
      timeout: 2000,
    });
  }
});
