import { DECK } from '../engine/cards.ts';
import { MAX_MOVEMENTS } from '../engine/game.ts';
import { type Move, moveName } from '../engine/moves.ts';
import { CELLS, COLUMNS, HOME } from '../engine/piles.ts';
import type { Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import { writeNotation } from '../formats/notation.ts';
import type { ShortestSolution } from '../solver/shortest/shortest.ts';
import type { Solution } from '../solver/solve.ts';

export interface Solved {
  /** Null for a board that is no numbered deal. */
  readonly deal: number | null;
  readonly rules: Rules;
  readonly position: Position;
  readonly solution: Solution | ShortestSolution;
}

// A move and the comma after it, such as `"6C-a", `, are eight bytes, so copying one number writes them. Joining
// strings instead would take a twentieth of a four-cell run.
const MOVE_BYTES = 8;
/** By `card << 7 | pile's letter`. */
const QUOTED_MOVES = new Float64Array(52 << 7);
const quotedBytes = Buffer.from(QUOTED_MOVES.buffer);
const keyOf = ({ card, to }: Move): number => (card << 7) | to.charCodeAt(0);
for (const to of [...COLUMNS, ...CELLS, HOME] as const) {
  for (const card of DECK)
    quotedBytes.write(`"${moveName({ card, to })}", `, keyOf({ card, to }) * MOVE_BYTES);
}
const listed = new Float64Array(MAX_MOVEMENTS);
const listedBytes = Buffer.from(listed.buffer);

export function solvedJson({ deal, solution }: Solved): string {
  const { verdict, moves } = solution;
  moves.forEach((move, index) => (listed[index] = QUOTED_MOVES[keyOf(move)] as number));
  const names = listedBytes.toString('latin1', 0, moves.length * MOVE_BYTES - ', '.length);
  const proof =
    'shortest' in solution ? `, "shortest": ${solution.shortest}, "atLeast": ${solution.atLeast}` : '';
  return `{"deal": ${deal}, "verdict": "${verdict}", "moves": [${names}]${proof}}\n`;
}

const MOVES_A_LINE = 20;

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

function lengthText(solution: Solved['solution']): string {
  const moves = counted(solution.moveCount, 'move');
  if (!('shortest' in solution)) return moves;
  if (solution.shortest) return `${moves}, proved the shortest`;
  return `${moves}; the shortest win takes at least ${solution.atLeast}, at most ${solution.moveCount}`;
}

export function solvedText({ deal, rules, position, solution }: Solved): string {
  const title = deal === null ? 'Board' : `Deal ${deal}`;
  const searched = counted(solution.positions, 'position');
  if (solution.verdict === 'unwinnable') return `${title}: unwinnable (proved in ${searched})\n`;
  if (solution.verdict === 'unknown')
    return `${title}: unknown after ${searched}; a larger --budget may decide it\n`;

  const written = writeNotation(rules, position, solution.moves);
  let text = `${title}: winnable in ${lengthText(solution)}\n`;
  for (let at = 0; at < written.length; at += MOVES_A_LINE) {
    text += `  ${written.slice(at, at + MOVES_A_LINE).join(' ')}\n`;
  }
  return text;
}
