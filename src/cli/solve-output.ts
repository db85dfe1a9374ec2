import { DECK } from '../engine/cards.ts';
import { moveName } from '../engine/moves.ts';
import { CELLS, COLUMNS, HOME } from '../engine/piles.ts';
import type { Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import { writeNotation } from '../formats/notation.ts';
import type { Solution } from '../solver/solve.ts';

export interface Solved {
  /** Null for a board that is no numbered deal. */
  readonly deal: number | null;
  readonly rules: Rules;
  readonly position: Position;
  readonly solution: Solution;
}

/** By `card << 7 | pile's letter`. Naming each move afresh would take a tenth of a four-cell run. */
const QUOTED_MOVES = new Array<string>(52 << 7).fill('');
for (const to of [...COLUMNS, ...CELLS, HOME] as const) {
  for (const card of DECK) QUOTED_MOVES[(card << 7) | to.charCodeAt(0)] = `"${moveName({ card, to })}"`;
}

export function solvedJson({ deal, solution: { verdict, moves } }: Solved): string {
  const names = moves.map(({ card, to }) => QUOTED_MOVES[(card << 7) | to.charCodeAt(0)]).join(', ');
  return `{"deal": ${deal}, "verdict": "${verdict}", "moves": [${names}]}\n`;
}

const MOVES_A_LINE = 20;

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export function solvedText({ deal, rules, position, solution }: Solved): string {
  const title = deal === null ? 'Board' : `Deal ${deal}`;
  const searched = counted(solution.positions, 'position');
  if (solution.verdict === 'unwinnable') return `${title}: unwinnable (proved in ${searched})\n`;
  if (solution.verdict === 'unknown')
    return `${title}: unknown after ${searched}; a larger --budget may decide it\n`;

  const written = writeNotation(rules, position, solution.moves);
  let text = `${title}: winnable in ${counted(solution.moveCount, 'move')}\n`;
  for (let at = 0; at < written.length; at += MOVES_A_LINE) {
    text += `  ${written.slice(at, at + MOVES_A_LINE).join(' ')}\n`;
  }
  return text;
}
