// What the board says, on the server and in the browser.
import type { CarryLimits } from '../../engine/carry.ts';
import { type Game, moveCount, playedTurns, positionOf, type Turn } from '../../engine/game.ts';
import type { LegalMove } from '../../engine/moves.ts';
import { isColumn } from '../../engine/piles.ts';
import { cardsIn, isWon } from '../../engine/position.ts';
import { capitalise, fill } from '../../ui/format.ts';
import type { Step } from './intents.ts';

/** The messages that every board's script has. */
export type BoardWords = Pick<Messages, 'names' | 'errors' | 'narration'>;

/** More cards than this are counted, and not named. */
const MOST_NAMED = 6;

export const sayMove = ({ names, narration }: BoardWords, { card, to, count }: LegalMove): string =>
  capitalise(
    fill(count > 1 ? narration.movedRun : narration.moved, {
      card: names.card(card),
      to: names.destination(to),
      count,
    }),
  );

export const sayWonIn = ({ names, narration }: BoardWords, game: Game): string =>
  fill(narration.wonIn, { moves: names.moves(moveCount(game)) });

export const sayBlocked = ({ names, narration }: BoardWords, { ontoCard, intoEmpty }: CarryLimits): string =>
  fill(intoEmpty > 0 ? narration.blockedWithEmpty : narration.blocked, {
    cards: names.cards(ontoCard),
    intoEmpty,
    cardsIntoEmpty: names.cards(intoEmpty),
  });

/** What a sighted player sees happen: the move, what went home, and the card that is now open. */
function sayTurn(t: BoardWords, { move, automatic, after }: Turn): string[] {
  const { names, narration } = t;
  const told = [sayMove(t, move)];
  const home = automatic.map(({ card }) => names.card(card));
  if (home.length > 0)
    told.push(
      fill(narration.wentHome, {
        cards: home.length > MOST_NAMED ? names.cards(home.length) : names.and(home),
      }),
    );
  const open = cardsIn(after, move.from).at(-1);
  if (isColumn(move.from) && !isWon(after))
    told.push(
      capitalise(`${names.pile(move.from)}: ${open === undefined ? names.empty : names.card(open)}.`),
    );
  return told;
}

const sayTurns = (t: BoardWords, turns: readonly Turn[]): string =>
  turns
    .slice(-3)
    .flatMap((turn) => sayTurn(t, turn))
    .join(' ');

function sayStep(t: BoardWords, { intent, before, after }: Step): string {
  const { names, narration } = t;
  if (intent.kind === 'restart') return narration.restarted;
  if (intent.kind !== 'undo')
    return sayTurns(t, after.turns.slice(before.cursor, after.cursor)) || narration.nothingToRedo;
  if (before.restartedAt) return narration.restartUndone;
  const move = before.cursor > 0 && before.turns[after.cursor]?.move;
  return move
    ? fill(narration.undone, { card: names.card(move.card), pile: names.pile(move.from) })
    : narration.nothingToUndo;
}

/** Of the step that led to the game, or if that is not known, of its last turn. */
export function narrate(t: BoardWords, game: Game, step?: Step): string {
  const told = step ? sayStep(t, step) : sayTurns(t, playedTurns(game).slice(-1));
  return isWon(positionOf(game)) ? `${told} ${t.narration.won} ${sayWonIn(t, game)}` : told;
}
