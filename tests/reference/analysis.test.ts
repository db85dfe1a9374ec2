// The analysis board's verdicts on single moves, against fc-solve's complete search.
import { afterAll, expect, test } from 'vitest';
import { goTo, positionOf } from '../../src/engine/game.ts';
import { applyMove, moveName } from '../../src/engine/moves.ts';
import { makeRules } from '../../src/engine/rules.ts';
import { spotAt } from '../../src/features/analysis/spot.ts';
import { study } from '../../src/features/analysis/study.ts';
import { analysisPath } from '../../src/formats/paths.ts';
import { carelessGame } from '../support/careless.ts';
import { openSite } from '../support/visit.ts';
import { COMPLETE, fcSolve } from './fc-solve.ts';

const site = await openSite();
afterAll(site.close);

async function analysed(link) {
  const visit = site.device().post(analysisPath(link));
  const adviser = { run: (job, input) => visit.solver.run(visit, job, input) };
  return (await study(adviser, spotAt(link, link.game.cursor), 1)).value;
}

const MOST_STATES = 100_000;

/** At its limit too it says that it could not solve the game. */
function theirVerdict(rules, position) {
  const output = fcSolve(rules, position, `${COMPLETE} -mi ${MOST_STATES}`);
  if (output.includes('This game is solveable')) return 'winnable';
  const checked = Number(/states checked is (\d+)/.exec(output)[1]);
  return checked < MOST_STATES ? 'unwinnable' : 'unknown';
}

test.each([
  ['freecell', 4],
  ['freecell', 2],
  ['bakers', 4],
  ['eight-off', 8],
] as const)(
  'it agrees on every move around the losing one: %s, %i cells',
  { timeout: 300_000 },
  async (name, cells) => {
    const rules = makeRules(name, cells);
    const agreed = { winnable: 0, unwinnable: 0 };
    for (let deal = 1; deal <= 12; deal++) {
      const link = carelessGame(deal, rules, 25);
      const { lastWin } = (await analysed(link)).game;
      // There both verdicts are common, and after it ours are inferred with no search.
      for (const game of [lastWin, lastWin + 1].map((cursor) => goTo(link.game, cursor))) {
        for (const { move, verdict } of (await analysed({ deal, game })).position.options) {
          const theirs = theirVerdict(rules, applyMove(positionOf(game), move));
          if (verdict === 'unknown' || theirs === 'unknown') continue;
          expect(verdict, `${analysisPath({ deal, game })} ${moveName(move)}`).toBe(theirs);
          agreed[verdict]++;
        }
      }
    }
    expect(Math.min(agreed.winnable, agreed.unwinnable)).toBeGreaterThan(5);
  },
);
