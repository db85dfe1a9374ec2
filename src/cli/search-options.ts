// What `solve`, `survey` and `verify` read in the same way.
import { availableParallelism } from 'node:os';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { MAX_DEAL, parseDealNumber } from '../engine/deals.ts';
import { fail, ok, type Result } from '../engine/result.ts';
import { parseRules, type Rules } from '../engine/rules.ts';

export interface DealRange {
  readonly first: number;
  readonly last: number;
}

const MAX_THREADS = 256;

/** An option's parser. It takes `2000000`, `2,000,000`, `2_000_000` and `2e6`. */
export const wholeNumber =
  (least: number, most: number) =>
  (text: string): number => {
    const isNumber = /^(\d+|\d{1,3}([,_]\d{3})+|\d+(\.\d+)?e\d+)$/i.test(text.trim());
    const value = Number(text.replace(/[,_]/g, ''));
    if (isNumber && Number.isInteger(value) && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Use a whole number from ${least} to ${most}.`);
  };

export const threadsOption = (): Option =>
  new Option('--threads <count>', 'worker threads')
    .argParser(wholeNumber(1, MAX_THREADS))
    .default(availableParallelism(), 'one for each core');

/** Reads `617` or `1..32000`. */
export function parseDealRange(text: string): Result<DealRange, string> {
  const ends = text.split('..').map(parseDealNumber);
  const [first, last = first] = ends;
  if (!first?.ok || !last?.ok || ends.length > 2) {
    return fail(
      `"${text}" is not a deal number or a range such as 1..32000. Deals run from 1 to ${MAX_DEAL}.`,
    );
  }
  if (first.value > last.value)
    return fail(`The range "${text}" runs backwards. Use ${last.value}..${first.value}.`);
  if (first.value < 0 && last.value > 0) return fail(`The range "${text}" includes 0, which is not a deal.`);
  return ok({ first: first.value, last: last.value });
}

export interface RulesOptions {
  readonly game?: string;
  readonly cells?: string;
}

export async function readRules({ game, cells }: RulesOptions, command: Command): Promise<Rules> {
  const rules = parseRules(game, cells);
  if (rules.ok) return rules.value;
  const [{ explain }, { errors }] = await Promise.all([
    import('../ui/explain.ts'),
    import('../ui/game-messages/en.ts'),
  ]);
  command.error(`error: ${explain(errors, rules.error)}`);
}
