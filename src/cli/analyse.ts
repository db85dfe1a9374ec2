import { Command } from 'commander';
import { goTo, movementsOf, moveCountAt } from '../engine/game.ts';
import { moveName } from '../engine/moves.ts';
import { MAX_CELLS } from '../engine/rules.ts';
import type { Depth, GameFindings } from '../features/analysis/findings.ts';
import { firstFindings } from '../features/analysis/first-findings.ts';
import { lossIn } from '../features/analysis/lesson-view.ts';
import * as analysisWords from '../features/analysis/messages/en.ts';
import { studyGame } from '../features/analysis/study-worker.ts';
import { summaryView } from '../features/analysis/summary-view.ts';
import * as coachWords from '../features/coach/messages/en.ts';
import { type GameLink, movesCode, readLink } from '../formats/game-link.ts';
import { playNotation } from '../formats/notation.ts';
import { SEARCHES } from '../solver/finding.ts';
import { newControl } from '../solver/job.ts';
import { solve } from '../solver/solve.ts';
import { surveyedMoreCells, withCells } from '../survey/more-cells.ts';
import { withSigns } from '../ui/deck/indices.ts';
import { explain } from '../ui/explain.ts';
import * as gameWords from '../ui/game-messages/en.ts';
import * as siteWords from '../ui/messages/en.ts';
import type { RulesOptions } from './search-options.ts';

const t = { ...siteWords, ...gameWords, ...coachWords, ...analysisWords } as Partial<Messages> as Messages;

function readGame(
  text: string,
  moves: readonly string[],
  { game, cells }: RulesOptions,
  command: Command,
): GameLink {
  const query = new URLSearchParams(text.includes('=') ? text.replace(/^[^?]*\?|#.*/g, '') : { deal: text });
  for (const [name, value] of Object.entries({ game, cells }))
    if (value !== undefined) query.set(name, value);
  const read = readLink(query);
  if (!read.ok)
    command.error(
      `error: ${read.error.code === 'no-deal' ? 'That link names no deal and no board.' : explain(t.errors, read.error)}`,
    );
  if (read.value.damaged) command.error('error: The moves in that link are cut off or damaged.');
  if (moves.length === 0) return { deal: read.value.deal, game: goTo(read.value.game, Infinity) };
  const played = playNotation(read.value.game, moves.join(' '));
  if (!played.ok) command.error(`error: ${explain(t.errors, played.error)}`);
  return { deal: read.value.deal, game: played.value };
}

/** As the analysis board does, until there is no more to find out. */
function findAll(link: GameLink): GameFindings {
  const { rules, start, turns } = link.game;
  let known = firstFindings(link);
  for (let depth: Depth | undefined = 1; depth !== undefined; depth = known.next) {
    const limits = { cpuMs: Infinity, maxPositions: SEARCHES.verdict.budget, control: newControl() };
    known = studyGame({ input: { rules, start, code: movesCode(turns), known, depth }, limits });
  }
  return known;
}

function fewestCellsFor(link: GameLink): number | undefined {
  const surveyed = surveyedMoreCells(link);
  for (let cells = link.game.rules.cells + 1; !surveyed && cells <= MAX_CELLS; cells++) {
    const { rules, start } = withCells(link, cells).game;
    if (solve(rules, start, SEARCHES.verdict).verdict === 'winnable') return cells;
  }
  return surveyed?.cells;
}

export const analyseCommand: Command = new Command('analyse')
  .description('say where a game was lost and why, or where it could have been shorter')
  .argument('<game>', 'a game link, in quotes, or a deal number')
  .argument('[moves...]', 'moves to play from there, in standard notation')
  .option('--game <name>', 'freecell, bakers or eight-off')
  .option('--cells <count>', "0 to 8 (default: the game's own)")
  .option('--json', 'print one line of JSON')
  .action((text: string, moves: string[], options: RulesOptions & { json?: boolean }, command: Command) => {
    const link = readGame(text, moves, options, command);
    const { game } = link;
    const findings = findAll(link);
    const { headline, losingMove, mistake, loss, detours } = summaryView(t, game, findings);
    const reason = mistake ? [mistake.did, mistake.needed, mistake.instead].map(withSigns) : [];
    const fewestCells = findings.firstLoss === 0 ? fewestCellsFor(link) : undefined;
    const lines = [
      headline,
      ...reason,
      ...detours.map(({ title, text: more }) => `${title}. ${more}`),
      ...(fewestCells ? [`${t.coach.moreCells(fewestCells)}.`] : []),
    ];
    if (!options.json) return console.log(lines.join('\n'));

    const found = lossIn(game, findings)?.mistake;
    const end = game.turns.length;
    console.log(
      JSON.stringify({
        deal: link.deal,
        verdict: findings.lastWin === end ? 'winnable' : findings.firstLoss <= end ? 'unwinnable' : 'unknown',
        losingMove: losingMove ?? null,
        mistake: found
          ? {
              kind: found.kind,
              played: moveName(found.played.move),
              blocked: moveName(found.blocked.move),
              better: moveName(found.better),
            }
          : null,
        win: loss ? movementsOf(loss.way.turns).map(moveName) : null,
        detours: detours.map(({ go, lost }) => ({
          afterMove: moveCountAt(game, Number(go)),
          movesLost: lost,
        })),
        fewestCells: fewestCells ?? null,
        text: lines,
      }),
    );
  });
