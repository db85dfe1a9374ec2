import { isFreeMove } from '../engine/autoplay.ts';
import { type Card, DECK, KING, rankOf, suitOf, SUITS } from '../engine/cards.ts';
import { type DealError, dealPosition, parseDealNumber } from '../engine/deals.ts';
import {
  addTurns,
  extendTurn,
  type Game,
  goTo,
  makeTurn,
  MAX_MOVEMENTS,
  newGame,
  restart,
  type Turn,
  withoutRedo,
} from '../engine/game.ts';
import { checkMove } from '../engine/moves.ts';
import { HOME, isPile } from '../engine/piles.ts';
import type { Position } from '../engine/position.ts';
import { fail, ok, type Result } from '../engine/result.ts';
import { hasUsualCells, parseRules, type Rules, type RulesError } from '../engine/rules.ts';

/** One letter a card, in the deck's order. Links depend on this for ever. */
const CARD_LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';

export const cardCode = (card: Card): string => CARD_LETTERS.charAt(card);

export function parseCardCode(letter: string): Card | undefined {
  const card = letter.length === 1 ? CARD_LETTERS.indexOf(letter) : -1;
  return card < 0 ? undefined : card;
}

/** Everything that a game's URL says. */
export interface GameLink {
  /** Null for a pasted board, which is then the game's start. */
  readonly deal: number | null;
  readonly game: Game;
}

export interface ReadLink extends GameLink {
  /** The moves were cut off or changed, and the game is as much of them as is valid. */
  readonly damaged: boolean;
}

export type LinkError =
  | DealError
  | RulesError
  | { readonly code: 'no-deal'; readonly rules: Rules }
  | { readonly code: 'bad-board' }
  | { readonly code: 'link-too-long'; readonly limit: number; readonly opening: GameLink };

/** With no deal at all there is nothing wrong: a new one is dealt. */
export type BadLinkError = Exclude<LinkError, { code: 'no-deal' }>;

export const dealLink = (deal: number, rules: Rules): GameLink => ({
  deal,
  game: newGame(rules, dealPosition(deal, rules)),
});

export const boardLink = (position: Position, rules: Rules): GameLink => ({
  deal: null,
  game: newGame(rules, position),
});

function readOpening(query: URLSearchParams): Result<GameLink, LinkError> {
  const rules = parseRules(query.get('game'), query.get('cells'));
  if (!rules.ok) return rules;

  const dealText = query.get('deal');
  if (dealText?.trim()) {
    const deal = parseDealNumber(dealText);
    return deal.ok ? ok(dealLink(deal.value, rules.value)) : deal;
  }
  const boardText = query.get('board');
  if (boardText === null) return fail({ code: 'no-deal', rules: rules.value });
  const position = parseBoardCode(boardText, rules.value);
  return position ? ok(boardLink(position, rules.value)) : fail({ code: 'bad-board' });
}

export function readLink(query: URLSearchParams): Result<ReadLink, LinkError> {
  const opening = readOpening(query);
  if (!opening.ok) return opening;

  const code = query.get('moves') ?? '';
  if (code.length > 2 * MAX_MOVEMENTS)
    return fail({ code: 'link-too-long', limit: MAX_MOVEMENTS, opening: opening.value });
  const { game, intact } = replayMovesCode(opening.value.game, code);

  const cursorIn = (field: string): number | undefined => {
    const text = query.get(field) ?? '';
    return /^\d+$/.test(text) && Number(text) <= game.turns.length ? Number(text) : undefined;
  };
  const cursor = query.has('at') ? cursorIn('at') : game.cursor;
  const restartedAt = cursor === 0 ? cursorIn('undo') : undefined;
  return ok({
    deal: opening.value.deal,
    game: restartedAt ? restart(goTo(game, restartedAt)) : goTo(game, cursor ?? game.cursor),
    damaged: !intact || cursor === undefined,
  });
}

/** The query that `readLink` reads back, without the `?`. Whatever has its usual value is left out. */
export function linkQuery({ deal, game }: GameLink): string {
  const { rules, turns, cursor, restartedAt } = game;
  return [
    deal === null ? `board=${boardCode(game.start)}` : `deal=${deal}`,
    rules.game !== 'freecell' && `game=${rules.game}`,
    !hasUsualCells(rules) && `cells=${rules.cells}`,
    turns.length > 0 && `moves=${movesCode(turns)}`,
    cursor < turns.length && `at=${cursor}`,
    restartedAt && `undo=${restartedAt}`,
  ]
    .filter(Boolean)
    .join('&');
}

