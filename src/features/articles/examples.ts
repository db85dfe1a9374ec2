// Plays the examples through the engine. A definition that it refuses is a fault in the article, so this throws.
import { type Card, parseCard } from '../../engine/cards.ts';
import { playLine, positionOf } from '../../engine/game.ts';
import { checkMove, type Move, parseMove } from '../../engine/moves.ts';
import type { Position } from '../../engine/position.ts';
import { makeRules } from '../../engine/rules.ts';
import { dealLink, type GameLink } from '../../formats/game-link.ts';
import { playNotation } from '../../formats/notation.ts';
import { type Claim, EXAMPLES } from './example-list.ts';

export interface Line {
  readonly moves: readonly [Move, ...Move[]];
  /** The game after the moves; for an illegal line, before them. */
  readonly end: GameLink;
}

export interface Example {
  readonly link: GameLink;
  readonly position: Position;
  readonly notation: string;
  readonly marked: readonly Card[];
}

export function required<Value>(value: Value | undefined, what: string): Value {
  if (value === undefined) throw new Error(`An article asks for ${what}, which does not exist`);
  return value;
}

export const cardNamed = (name: string): Card => required(parseCard(name), `the card ${name}`);

export function exampleOf(name: string): Example {
  const { deal, game = 'freecell', after = '', marked } = required(EXAMPLES[name], `the example ${name}`);
  let link = dealLink(deal, makeRules(game));
  if (after) {
    const played = playNotation(link.game, after);
    if (!played.ok) throw new Error(`The engine refuses the moves that lead to the example ${name}`);
    link = { deal, game: played.value };
  }
  return {
    link,
    position: positionOf(link.game),
    notation: after,
    marked: marked?.split(' ').map(cardNamed) ?? [],
  };
}

export function lineOf(name: string, claim: Claim): Line {
  const { link, position } = exampleOf(name);
  const moves = required(EXAMPLES[name]?.lines?.[claim], `the "${claim}" line of ${name}`)
    .split(' ')
    .map((text) => required(parseMove(text), `the move ${text}`)) as [Move, ...Move[]];

  if (claim === 'illegal') {
    if (checkMove(link.game.rules, position, moves[0]).ok)
      throw new Error(`The "illegal" move of ${name} is legal`);
    return { moves, end: link };
  }
  const played = playLine(link.game, moves, true);
  if (!played.ok) throw new Error(`The engine refuses the "${claim}" line of ${name}: ${played.error.code}`);
  return { moves, end: { ...link, game: played.value } };
}
