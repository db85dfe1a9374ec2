// What a reason costs, how often it is no better than "other", and how long 20 games take to look through.
// It calls the jobs themselves and counts CPU time. `npm run bench -- mistakes 50` takes 50 games in place of 200.
import { FREECELL } from '../../src/engine/rules.ts';
import { firstFindings } from '../../src/features/analysis/first-findings.ts';
import type { Depth } from '../../src/features/analysis/findings.ts';
import { lossIn } from '../../src/features/analysis/lesson-view.ts';
import { studyGame } from '../../src/features/analysis/study-worker.ts';
import { findLosingMove } from '../../src/features/coach/review-worker.ts';
import {
  MISTAKE_KINDS,
  mistakeOf,
  mistakeView,
  positionsByMove,
  reviewOf,
} from '../../src/features/coach/shared.ts';
import { LOOKED_THROUGH, MOST_POSITIONS } from '../../src/features/practice/mine/kept.ts';
import { type GameLink, movesCode } from '../../src/formats/game-link.ts';
import { newControl } from '../../src/solver/job.ts';
import { carelessGame } from '../support/careless.ts';
import { MESSAGES } from '../support/messages.ts';
import { heading, row } from './table.ts';

const GAMES = Number(process.argv[2] ?? 200);
/** Outside the survey, so that no answer is looked up. */
const FIRST_DEAL = 100_001;
const TARGETS = { reason: 1 / 10, other: 1 / 20, lookMs: 3000 };

const limits = { cpuMs: Infinity, maxPositions: Infinity, control: newControl() };
const links = Array.from({ length: GAMES }, (_, index) => carelessGame(FIRST_DEAL + index, FREECELL, 60));

function timed<Value>(work: () => Value): [ms: number, value: Value] {
  const before = process.threadCpuUsage();
  const value = work();
  const { user, system } = process.threadCpuUsage(before);
  return [(user + system) / 1000, value];
}

function analyse(link: GameLink) {
  const { rules, start, turns } = link.game;
  let known = firstFindings(link);
  for (let depth: Depth | undefined = 1; depth !== undefined; depth = known.next)
    known = studyGame({ input: { rules, start, code: movesCode(turns), known, depth }, limits });
  return known;
}

function lookThrough({ game }: GameLink) {
  const input = { rules: game.rules, positions: positionsByMove(game), mostPositions: MOST_POSITIONS };
  const { lastChance } = reviewOf(game, findLosingMove({ input, limits }));
  return lastChance && mistakeOf(game.rules, lastChance.line, lastChance.played);
}

let [analysisMs, reasonMs] = [0, 0];
const kinds = links.flatMap((link) => {
  const [searching, findings] = timed(() => analyse(link));
  const [explaining, view] = timed(() => {
    const mistake = lossIn(link.game, findings)?.mistake;
    return mistake && mistakeView(MESSAGES.en, mistake);
  });
  if (!view) return [];
  analysisMs += searching;
  reasonMs += explaining;
  return view.kind;
});
const countOf = (kind: string): number => kinds.filter((each) => each === kind).length;

const presses = Array.from({ length: Math.floor(GAMES / LOOKED_THROUGH) }, (_, index) =>
  timed(() => links.slice(index * LOOKED_THROUGH, (index + 1) * LOOKED_THROUGH).map(lookThrough)),
);
const slowest = Math.max(...presses.map(([ms]) => ms));

heading('Losses', ...MISTAKE_KINDS);
row(kinds.length, ...MISTAKE_KINDS.map(countOf));
console.log();
heading('Measure', 'Result', 'Over its target');
const share = (name: string, value: number, target: number): void =>
  row(name, `${(100 * value).toFixed(1)}%`, (value / target).toFixed(2));
share(
  'The reason and its tidied line, over the searches of an analysis',
  reasonMs / analysisMs,
  TARGETS.reason,
);
share('Losses of the kind `other`', countOf('other') / kinds.length, TARGETS.other);
row(
  `Looking through ${LOOKED_THROUGH} games, the slowest of ${presses.length}`,
  `${slowest.toFixed(0)} ms`,
  (slowest / TARGETS.lookMs).toFixed(2),
);
