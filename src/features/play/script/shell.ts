// With no server to draw it, this turns the kept board into the page of the game in the address.
import { isKnownUnwinnable, MAX_DEAL } from '../../../engine/deals.ts';
import { goTo } from '../../../engine/game.ts';
import { hasUsualCells, isStandard } from '../../../engine/rules.ts';
import { pathAsShown } from '../../../formats/deal-form.ts';
import {
  type BadLinkError,
  dealLink,
  type GameLink,
  linkQuery,
  openingOf,
  playPath,
  type ReadLink,
  readLink,
} from '../../../formats/game-link.ts';
import { watchPath } from '../../../formats/paths.ts';
import { explain } from '../../../ui/explain.ts';
import { gameTitle } from '../../../ui/game-title.ts';
import { type Locale, localPath } from '../../../ui/locales.ts';
import { showAddress } from '../../../ui/script/request.ts';
import { all, byId, setText, wordsWith } from '../../board/browser.ts';
import { keptGame, keptGames } from '../../records/browser.ts';
import { upgradeStore } from './own-game.ts';
import { startPlaying } from './play.ts';

const locale = document.documentElement.lang as Locale;
const t = wordsWith<'play'>();

const addressOf = (link: GameLink): string => location.origin + localPath(locale, playPath(link));

function setFields(selector: string, value: string): void {
  for (const field of all(selector)) (field as HTMLInputElement).value = value;
}

function drawSurroundings(link: GameLink): void {
  const { deal, game } = link;
  const { rules } = game;
  const title = gameTitle(t, link);
  for (const heading of all('#board h1')) heading.textContent = title;
  document.title = title;

  setFields('.deal-form [name=game]', rules.game);
  setFields('.deal-form [name=cells]', hasUsualCells(rules) ? '' : String(rules.cells));
  for (const levels of all('form.levels'))
    if (isStandard(rules)) levels.setAttribute('action', addressOf(openingOf(link)));
    else levels.remove();
  byId('try-deal').setAttribute('href', addressOf(openingOf(link)));
  byId('replay').setAttribute('href', localPath(locale, watchPath({ deal, game: goTo(game, 0) })));
  if (deal === null) return;

  setText(byId('try-deal'), t.play.shared.tryDeal);
  byId('unwinnable').hidden = !isKnownUnwinnable(deal, rules);
  if (deal < 0 || deal === MAX_DEAL) return;
  const next = {
    id: 'next-deal',
    className: 'button',
    href: addressOf(dealLink(deal + 1, rules)),
    text: t.play.nextDeal,
  };
  byId('win-choices').append(Object.assign(document.createElement('a'), next));
}

function showGame(link: ReadLink): void {
  const { cells } = link.game.rules;
  for (const unused of all('.cells > .pile').slice(cells)) unused.remove();
  byId('table').dataset.cells = String(cells);
  drawSurroundings(link);
  showAddress(linkQuery(link));
  const board = startPlaying({ mustDraw: true });
  if (link.damaged) board?.say('problem', t.play.share.damaged);
  for (const flight of document.getAnimations()) flight.cancel();
  byId('bad-link').remove();
}

/** The form for choosing a deal stays, below the reason. */
function showBadLink(error: BadLinkError): void {
  const notice = byId('bad-link');
  notice.hidden = false;
  notice.lastElementChild?.append(explain(t.errors, error));
  document.title = notice.firstElementChild?.textContent ?? '';
  byId('main').classList.remove('wide');
  notice.append(...all('.deal-form'));
  byId('board').remove();
}

export function start(): void {
  const query = new URLSearchParams(location.search);
  const read = readLink(query);
  const shown = read.ok ? undefined : pathAsShown(query, read.error);
  upgradeStore();
  const resumed = query.has('resume') && (read.ok ? keptGame(linkQuery(read.value)) : keptGames()[0]);
  if (resumed) location.replace(localPath(locale, `/play?${resumed.link}`));
  else if (read.ok) showGame(read.value);
  else if (shown) location.replace(localPath(locale, shown));
  else if (read.error.code === 'no-deal') location.replace(localPath(locale, '/play'));
  else showBadLink(read.error);
}