/** The board's path, before any language prefix. */
export const playPath = (link: GameLink): string => `/play?${linkQuery(link)}`;

/** The same deal and rules with no moves: a game's canonical address. */
export const openingOf = ({ deal, game }: GameLink): GameLink => ({
  deal,
  game: newGame(game.rules, game.start),
});

/** The position as it stands, without the moves that were undone. */
export const sharedPosition = ({ deal, game }: GameLink): GameLink => ({ deal, game: withoutRedo(game) });

const EMPTY_CELL = '0';

const BOARD =
  /^1([A-Za-z]*)2([A-Za-z]*)3([A-Za-z]*)4([A-Za-z]*)5([A-Za-z]*)6([A-Za-z]*)7([A-Za-z]*)8([A-Za-z]*)(?:9([A-Za-z0]+))?$/;

/** Each column's number and cards, then 9 and the cells if any is filled. The cards left out are home. */
export function boardCode({ columns, cells }: Position): string {
  const inCells = cells
    .map((card) => (card === null ? EMPTY_CELL : cardCode(card)))
    .join('')
    .replace(/0+$/, '');
  return (
    columns.map((cards, index) => index + 1 + cards.map(cardCode).join('')).join('') +
    (inCells && `9${inCells}`)
  );
}

export function parseBoardCode(code: string, rules: Rules): Position | undefined {
  const match = BOARD.exec(code);
  const inCells = match?.[9] ?? '';
  if (!match || inCells.length > rules.cells) return undefined;

  const columns = match
    .slice(1, 9)
    .map((letters) => [...letters].map((letter) => parseCardCode(letter) as Card));
  const cells = Array.from(
    { length: rules.cells },
    (_, index) => parseCardCode(inCells.charAt(index)) ?? null,
  );
  const onTable = [...columns.flat(), ...cells.filter((card) => card !== null)];
  const foundations = SUITS.map((suit) => KING - onTable.filter((card) => suitOf(card) === suit).length);

  const expected = DECK.filter((card) => rankOf(card) > (foundations[suitOf(card)] ?? 0));
  const isOneDeck = expected.length === onTable.length && expected.every((card) => onTable.includes(card));
  return isOneDeck ? { columns, cells, foundations } : undefined;
}

/** Stands in place of the destination when a card went home by itself. */
const AUTOMATIC = 'z';

export function movesCode(turns: readonly Turn[]): string {
  let code = '';
  for (const { move, automatic } of turns) {
    code += cardCode(move.card) + move.to;
    for (const { card } of automatic) code += cardCode(card) + AUTOMATIC;
  }
  return code;
}

/** How much of a game's code its first turns take. */
export const codeLength = ({ turns }: Game, count: number): number => 2 * (turns[count - 1]?.movements ?? 0);

/** Adds one card movement to the turns, or says that it cannot be read or played. */
function addMovement(game: Game, turns: Turn[], cardLetter: string, pileLetter: string): boolean {
  const card = parseCardCode(cardLetter);
  const previous = turns.at(-1);
  if (card === undefined) return false;

  if (pileLetter === AUTOMATIC) {
    if (!previous) return false;
    const move = checkMove(game.rules, previous.after, { card, to: HOME });
    if (!move.ok || !isFreeMove(game.rules, previous.after, move.value)) return false;
    turns[turns.length - 1] = extendTurn(previous, move.value);
    return true;
  }

  // Letter case carries meaning here, so a link whose case was changed is damaged.
  if (!isPile(pileLetter)) return false;
  const turn = makeTurn(game, previous, { card, to: pileLetter }, false);
  if (turn.ok) turns.push(turn.value);
  return turn.ok;
}

/** Replays a new game as far as the code is valid. It never autoplays: the code says what happened. */
export function replayMovesCode(game: Game, code: string): { game: Game; intact: boolean } {
  const turns: Turn[] = [];
  let read = 0;
  while (read < code.length && addMovement(game, turns, code.charAt(read), code.charAt(read + 1))) read += 2;
  return { game: addTurns(game, turns), intact: read === code.length };
}
