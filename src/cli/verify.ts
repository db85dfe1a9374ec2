import { statSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { text as readAll } from 'node:stream/consumers';
import { Command } from 'commander';
import { dealPosition, parseDealNumber } from '../engine/deals.ts';
import { GAME_NAMES } from '../engine/rules.ts';
import { readRecords, SurveyFileError } from '../survey/files.ts';
import { checkClaim, type ClaimError, claimsOf } from '../survey/lines.ts';
import { SURVEY_FOLDER } from '../survey/results.ts';
import { explain } from '../ui/explain.ts';
import { errors } from '../ui/game-messages/en.ts';
import { readRules, type RulesOptions } from './search-options.ts';
import { openInput, readBoardFile, refuseInput } from './solve-input.ts';
import { counted } from './solve-output.ts';
import { replaySolution, solutionReader } from './verify-solutions.ts';

interface Options extends RulesOptions {
  readonly board?: string;
}

const HELP = `
Examples:
  freecell verify                      the survey that ships with the site
  freecell verify my-survey            a folder that "freecell survey" wrote
  freecell verify 617 83 53 6a ...     one solution, in standard notation or as 6C-a; - reads it from standard input
  freecell verify solutions.tsv        a line each: "solve --json" output, a table with the headings deal and moves,
                                       or a deal number and its moves; - is standard input
  freecell verify --board FILE 3a ...  a solution for a board

The exit status is 0 if every solution wins, 1 if one does not, and 2 if the input cannot be read or the
output cannot be written.`;

function report(won: number, tried: number, more = ''): void {
  console.log(`${won} of ${counted(tried, 'solution')} won${more}.`);
}

/** The status is set at once, since a reader that closes the pipe ends the command. */
function reportLoss(text: string): void {
  process.exitCode = 1;
  console.log(text);
}

function claimText(error: ClaimError): string {
  if (error.code === 'wrong-length')
    return `The line takes ${counted(error.moves, 'move')}, not the number on record.`;
  if (error.code === 'said-to-be-lost') return 'The record says that it is both won and lost.';
  return error.code === 'no-win' ? 'The line does not win.' : 'The line cannot be played.';
}

function verifySurvey(folder: string, command: Command): void {
  const claims = GAME_NAMES.flatMap((game) =>
    readRecords(folder, game).flatMap((record) => claimsOf(game, record)),
  );
  if (claims.length === 0) command.error(`error: "${folder}" holds no survey with a win to check.`);
  let won = 0;
  for (const claim of claims) {
    const error = checkClaim(claim);
    if (!error) won++;
    else
      reportLoss(
        `Deal ${claim.deal} of ${claim.rules.game} with ${counted(claim.rules.cells, 'cell')}: ${claimText(error)}`,
      );
  }
  report(won, claims.length);
}

async function verifyOne(
  deal: number | undefined,
  words: readonly string[],
  options: Options,
  command: Command,
): Promise<void> {
  if (words.length === 0) command.error('error: Give the moves too, or - to read them from standard input.');
  const rules = await readRules(options, command);
  const board =
    deal === undefined
      ? await readBoardFile(options.board ?? '', options, command)
      : { rules, position: dealPosition(deal, rules) };
  const moves = words.join(' ') === '-' ? await readAll(process.stdin) : words.join(' ');
  const result = replaySolution(board.rules, board.position, moves);
  const title = deal === undefined ? 'Board' : `Deal ${deal}`;
  if (result.ok) console.log(`${title}: won in ${counted(result.value, 'move')}.`);
  else reportLoss(`${title}: ${result.error}`);
}

async function verifyFile(name: string, options: Options, command: Command): Promise<void> {
  const rules = await readRules(options, command);
  const board =
    options.board === undefined ? undefined : await readBoardFile(options.board, options, command);
  const read = solutionReader();
  let [number, won, tried, skipped] = [0, 0, 0, 0];
  for await (const line of createInterface({ input: openInput(name), crlfDelay: Infinity })) {
    number++;
    const solution = read(line);
    if (!solution.ok) command.error(`error: Line ${number} is not a solution. ${solution.error}`);
    if (solution.value === 'no-win') skipped++;
    if (typeof solution.value === 'string') continue;

    const { deal, moves } = solution.value;
    const start = board ?? (deal === null ? undefined : { rules, position: dealPosition(deal, rules) });
    if (!start) command.error(`error: Line ${number} has no deal number. Name its board with --board.`);
    const result = replaySolution(start.rules, start.position, moves);
    tried++;
    if (result.ok) won++;
    else reportLoss(`${deal === null ? 'Board' : `Deal ${deal}`} (line ${number}): ${result.error}`);
  }
  if (tried + skipped === 0) command.error(`error: There are no solutions in "${name}".`);
  report(won, tried, skipped > 0 ? `; ${counted(skipped, 'deal')} had none to check` : '');
}

async function verify(
  [first, ...rest]: readonly string[],
  options: Options,
  command: Command,
): Promise<void> {
  const entry =
    first === undefined || rest.length > 0 ? undefined : statSync(first, { throwIfNoEntry: false });
  const isFile = entry !== undefined || (first === '-' && rest.length === 0);
  if (options.board !== undefined && !isFile)
    return verifyOne(undefined, first === undefined ? [] : [first, ...rest], options, command);
  if (first === undefined || entry?.isDirectory()) return verifySurvey(first ?? SURVEY_FOLDER, command);

  const deal = parseDealNumber(first);
  if (deal.ok && !isFile) return verifyOne(deal.value, rest, options, command);
  if (!deal.ok && rest.length > 0) command.error(`error: ${explain(errors, deal.error)}`);
  return verifyFile(first, options, command);
}

export const verifyCommand: Command = new Command('verify')
  .description('replay solutions through the engine, without searching')
  .argument('[what...]', "a file of solutions, a survey's folder, or a deal number and its moves")
  .option('--game <name>', `${GAME_NAMES.join(', ')} (default: freecell)`)
  .option('--cells <count>', "0 to 8 (default: the game's own)")
  .option('--board <file>', 'the board that the moves are for, in place of a deal')
  .addHelpText('after', HELP)
  .action(async (words: string[], options: Options, command: Command) => {
    try {
      await verify(words, options, command);
    } catch (error) {
      if (error instanceof SurveyFileError) command.error(`error: ${error.message}`);
      refuseInput(words[0] ?? SURVEY_FOLDER, error, command);
    }
  });
