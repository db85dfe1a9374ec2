import { type Card, RANK_LETTERS } from '../../../engine/cards.ts';
import { stateOf } from '../../../engine/game.ts';
import { HOME, isPile, type Pile } from '../../../engine/piles.ts';
import { cardsIn, pileOf, pilesOf } from '../../../engine/position.ts';
import type { Board } from './board.ts';
import { heldCards } from './draw.ts';
import { all, hasSetting } from './elements.ts';
import { focusCard, focusPile, moveFocus, returnToTable } from './focus.ts';
import { lightNextHome, lightRank, tap } from './taps.ts';

/** How far each goes across, and down. */
export const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const RANK_ALIASES: Record<string, string> = { 1: 'a', 0: 't' };

/** Of a page's boards, the one that was used last has the keys. */
let active: Board | undefined;
/** What the last key began: `S` waits for a rank, and a column's key lets the arrows take more or less of its run. */
let awaiting: 'rank' | 'size' | undefined;

/** The Latin letter or digit of a key. A layout that types something else, as Hebrew does, goes by the key's place. */
const characterOf = ({ key, code }: KeyboardEvent): string =>
  (/^[a-z\d?]$/i.test(key) ? key : (/^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? key)).toLowerCase();

/** Presses the page's control that has this `data-key`. */
function press(key: string): boolean {
  const [control] = all('[data-key]').filter(({ dataset }) => dataset.key === key);
  control?.click();
  return Boolean(control);
}

/** The first key names where from and the second where to, as in standard notation. */
function pressPile(board: Board, pile: Pile): void {
  const { held, position } = board;
  const from = typeof held === 'number' ? pileOf(position, held) : held;
  if (from) board.put(pile === from ? 'best' : pile);
  else if (pile === HOME) lightNextHome(board);
  else if (cardsIn(position, pile).length > 0) {
    board.hold(pile);
    awaiting = 'size';
  }
  if (stateOf(board.game) !== 'won') focusPile(board, pile);
}

/** Up takes one card more of the run, and down one fewer. Says whether there is a run to take from. */
function resizeRun(board: Board, by: number): boolean {
  const [first] = heldCards(board);
  if (first === undefined) return false;
  const run = cardsIn(board.position, pileOf(board.position, first)).filter((card) => board.canLift(card));
  if (run.length < 2) return false;
  const card: Card = run[run.indexOf(first) + by] ?? first;
  board.hold(card);
  focusCard(board, card);
  awaiting = 'size';
  return true;
}

function pressCharacter(board: Board, character: string): boolean {
  if (character === 's') {
    board.hold();
    awaiting = 'rank';
    board.say('narration', board.t.narration.chooseRank);
  } else if (!board.isPlayable && character === HOME) lightNextHome(board);
  else if (!board.isPlayable) return character === '?' && press(character);
  else if (isPile(character) && pilesOf(board.position).includes(character)) pressPile(board, character);
  else if (character === 'u' || character === 'r') board.act({ kind: character === 'u' ? 'undo' : 'redo' });
  else return character.length === 1 && press(character);
  return true;
}

/** Whether the key was the board's. */
function handleKey(board: Board, event: KeyboardEvent): boolean {
  const { key, shiftKey, repeat } = event;
  const target = event.target as HTMLElement;
  const character = characterOf(event);
  if (key === 'Shift') return false;
  const awaited = awaiting;
  awaiting = undefined;
  if (event.altKey) return false;
  if (target.matches('input:not([type=radio], [type=checkbox]), textarea, select')) {
    if (key === 'Escape') returnToTable(board);
    return false;
  }

  if (event.ctrlKey || event.metaKey) {
    if (key === 'F10' && shiftKey) return press(key);
    if (!board.isPlayable || (character !== 'z' && character !== 'y')) return false;
    board.act({ kind: character === 'y' || shiftKey ? 'redo' : 'undo' });
    return true;
  }
  if (target.closest<HTMLElement>('[popover]')?.offsetWidth && character !== '?') return false;
  const rank =
    character.length === 1 && RANK_LETTERS.indexOf((RANK_ALIASES[character] ?? character).toUpperCase()) + 1;
  if (awaited === 'rank' && rank) {
    lightRank(board, rank);
    return true;
  }

  const isOnTable = board.table.contains(target);
  const arrow = board.isPlayable && ARROWS[key];
  if (arrow && arrow[1] && awaited === 'size' && resizeRun(board, arrow[1])) return true;
  // Once the page is scrolled, the arrows go back to scrolling it.
  if (arrow && (isOnTable || (target.matches('body, .stage *') && scrollY === 0))) moveFocus(board, ...arrow);
  else if ((key === 'Enter' || key === ' ') && isOnTable) {
    if (!repeat) tap(board, target, { by: 'key' });
  } else if (key === 'Escape') {
    board.hold();
    return false;
  } else if (repeat && character !== 'u' && character !== 'r') return false;
  else if (key === 'F2' || key === 'F3') return press(key === 'F2' ? 'n' : key);
  else return hasSetting('shortcuts-on') && pressCharacter(board, character);
  return true;
}

export function listenToKeyboard(board: Board): void {
  active ??= board;
  for (const type of ['pointerdown', 'focusin']) board.root.addEventListener(type, () => (active = board));
  document.addEventListener('keydown', (event) => {
    if (active === board && handleKey(board, event)) event.preventDefault();
  });
  document.addEventListener('pointerdown', () => (awaiting = undefined));
  // Firefox clicks a control when Space comes up, even if going down was prevented.
  board.table.addEventListener('keyup', (event) => {
    if (event.key === ' ') event.preventDefault();
  });
}
