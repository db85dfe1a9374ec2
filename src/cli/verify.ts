import { statSync } from 'node:fs';
import { Command, Option } from 'commander';
import { dealPosition, parseDealNumber } from '../engine/deals.ts';
import { fail, ok, type Result } from '../engine/result.ts';
import { GAME_NAMES, parseRules } from '../engine/rules.ts';
import { type Layout, LAYOUT_NAMES } from '../formats/board-text/report.ts';
import { describeMoves, describeNamed, describeText } from '../features/solve/solution-report.ts';
import { type Entry, readSolutions, type WrittenSolution } from '../formats/solution-text.ts';
import { findClash, type Named } from '../formats/solutions/clash.ts';
import { isUnchecked, otherGames, type Start } from '../formats/solutions/play.ts';
import { SurveyFileError } from '../survey/files.ts';
import { SURVEY_FOLDER } from '../survey/results.ts';
import { explain } from '../ui/explain.ts';
import { errors } from '../ui/game-messages/en.ts';
import { readRules, type RulesOptions } from './search-options.ts';
import { readCertainBoardFile, refuseInput } from './input-file.ts';
import { counted } from './solve-output.ts';
import {
  ENGLISH,
  entriesIn,
  lossNote,
  NotTextError,
  replaySolution,
  reportNoWin,
  reportTotal,
} from './verify-solutions.ts';
import { verifySurvey } from './verify-survey.ts';

interface Options extends RulesOptions {
  readonly board?: string;
  readonly layout?: Layout;
}

const HELP = `
Examples:
  freecell verify                      the survey that ships with the site
  freecell verify my-survey            a folder that "freecell survey" wrote
  freecell verify 617 83 53 6a ...     one solution, in notation, in words or as 6C-a; - reads it from standard input
  freecell verify solutions.tsv        a line each: "solve --json" output, a table with the headings deal and moves,
                                       or a deal number and its moves; or solutions under titles such as #617;
                                       - is standard input
  freecell verify --board FILE 3a ...  a solution for a board

The exit status is 0 if every solution wins, 1 if one does not, and 2 if the input cannot be read or the
output cannot be written.`;

function reportUnread(cause: string, line?: number): 'unread' {
  process.exitCode = 2;
  console.error(`error: ${line ? ENGLISH.solutions.onLine(line, cause) : cause}`);
  return 'unread';
}

/** What the command line says about the game. It counts before what a solution says of itself. */
interface Given extends Named {
  readonly board?: Omit<Start, 'deal'>;
}

async function readGiven(options: Options, command: Command): Promise<Given> {
  const { game, cells } = await readRules(options, command);
  return {
    game: options.game === undefined ? undefined : game,
    cells: options.cells === undefined ? undefined : cells,
    board:
      options.board === undefined ? undefined : await readCertainBoardFile(options.board, options, command),
  };
}

async function startOf(written: WrittenSolution, given: Given): Promise<Result<Start, string>> {
  const clash = findClash(written, given);
  if (clash) {
    const [title, asked] = [clash.title, clash.asked].map((named) => describeNamed(ENGLISH, named));
    console.error(`note: The solution says "${title}", but it is checked as "${asked}".`);
  }
  const [game, cells] = [given.game ?? written.game, (given.cells ?? written.cells)?.toString()];
  const deal = given.deal ?? written.deal;
  if (given.board) return ok({ rules: given.board.rules, position: given.board.position, deal });
  const rules = parseRules(game, cells);
  if (!rules.ok) return fail(explain(errors, rules.error));
  if (deal !== undefined) return ok({ deal, rules: rules.value, position: dealPosition(deal, rules.value) });
  if (!written.board) return fail('It has no deal number. Give one, or name its board with --board.');
  const { readBoardInput } = await import('./board-input.ts');
  const board = readBoardInput(written.board, { game, cells });
  return board.ok ? ok({ rules: board.value.rules, position: board.value.position }) : board;
}

