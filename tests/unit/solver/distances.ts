// The fewest moves from small positions, found with the engine alone.
import { isFreeMove } from '../../../src/engine/autoplay.ts';
import { shuffleDraws } from '../../../src/engine/deals.ts';
import { applyMove, legalMoves } from '../../../src/engine/moves.ts';
import { isWon, type Position, positionKey } from '../../../src/engine/position.ts';
import { buildsOn, type Rules } from '../../../src/engine/rules.ts';
import { autoplayed } from './positions.ts';

/** The highest `count` cards or so, in runs and on misfits, over `width` columns and some of the cells. */
export function tangle(rules: Rules, seed: number, count: number, width: number): Position {
  const draw = shuffleDraws(seed);
  const foundations = [13, 13, 13, 13];
  // One or two suits lag, so that runs get long and some cards cannot go home free.
  const suits = [0, 1, 2, 3, draw() % 4, draw() % 4, draw() % 4];
  const cards: number[] = [];
  while (cards.length < count) {
    const suit = suits[draw() % suits.length];
    if (foundations[suit] > 0) cards.push(--foundations[suit] * 4 + suit);
  }
  const take = (at = draw() % cards.length) => cards.splice(at, 1)[0];
  const filled = draw() % (Math.min(rules.cells, count - width) + 1);
  const cells = Array.from({ length: rules.cells }, (_, index) => (index < filled ? take() : null));
  const columns: number[][] = [[], [], [], [], [], [], [], []];
  for (let index = 0; cards.length > 0; index++) {
    // After one card each, the first columns get the most, and the last stay short.
    const column = columns[index < width ? index : Math.min(draw() % width, draw() % width)];
    column.push(take());
    while (index >= width && draw() % 3 > 0) {
      const child = cards.findIndex((card) => buildsOn(rules, card, column.at(-1)));
      if (child < 0) break;
      column.push(take(child));
    }
  }
  return { columns, cells, foundations };
}

/**
 * Tries every legal move, breadth first, from the nearest `limit` positions. Gives those whose fewest moves that
 * settles, with Infinity for a loss: they come out the same whether the positions beyond are won or lost.
 */
export function distancesAround(rules: Rules, start: Position, limit: number, autoplay = true) {
  const nodes = new Map();
  const nodeOf = (reached: Position) => {
    const position = autoplay ? autoplayed(rules, reached) : reached;
    const key = positionKey(position);
    if (!nodes.has(key)) nodes.set(key, { position, from: [], isOpen: !isWon(position) });
    return nodes.get(key);
  };
  nodeOf(start);
  for (const node of nodes.values()) {
    if (limit-- === 0) break;
    node.isOpen = false;
    for (const move of legalMoves(rules, node.position)) {
      const cost = isFreeMove(rules, node.position, move) ? 0 : 1;
      nodeOf(applyMove(node.position, move)).from.push([node, cost]);
    }
  }

  /** Backwards from the win, supposing that each position not searched is `beyond` moves from it. */
  function distances(beyond: number) {
    const all = [...nodes.values()];
    const known = new Map(
      all.map((node) => [node, isWon(node.position) ? 0 : node.isOpen ? beyond : Infinity]),
    );
    const changed = new Set(all.filter((node) => known.get(node) < Infinity));
    for (const node of changed) {
      changed.delete(node);
      for (const [earlier, cost] of node.from) {
        if (known.get(node) + cost >= known.get(earlier)) continue;
        known.set(earlier, known.get(node) + cost);
        changed.add(earlier);
      }
    }
    return known;
  }
  // After autoplay, a position that is not won needs a counted move.
  const [least, most] = [distances(autoplay ? 1 : 0), distances(Infinity)];
  return [...least].flatMap(([node, moves]) =>
    moves === most.get(node) ? { position: node.position, moves } : [],
  );
}
