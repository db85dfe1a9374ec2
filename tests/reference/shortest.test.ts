// The shortest-win search against answers and wins from elsewhere, in the folder that REFERENCE names.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { dealPosition } from '../../src/engine/deals.ts';
import { playedMoves } from '../../src/engine/game.ts';
import { parseMove } from '../../src/engine/moves.ts';
import { FREECELL } from '../../src/engine/rules.ts';
import { readSolutions } from '../../src/formats/solution-text.ts';
import { playSolution } from '../../src/formats/solutions/play.ts';
import { findShortest } from '../../src/solver/shortest/shortest.ts';
import { overestimates, positionsAlong } from '../support/bounds.ts';
import { dealGame } from '../support/games.ts';

const { REFERENCE } = process.env;
const read = (name) => readFileSync(join(REFERENCE, name), 'utf8');

describe.runIf(REFERENCE)('the shortest win', () => {
  const rows = REFERENCE ? read('shortest.tsv').trim().split('\n').slice(1) : [];

  test.each(rows.map((row) => row.split('\t')))('of deal %s agrees', (deal, _par, fewest, line) => {
    const start = dealPosition(Number(deal), FREECELL);
    const { shortest, moveCount } = findShortest(FREECELL, start);
    expect(shortest).toBe(true);
    if (!line) return expect(moveCount).toBe(Number(fewest));
    const along = positionsAlong(FREECELL, start, line.split(' ').map(parseMove));
    expect(moveCount).toBeLessThanOrEqual(along[0].left);
    for (const at of along.keys()) expect(overestimates(FREECELL, along.slice(at))).toEqual([]);
  });

  test('is bounded below the moves left, all along the published solutions', () => {
    let wins = 0;
    for (const { solution } of readSolutions(read('published-solutions.tsv'), false)) {
      const { deal, parsed } = solution.value;
      const played = playSolution(dealGame(deal), parsed);
      if (!played.ok) continue;
      const along = positionsAlong(FREECELL, played.value.start, playedMoves(played.value));
      expect(overestimates(FREECELL, along), `deal ${deal}`).toEqual([]);
      wins++;
    }
    expect(wins).toBeGreaterThanOrEqual(423);
  });
});
