import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { GAME_NAMES, GAMES, MAX_CELLS } from '../engine/rules.ts';
import { SolverPool } from '../platform/solver-pool.ts';
import {
  DEFAULT_BUDGET,
  DEFAULT_EFFORT,
  DEFAULT_PROOF_BUDGET,
  MAX_BUDGET,
  MAX_EFFORT,
  SOLVER_VERSION,
} from '../solver/limits.ts';
import { addRuns, readRuns, SurveyFileError } from '../survey/files.ts';
import { hasProvedPar, hasProvedFewestCells, type SurveyPlan } from '../survey/record.ts';
import { tally } from '../survey/results.ts';
import { SurveyStore } from '../survey/store.ts';
import { interruptOnSignal, reportFailure, showProgress } from './long-run.ts';
import { parseDealRange, readRules, threadsOption, wholeNumber } from './search-options.ts';
import { dealsToSurvey, runSurvey } from './survey-run.ts';

interface Options {
  readonly game: string;
  readonly dir: string;
  readonly budget: number;
  readonly effort: number;
  readonly proof: number;
  readonly threads: number;
  readonly merge?: readonly string[];
}

/** A folder's records are held in memory. */
const MOST_DEALS = 1_000_000;

const HELP = `
Every finished deal is saved at once. Run the same command again to resume. A larger --budget retries only
the undecided deals, a larger --effort shortens par, and a larger --proof retries the pars not yet proved.
To share a run, give each machine a range, then:
  freecell survey --dir all --merge first-half second-half`;

function printSummary({ game, first, last }: SurveyPlan, store: SurveyStore): void {
  const records = Array.from({ length: last - first + 1 }, (_, index) => store.get(first + index));
  const row = (...fields: (string | number)[]): void =>
    console.log(fields.map((field) => String(field).padStart(10)).join(' '));
  row('cells', 'winnable', 'unwinnable', 'unknown');
  for (let cells = GAMES[game].fewestCells; cells <= MAX_CELLS; cells++) {
    const { won, lost, unknown } = tally(game, records, cells);
    row(cells, won, lost, unknown);
    if (won === records.length) break;
  }
  console.log(
    `Fewest cells undecided: ${records.filter((record) => !hasProvedFewestCells(game, record)).length} of ${records.length} deals`,
  );
  const pars = records.flatMap(({ par }) => par ?? []);
  if (pars.length === 0) return;
  const mean = pars.reduce((sum, par) => sum + par) / pars.length;
  console.log(`Par: mean ${mean.toFixed(2)}, longest ${pars.reduce((most, par) => Math.max(most, par))}`);
  console.log(`Proved the shortest: ${records.filter(hasProvedPar).length} of ${pars.length} pars`);
}

function mergeFolders(into: string, folders: readonly string[]): void {
  const runs = folders.flatMap(readRuns);
  for (const game of GAME_NAMES) {
    const store = new SurveyStore(into, game);
    for (const folder of folders) store.takeFrom(folder);
    store.save();
  }
  addRuns(into, runs);
  console.log(`Merged ${folders.join(', ')} into ${into}.`);
}

async function survey(plan: SurveyPlan, { dir, threads }: Options): Promise<void> {
  const { game, first, last, budget, effort, proof } = plan;
  const store = new SurveyStore(dir, game);
  const command = `freecell survey ${first}..${last} --game ${game} --budget ${budget} --effort ${effort} --proof ${proof}`;
  addRuns(dir, [{ command, ...plan, solverVersion: SOLVER_VERSION }]);

  const deals = dealsToSurvey(plan, store);
  const pool = new SolverPool({ threads: Math.max(1, Math.min(threads, deals.length)) });
  const wasInterrupted = interruptOnSignal(pool);
  const progress = showProgress(deals.length);
  let done = 0;
  const failure = await runSurvey(pool, store, plan, deals, () => {
    done++;
    progress.advance(1);
  }).finally(() => {
    progress.stop();
    return pool.close();
  });
  store.save();

  if (failure) reportFailure(failure);
  console.log(
    `Surveyed ${done} of the ${deals.length} deals that were left to do. The results are in ${dir}.`,
  );
  if (failure || wasInterrupted()) console.log('Run the same command again to resume.');
  else printSummary(plan, store);
}

async function readPlan(
  text: string,
  { game, budget, effort, proof }: Options,
  command: Command,
): Promise<SurveyPlan> {
  const range = parseDealRange(text);
  if (!range.ok) command.error(`error: ${range.error}`);
  const { first, last } = range.value;
  if (first < 1) command.error('error: A survey starts at deal 1 or later.');
  if (last - first >= MOST_DEALS)
    command.error(`error: A survey takes at most ${MOST_DEALS} deals at a time.`);
  if (budget === 0 && effort === 0 && proof === 0)
    command.error('error: With --budget 0, --effort 0 and no --proof there is nothing to do.');
  const rules = await readRules({ game }, command);
  return { game: rules.game, first, last, budget, effort, proof };
}

export const surveyCommand: Command = new Command('survey')
  .description('find the fewest cells that win, and par, for each deal of a range')
  .argument('[range]', 'such as 1..32000')
  .option('--game <name>', GAME_NAMES.join(', '), 'freecell')
  .option('--dir <folder>', 'where the results are kept', 'freecell-survey')
  .option(
    '--budget <positions>',
    'for each deal and cell count; 0 leaves out the fewest cells',
    wholeNumber(0, MAX_BUDGET),
    DEFAULT_BUDGET,
  )
  .option(
    '--effort <width>',
    'how hard to shorten par; 0 leaves it out',
    wholeNumber(0, MAX_EFFORT),
    DEFAULT_EFFORT,
  )
  .option(
    '--proof <positions>',
    `for proving each par the shortest, such as ${DEFAULT_PROOF_BUDGET}; 0 leaves it out`,
    wholeNumber(0, MAX_BUDGET),
    0,
  )
  .addOption(threadsOption())
  .option('--merge <folders...>', "add other surveys' results to this one")
  .addHelpText('after', HELP)
  .action(async (range: string | undefined, options: Options, command: Command) => {
    if (range === undefined && !options.merge)
      command.error('error: Give a range such as 1..32000, or --merge.');
    const plan = range === undefined ? undefined : await readPlan(range, options, command);
    const notASurvey = options.merge?.find((folder) => !existsSync(join(folder, 'runs.json')));
    if (notASurvey !== undefined)
      command.error(`error: "${notASurvey}" is not a survey's folder: it has no runs.json.`);
    try {
      if (options.merge) mergeFolders(options.dir, options.merge);
      if (plan) await survey(plan, options);
    } catch (error) {
      if (error instanceof SurveyFileError) command.error(`error: ${error.message}`);
      if (error instanceof Error && 'syscall' in error)
        command.error(`error: Cannot use ${options.dir}: ${error.message}`);
      throw error;
    }
  });
