// Against other people's results, in the folder that REFERENCE names. They are not ours to ship.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readBoardInput } from '../../src/cli/board-input.ts';
import { dealPosition } from '../../src/engine/deals.ts';
import { FREECELL, makeRules } from '../../src/engine/rules.ts';
import { writeBoard } from '../../src/formats/board-text/write.ts';
import { solve } from '../../src/solver/solve.ts';
import { surveyedDeals, surveyVerdict } from '../../src/survey/results.ts';
import { freecell } from '../support/run-freecell.ts';

const { REFERENCE } = process.env;
const read = (name) => readFileSync(join(REFERENCE, name), 'utf8');
const CARD = /\b[2-9TJQKA][CDHS]\b/g;

describe.runIf(REFERENCE)('published results', () => {
  test('every layout is dealt card for card', () => {
    const layouts = read('layouts.txt')
      .split(/^(?=#.* deal )/m)
      .slice(1);
    expect(layouts.length).toBeGreaterThan(5);
    for (const layout of layouts) {
      const [title, ...lines] = layout.split('\n');
      const rules = makeRules(/eight.off/i.test(title) ? 'eight-off' : 'freecell');
      const dealt = writeBoard(dealPosition(Number(/-?\d+/.exec(title)), rules));
      expect(dealt.match(CARD), title).toEqual(lines.join('\n').match(CARD));
    }
  });

  test('at least 423 solutions win, and each of the others has its move named', async () => {
    const { stdout } = await freecell(['verify', join(REFERENCE, 'published-solutions.tsv')]);
    const [, won, tried] = /^(\d+) of (\d+) solutions won/m.exec(stdout).map(Number);
    expect(won).toBeGreaterThanOrEqual(423);
    expect(stdout.match(/: Move \d+, /g) ?? []).toHaveLength(tried - won);
  });

  test.each([
    [0, 'winnable', 'winnable-0-cells.txt'],
    [3, 'unwinnable', 'unwinnable-3-cells.txt'],
  ])('with %i cells, the survey has the same %s deals', (cells, verdict, name) => {
    const ours = surveyedDeals()
      .map(({ deal }) => deal)
      .filter((deal) => surveyVerdict(deal, makeRules('freecell', cells)) === verdict);
    expect(ours).toEqual(
      read(name)
        .match(/^\d+/gm)
        .map(Number)
        .sort((one, other) => one - other),
    );
  });

  test('each sample board is read, or refused, as its table says', () => {
    const positions = [];
    for (const line of read('boards/expected.tsv').trim().split('\n').slice(1)) {
      const [file, expected] = line.split('\t');
      const { value, error } = readBoardInput(readFileSync(join(REFERENCE, 'boards', file)));
      if (expected.startsWith('deal')) expect(`deal ${value?.deal}`, file).toBe(expected);
      else if (!expected.startsWith('refused')) positions.push(value.position);
      else
        for (const part of expected.match(CARD) ?? expected.match(/line \d+|suit/g))
          expect(error.toLowerCase(), file).toContain(part.toLowerCase());
    }
    expect(positions).toEqual([positions[0], positions[0]]);
    expect(solve(FREECELL, positions[0]).verdict).toBe('winnable');
  });
});
