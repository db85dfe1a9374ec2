// Screenshots of this site's own board, across its settings and the sizes of screens. The same seed gives the same ones.
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { shuffleDraws } from '../../../src/engine/deals.ts';
import { type Game, goTo, playLine, positionOf } from '../../../src/engine/game.ts';
import { FREECELL } from '../../../src/engine/rules.ts';
import { PREFERENCE_CHOICES, PREFERENCES_COOKIE } from '../../../src/features/settings/preferences.ts';
import { dealLink, playPath } from '../../../src/formats/game-link.ts';
import { solve } from '../../../src/solver/solve.ts';
import { removeFolder, scratchFolder } from '../../support/folders.ts';
import { startSite } from '../../support/site.ts';

/** Width, height and device pixels to a CSS pixel. */
const SCREENS = [
  [320, 568, 2],
  [360, 740, 3],
  [390, 844, 3],
  [440, 956, 3],
  [667, 375, 2],
  [844, 390, 3],
  [768, 1024, 2],
  [1180, 820, 2],
  [1024, 768, 1],
  [1366, 768, 1],
  [1920, 1080, 1],
  [1920, 1080, 2],
] as const;
const LOOKS = ['deck', 'print', 'hand', 'cells', 'theme'] as const;
const LANGUAGES = ['', '/nl', '/he'];

/** The deal's winning line, stopped after this share of it. */
function partlyWon(deal: number, share: number): Game {
  const { game } = dealLink(deal, FREECELL);
  const won = playLine(game, solve(FREECELL, game.start, {}).moves, false);
  if (!won.ok) throw new Error(`The solver's line for deal ${deal} does not play`);
  return goTo(won.value, Math.floor(share * won.value.turns.length));
}

/** A third are fresh deals, and the rest are games under way. */
export async function* ownBoards(count: number, seed: number) {
  const draw = shuffleDraws(seed);
  const pick = <Item>(items: readonly Item[]): Item => items[(draw() >> 4) % items.length]!;
  const folder = scratchFolder();
  const site = await startSite({ DATABASE_URL: join(folder, 'games') });
  try {
    await using browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH });
    for (let index = 0; index < count; index++) {
      const [width, height, deviceScaleFactor] = SCREENS[index % SCREENS.length]!;
      const settings = LOOKS.map((name) => `${name}-${pick(PREFERENCE_CHOICES[name])}`).join('.');
      const deal = 1 + draw() * 30;
      const game = partlyWon(deal, pick([0, 0, 0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6]));
      await using context = await browser.newContext({
        viewport: { width, height },
        deviceScaleFactor,
        hasTouch: width < 1000,
        reducedMotion: 'reduce',
        serviceWorkers: 'block',
      });
      await context.addCookies([{ name: PREFERENCES_COOKIE, value: settings, url: site.url }]);
      const page = await context.newPage();
      await page.goto(new URL(pick(LANGUAGES) + playPath({ deal, game }), site.url).href);
      const name = `${width}x${height}x${deviceScaleFactor} ${settings} deal ${deal} move ${game.cursor}`;
      yield { name, picture: await page.screenshot(), position: positionOf(game) };
    }
  } finally {
    await site.stop();
    removeFolder(folder);
  }
}