/** Replays a solution, and reports it if it fails. `line` is given for one in a file. */
async function check(
  written: WrittenSolution,
  given: Given,
  { line, isRow }: Partial<Entry> = {},
): Promise<'won' | 'lost' | 'unread'> {
  const start = await startOf(written, given);
  if (!start.ok) return reportUnread(start.error, line);
  const { deal, rules, position } = start.value;
  const title = deal === undefined ? 'Board' : `Deal ${deal}`;
  const others = (given.game ?? written.game) ? [] : otherGames(start.value);
  const result = replaySolution(rules, position, written.parsed, others);
  if (result.ok) {
    if (!line) console.log(`${title}: won in ${counted(result.value, 'move')}.`);
    return 'won';
  }

  const { error } = result.error;
  const sentence = describeMoves(ENGLISH, error);
  const named = `${title}${line ? ` (line ${line})` : ''}: ${sentence}`;
  if (isUnchecked(error))
    return error.code === 'other-game' ? reportUnread(named) : reportUnread(sentence, line);
  reportNoWin(named);
  // A search for each row would make a long list slow.
  const note = isRow || written.parsed.moves.length === 0 ? undefined : await lossNote(result.error);
  if (note) console.error(`note: ${note}`);
  return 'lost';
}

async function verifyOne(
  deal: number | undefined,
  words: readonly string[],
  options: Options,
  command: Command,
): Promise<void> {
  if (words.length === 0) command.error('error: Give the moves too, or - to read them from standard input.');
  const given = { ...(await readGiven(options, command)), deal };
  const text = words.join(' ');
  const entries = text === '-' ? await Array.fromAsync(entriesIn('-', true)) : readSolutions(text, true);
  const solutions = entries.flatMap(({ solution, line, isRow }) => {
    if (solution.ok) return solution.value ?? [];
    reportUnread(describeText(ENGLISH, solution.error), isRow ? line : undefined);
    return [];
  });
  if (entries.length === 0) solutions.push({ parsed: { form: 'notation', moves: [] } });
  const wanted = solutions.length > 1 ? solutions.filter((one) => (one.deal ?? deal) === deal) : solutions;
  if (wanted.length === 0 && !process.exitCode)
    command.error(`error: There is no solution for deal ${deal}.`);
  for (const solution of wanted) await check(solution, given);
}

async function verifyFile(name: string, options: Options, command: Command): Promise<void> {
  const given = await readGiven(options, command);
  const tally = { won: 0, lost: 0, unread: 0, skipped: 0 };
  for await (const entry of entriesIn(name, given.board !== undefined)) {
    const { solution, line } = entry;
    if (!solution.ok) tally[reportUnread(describeText(ENGLISH, solution.error), line)]++;
    else tally[solution.value ? await check(solution.value, given, entry) : 'skipped']++;
  }
  const { won, lost, unread, skipped } = tally;
  if (won + lost + skipped === 0) {
    if (unread === 0) command.error(`error: There are no solutions in "${name}".`);
    return;
  }
  const notRead = unread > 0 ? `; ${unread} more could not be read` : '';
  reportTotal(
    won,
    won + lost,
    (skipped > 0 ? `; ${counted(skipped, 'deal')} had none to check` : '') + notRead,
  );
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
  .description('replay solutions through the engine')
  .argument('[what...]', "a file of solutions, a survey's folder, or a deal number and its moves")
  .option('--game <name>', `${GAME_NAMES.join(', ')} (default: freecell)`)
  .option('--cells <count>', "0 to 8 (default: the game's own)")
  .option('--board <file>', 'the board that the moves are for, in place of a deal')
  .addOption(
    new Option('--layout <name>', 'how to read a --board that fits more than one').choices(LAYOUT_NAMES),
  )
  .addHelpText('after', HELP)
  .action(async (words: string[], options: Options, command: Command) => {
    try {
      await verify(words, options, command);
    } catch (error) {
      if (error instanceof SurveyFileError || error instanceof NotTextError)
        command.error(`error: ${error.message}`);
      refuseInput(words[0] ?? SURVEY_FOLDER, error, command);
    }
  });
