import { existsSync } from 'node:fs';
import { Command, Option } from 'commander';
import { dealPosition } from '../engine/deals.ts';
import { GAME_NAMES } from '../engine/rules.ts';
import { type Layout, LAYOUT_NAMES } from '../formats/board-text/report.ts';
import {
  DEFAULT_BUDGET,
  DEFAULT_EFFORT,
  DEFAULT_PROOF_BUDGET,
  MAX_BUDGET,
  MAX_EFFORT,
} from '../solver/limits.ts';
import type { SearchOptions } from '../solver/worker.ts';
import {
  parseDealRange,
  readRules,
  type RulesOptions,
  threadsOption,
  wholeNumber,
} from './search-options.ts';
import type { Solved } from './solve-output.ts';
import { loadSearch } from './solve-search.ts';

interface Options extends RulesOptions {
  readonly layout?: Layout;
  readonly threads: number;
  readonly budget?: number;
  readonly short?: boolean;
  readonly shortest: boolean;
  readonly effort: number;
  readonly json?: boolean;
}

const HELP = `
Wins are printed in standard notation, without the moves that autoplay makes. With --json each deal is one line,
in order, with every card movement:
  {"deal": 1, "verdict": "winnable", "moves": ["6C-a", "AS-h", ...]}
--shortest adds "shortest", true if no win is shorter, and "atLeast", the moves that every win is proved to take.`;

const searchOptions = ({ budget, short, effort }: Options): SearchOptions => ({ budget, short, effort });

/** One position needs no threads, and starts sooner without them. */
async function solveOne(board: Omit<Solved, 'solution'>, options: Options): Promise<void> {
  const [search, output] = await Promise.all([loadSearch(options.shortest), import('./solve-output.ts')]);
  const solved = { ...board, solution: search(board.rules, board.position, searchOptions(options)) };
  process.stdout.write(options.json ? output.solvedJson(solved) : output.solvedText(solved));
}

export const solveCommand: Command = new Command('solve')
  .description('decide whether deals or a board can be won, and how')
  .argument(
    '<what>',
    'a deal number, a range such as 1..32000, a text or screenshot, or - for standard input',
  )
  .option('--game <name>', `${GAME_NAMES.join(', ')} (default: freecell, or what the board shows)`)
  .option('--cells <count>', "0 to 8 (default: the game's own)")
  .addOption(
    new Option('--layout <name>', 'how to read a board that fits more than one').choices(LAYOUT_NAMES),
  )
  .addOption(threadsOption())
  .option(
    '--budget <positions>',
    `how many to search before saying unknown (default: ${DEFAULT_BUDGET}), or giving up a proof (default: ${DEFAULT_PROOF_BUDGET})`,
    wholeNumber(1, MAX_BUDGET),
  )
  .option('--short', 'look for a short win: par')
  .option('--shortest', 'look for the shortest win there is, and prove it', false)
  .addOption(
    new Option('--effort <width>', 'how hard to look; implies --short')
      .argParser(wholeNumber(1, MAX_EFFORT))
      .default(DEFAULT_EFFORT)
      .implies({ short: true }),
  )
  .option('--json', 'print a line of JSON for each deal')
  .addHelpText('after', HELP)
  .action(async (what: string, options: Options, command: Command) => {
    const range = parseDealRange(what);
    if (!range.ok) {
      const looksLikeDeals = /^[-+#\d\s.,e]*$/.test(what) || /^-?\d+\.\.|\.\.-?\d+$/.test(what);
      if (what !== '-' && looksLikeDeals && !existsSync(what)) command.error(`error: ${range.error}`);
      const { readCertainBoardFile } = await import('./input-file.ts');
      return solveOne(await readCertainBoardFile(what, options, command), options);
    }

    const rules = await readRules(options, command);
    const { first, last } = range.value;
    if (first === last)
      return solveOne({ deal: first, rules, position: dealPosition(first, rules) }, options);
    const { solveRange } = await import('./solve-range.ts');
    await solveRange(
      {
        first,
        last,
        rules,
        options: searchOptions(options),
        shortest: options.shortest,
        json: options.json ?? false,
      },
      options.threads,
    );
  });
