import { all, board, byId, cardsIn, HOME, isStale, nameOf, pileOf, say, table } from './board.ts';
import { focusPile, moveFocus } from './focus.ts';
import { sendIntent } from './queue.ts';
import { select, selectedCard, selectedPile } from './selection.ts';
import { tap } from './taps.ts';

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const RANK_ALIASES: Record<string, string> = { 1: 'a', 0: 't' };

let isChoosingRank = false;

/** The Latin letter or digit of a key. A layout that types something else, as Hebrew does, goes by the key's place. */
const characterOf = ({ key, code }: KeyboardEvent): string =>
  (/^[a-z\d?]$/i.test(key) ? key : (/^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? key)).toLowerCase();

function press(key: string): boolean {
  const [control] = all('[data-key]').filter(({ dataset }) => dataset.key === key);
  control?.click();
  return Boolean(control);
}

function showRank(character: string): void {
  const rank = (RANK_ALIASES[character] ?? character).toUpperCase();
  const cards = all('.card', table).filter((card) => nameOf(card)[0] === rank);
  const labelOf = (element: Element | null): string => element?.getAttribute('aria-label') ?? '';
  for (const card of cards) card.classList.add('found');
  say(
    cards
      .map(
        (card) => `${labelOf(card.querySelector('input') ?? card)} ${labelOf(card.closest('[data-pile]'))}.`,
      )
      .join(' '),
  );
}

/** The first key names where from and the second where to, as in standard notation. */
function pressPile(pile: string): void {
  const held = selectedCard();
  const from = held ? pileOf(held) : selectedPile();
  if (from) sendIntent(`${held ? nameOf(held) : from}-${pile === from ? 'best' : pile}`);
  else if (pile !== HOME && (isStale() || cardsIn(pile).length > 0)) select(undefined, pile);
  focusPile(pile);
}

function pressCharacter(character: string): boolean {
  if (character.length > 1) return false;
  if (isChoosingRank) {
    isChoosingRank = false;
    showRank(character);
  } else if (character === 's') {
    select();
    isChoosingRank = true;
    say(byId('news')?.dataset.chooseRank ?? '');
  } else if (byId(`pile-${character}`)) pressPile(character);
  else if (character === 'u' || character === 'r') sendIntent(character === 'u' ? 'undo' : 'redo');
  else return press(character);
  return true;
}

/** Whether the key was the board's. */
function handleKey(event: KeyboardEvent): boolean {
  const { key, shiftKey, repeat } = event;
  const target = event.target as HTMLElement;
  const character = characterOf(event);
  if (event.altKey || target.matches('input:not([type=radio]), textarea, select')) return false;

  if (event.ctrlKey || event.metaKey) {
    if (key === 'F10' && shiftKey) return press(key);
    if (character !== 'z' && character !== 'y') return false;
    sendIntent(character === 'y' || shiftKey ? 'redo' : 'undo');
    return true;
  }
  if (target.closest(':popover-open') && character !== '?') return false;

  const isOnTable = table.contains(target);
  const arrow = ARROWS[key];
  // Once the page is scrolled, the arrows go back to scrolling it.
  if (arrow && (isOnTable || (target.matches('body, #move *') && scrollY === 0))) moveFocus(...arrow);
  else if ((key === 'Enter' || key === ' ') && isOnTable) {
    if (!repeat) tap(target, false);
  } else if (key === 'Escape') {
    isChoosingRank = false;
    select();
    return false;
  } else if (repeat && character !== 'u' && character !== 'r') return false;
  else if (key === 'F2') return press('n');
  else return board.dataset.shortcuts === 'on' && pressCharacter(character);
  return true;
}

export function listenToKeyboard(): void {
  document.addEventListener('keydown', (event) => {
    if (handleKey(event)) event.preventDefault();
  });
  // Firefox clicks a control when Space comes up, even if going down was prevented.
  table.addEventListener('keyup', (event) => {
    if (event.key === ' ') event.preventDefault();
  });
}
