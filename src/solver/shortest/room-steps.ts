// The one kind of step that a shortest win needs and a verdict does not: emptying a short column into the cells,
// because an empty column doubles what can be carried. Its card is the column's foot, and its support is a cell.
import { board } from '../board.ts';
import { steps } from '../list-steps.ts';

const { BASE, CELL_SUPPORT, EMPTY_COLUMNS, FREE_CELLS, ON_PARENT } = board;
const { counts, game, level, links, top, under } = board;
const found = steps;

/** The longest run that has at most `cleared` other cards on it. */
function longestRun(cleared: number): number {
  let longest = 0;
  for (let column = 0; column < 8; column++) {
    for (let card = top[column]!, junk = 0, run = 0; card < BASE && junk <= cleared; card = under[card]!) {
      if (++run > longest) longest = run;
      if (links[(card << 6) | under[card]!]! >= ON_PARENT) continue;
      junk += run;
      run = 0;
    }
  }
  return longest;
}

/** Adds them to the `count` steps that were listed, and returns the new count. */
export function listRoomSteps(count: number): number {
  const free = counts[FREE_CELLS]!;
  if (game.kingsOnly || free < 2) return count;
  const doublings = Math.max(0, counts[EMPTY_COLUMNS]! - 1);
  for (let column = 0; column < 8; column++) {
    const height = level[top[column]!]!;
    // It gains only while twice as many cells are free, and those would carry any shorter run without it.
    if (height === 0 || 2 * height > free || longestRun(free - 2 * height) <= (2 * height + 1) << doublings)
      continue;
    let foot = top[column]!;
    while (under[foot]! < BASE) foot = under[foot]!;
    found[count++] = foot | (CELL_SUPPORT << 6) | ((height - 1) << 12);
  }
  return count;
}
