import { cardName, DECK } from '../../../engine/cards.ts';
import { stateOf } from '../../../engine/game.ts';
import { HOME, isPile, type Pile } from '../../../engine/piles.ts';
import { cardsIn, pileOf, pilesOf } from '../../../engine/position.ts';
import { capitalise } from '../../../ui/format.ts';
import { all, byId, cardElement, hasSetting, table } from './elements.ts';
import { focusPile, moveFocus, returnToTable } from './focus.ts';
import type { LiveBoard } from './live-board.ts';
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

/** Whether the character names a rank. */
function showRank({ t, position }: LiveBoard, character: string): boolean {
  const cards = DECK.filter(
    (card) => cardName(card)[0] === (RANK_ALIASES[character] ?? character).toUpperCase(),
  );
  for (const card of cards) cardElement(card).classList.add('found');
  const places = cards.map(
    (card) => `${t.names.card(card)} ${capitalise(t.names.pile(pileOf(position, card)))}.`,
  );
  byId('narration').textContent = places.join(' ');
  return cards.length > 0;
}

/** The first key names where from and the second where to, as in standard notation. */
function pressPile(board: LiveBoard, pile: Pile): void {
  const { held, position } = board;
  const from = typeof held === 'number' ? pileOf(position, held) : held;
  if (from) board.put(pile === from ? 'best' : pile);
  else if (pile !== HOME && cardsIn(position, pile).length > 0) board.hold(pile);
  if (stateOf(board.game) !== 'won') focusPile(pile);
}

function pressCharacter(board: LiveBoard, character: string): boolean {
  if (character === 's') {
    board.hold();
    isChoosingRank = true;
    byId('narration').textContent = board.t.narration.chooseRank;
  } else if (isPile(character) && pilesOf(board.position).includes(character)) pressPile(board, character);
  else if (character === 'u' || character === 'r') board.act({ kind: character === 'u' ? 'undo' : 'redo' });
  else return character.length === 1 && press(character);
  return true;
}

/** Whether the key was the board's. */
function handleKey(board: LiveBoard, event: KeyboardEvent): boolean {
  const { key, shiftKey, repeat } = event;
  const target = event.target as HTMLElement;
  const character = characterOf(event);
  const isCommand = event.ctrlKey || event.metaKey;
  if (key === 'Shift') return false;
  const wasChoosingRank = isChoosingRank;
  isChoosingRank = false;
  if (event.altKey) return false;
  if (target.matches('input:not([type=radio]), textarea, select')) {
    if (key === 'Escape') returnToTable();
    return false;
  }

  if (isCommand) {
    if (key === 'F10' && shiftKey) return press(key);
    if (character !== 'z' && character !== 'y') return false;
    board.act({ kind: character === 'y' || shiftKey ? 'redo' : 'undo' });
    return true;
  }
  if (target.closest<HTMLElement>('[popover]')?.offsetWidth && character !== '?') return false;
  if (wasChoosingRank && showRank(board, character)) return true;

  const isOnTable = table.contains(target);
  const arrow = ARROWS[key];
  // Once the page is scrolled, the arrows go back to scrolling it.
  if (arrow && (isOnTable || (target.matches('body, #move *') && scrollY === 0))) moveFocus(...arrow);
  else if ((key === 'Enter' || key === ' ') && isOnTable) {
    if (!repeat) tap(board, target, { by: 'key' });
  } else if (key === 'Escape') {
    board.hold();
    return false;
  } else if (repeat && character !== 'u' && character !== 'r') return false;
  else if (key === 'F2') return press('n');
  else return hasSetting('shortcuts-on') && pressCharacter(board, character);
  return true;
}

export function listenToKeyboard(board: LiveBoard): void {
  document.addEventListener('keydown', (event) => {
    if (handleKey(board, event)) event.preventDefault();
  });
  document.addEventListener('pointerdown', () => (isChoosingRank = false));
  // Firefox clicks a control when Space comes up, even if going down was prevented.
  table.addEventListener('keyup', (event) => {
    if (event.key === ' ') event.preventDefault();
  });
}
