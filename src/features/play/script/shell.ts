// With no server to draw it, this turns the kept board into the page of the game in the address.
import { isKnownUnwinnable, MAX_DEAL } from '../../../engine/deals.ts';
import { goTo, positionOf } from '../../../engine/game.ts';
import { isWon } from '../../../engine/position.ts';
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
import { dailyDeal } from '../../../survey/days.ts';
import { explain } from '../../../ui/explain.ts';
import * as en from '../../../ui/game-messages/en.ts';
import * as he from '../../../ui/game-messages/he.ts';
import * as nl from '../../../ui/game-messages/nl.ts';
import { gameTitle } from '../../../ui/game-title.ts';
import { type Locale, localPath } from '../../../ui/locales.ts';
import {
  all,
  byId,
  drawStatus,
  drawTable,
  dutchWords,
  englishWords,
  hebrewWords,
  setText,
  statusView,
} from '../../board/browser.ts';
import { LAST_PLAYED, stored } from '../../records/browser.ts';
import { followGame } from './address.ts';
import { drawEnding, startPlaying } from './start.ts';

const locale = document.documentElement.lang as Locale;
const t = { en: englishWords, nl: dutchWords, he: hebrewWords }[locale]();
const spares = byId('spares') as HTMLTemplateElement;

const spare = (id: string): HTMLElement => spares.content.getElementById(id) as HTMLElement;
const addressOf = (link: GameLink): string => location.origin + localPath(locale, playPath(link));

function fill(selector: string, value: string): void {
  for (const field of all(selector)) (field as HTMLInputElement).value = value;
}

function fillSharedWin(link: GameLink): void {
  const { content } = byId('when-shared') as HTMLTemplateElement;
  const tryDeal = content.getElementById('try-deal') as HTMLAnchorElement;
  tryDeal.href = addressOf(openingOf(link));
  if (link.deal !== null) tryDeal.textContent = spares.dataset.try ?? '';
  const replay = watchPath({ deal: link.deal, game: goTo(link.game, 0) });
  content.getElementById('replay')?.setAttribute('href', localPath(locale, replay));
}

function drawSurroundings(link: GameLink): void {
  const { deal, game } = link;
  const { rules } = game;
  const title = gameTitle(t, link);
  for (const heading of all('#board h1')) heading.textContent = title;
  document.title = title;

  fill('#share-deal', addressOf(openingOf(link)));
  fill('.deal-form [name=deal]', String(deal ?? ''));
  fill('.deal-form [name=game]', rules.game);
  fill('.deal-form [name=cells]', hasUsualCells(rules) ? '' : String(rules.cells));
  if (!isStandard(rules)) for (const levels of all('form.levels')) levels.remove();
  if (deal === null) return;

  setText('share-deal-label', spares.dataset.share ?? '');
  if (isKnownUnwinnable(deal, rules)) byId('remarks').after(spare('unwinnable'));
  if (deal < 0 || deal === MAX_DEAL) return;
  spare('next-deal').setAttribute('href', addressOf(dealLink(deal + 1, rules)));
  (byId('when-won') as HTMLTemplateElement).content.querySelector('.choices')?.append(spare('next-deal'));
}

/** The game that was last played in this browser, unless it is over. */
function gameInHand(): GameLink | undefined {
  const read = readLink(new URLSearchParams(stored((storage) => storage.getItem(LAST_PLAYED)) ?? ''));
  return read.ok && read.value.deal !== null && !isWon(positionOf(read.value.game)) ? read.value : undefined;
}

const isDaily = ({ deal, game }: GameLink): boolean =>
  isStandard(game.rules) && deal === dailyDeal(new Date());

function warnOfGivingUp(link: GameLink): void {
  const inHand = gameInHand();
  if (!inHand || link.deal === null || link.deal === inHand.deal || link.game.cursor > 0) return;
  const [rules, other] = [link.game.rules, inHand.game.rules];
  if (rules.game !== other.game || rules.cells !== other.cells || isDaily(link) !== isDaily(inHand)) return;
  spare('gives-up').lastElementChild?.setAttribute('href', addressOf(inHand));
  byId('remarks').append(spare('gives-up'));
}

function showGame(link: ReadLink): void {
  const { game } = link;
  byId('cells').replaceChildren(...[...spare('cells').children].slice(0, game.rules.cells));
  byId('table').dataset.cells = String(game.rules.cells);
  drawSurroundings(link);
  fillSharedWin(link);

  const status = statusView(game);
  drawTable(t, game);
  drawStatus(t, status);
  drawEnding(t, status, 'shared');
  warnOfGivingUp(link);
  setText('narration', '');
  if (link.damaged) setText('problem', spares.dataset.damaged ?? '');
  followGame(linkQuery(link));
  startPlaying(t);
}

/** The form for choosing a deal stays, below the reason. */
function showBadLink(error: BadLinkError): void {
  const notice = spare('bad-link');
  notice.lastElementChild?.append(explain({ en, nl, he }[locale].errors, error));
  document.title = notice.firstElementChild?.textContent ?? '';
  byId('board').replaceWith(notice);
  byId('main').classList.remove('wide');
  for (const panel of all('.share')) panel.remove();
  for (const fold of all('.choose-deal')) fold.setAttribute('open', '');
}

const query = new URLSearchParams(location.search);
const read = readLink(query);
const shown = read.ok ? undefined : pathAsShown(query, read.error);
const resumed = query.has('resume') ? gameInHand() : undefined;
if (resumed && (!read.ok || (isDaily(resumed) && isDaily(read.value)))) location.replace(addressOf(resumed));
else if (read.ok) showGame(read.value);
else if (shown) location.replace(localPath(locale, shown));
else if (read.error.code === 'no-deal') location.replace(localPath(locale, '/play'));
else showBadLink(read.error);
