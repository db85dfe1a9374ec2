// Writes the puzzles: node src/features/practice/puzzles/make.ts > content/practice/puzzles.jsonl
// With the names of some kinds after it, it writes only those.
import type { GameName } from '../../../engine/rules.ts';
import { type Cut, cutPuzzle } from './cut.ts';
import { type Kind, KINDS, type Level, LEVELS, type Puzzle } from './puzzle.ts';

/** How many of each kind, and from which deals. No deal serves two games, since a puzzle is named after its deal. */
const SHARES: readonly { game: GameName; count: number; first: number; last: number }[] = [
  { game: 'freecell', count: 72, first: 2001, last: 32_000 },
  { game: 'bakers', count: 8, first: 1, last: 500 },
  { game: 'eight-off', count: 4, first: 501, last: 2000 },
];

/** The lengths that each kind takes in turn. */
const LENGTHS: Record<Kind, readonly number[]> = {
  column: [3, 4, 2, 5, 4, 3, 5, 6],
  carry: [2, 3, 4, 3, 5, 4],
  trap: [1],
  // An endgame has so many moves that five of them would take too long to recheck.
  finish: [3, 4, 2, 3, 4, 3],
};

function cutAll(kind: Kind): Cut[] {
  return SHARES.flatMap(({ game, count, first, last }) => {
    const cuts: Cut[] = [];
    for (let deal = first; cuts.length < count; deal++) {
      if (deal > last) throw new Error(`Only ${cuts.length} ${kind} puzzles were found in ${game}`);
      const cut = cutPuzzle(game, deal, kind, LENGTHS[kind][cuts.length % LENGTHS[kind].length] as number);
      if (cut) cuts.push(cut);
    }
    console.error(`${kind}, ${game}: ${count}, up to deal ${cuts.at(-1)?.source.deal}`);
    return cuts;
  });
}

/** The easiest first, and a third of them to each level. */
const graded = (cuts: readonly Cut[]): Puzzle[] =>
  cuts
    .toSorted((one, other) => one.difficulty - other.difficulty)
    .map(({ source, facts }, rank) => ({
      ...source,
      level: LEVELS[Math.floor((LEVELS.length * rank) / cuts.length)] as Level,
      ...facts,
    }));

const asked = KINDS.filter((kind) => process.argv.includes(kind));
const byKind = (asked.length > 0 ? asked : KINDS).map((kind) => graded(cutAll(kind)));
// The kinds take turns, so that the file's order is the order of "Next puzzle".
for (const rank of byKind[0]?.keys() ?? [])
  for (const each of byKind) console.log(JSON.stringify(each[rank]));
