import { Command } from 'commander';
import { dealPosition, MAX_DEAL, parseDealNumber } from '../engine/deals.ts';
import { GAME_NAMES, parseRules } from '../engine/rules.ts';
import { writeBoard } from '../formats/board-text/write.ts';
import { explain } from '../ui/explain.ts';
import { errors } from '../ui/game-messages/en.ts';

export const dealCommand: Command = new Command('deal')
  .description("print a deal in fc-solve's text format")
  .argument('<number>', `1 to ${MAX_DEAL}, -1 or -2`)
  .option('--game <name>', GAME_NAMES.join(', '), 'freecell')
  .option('--cells <count>', "0 to 8 (default: the game's own)")
  .action((number: string, options: { game: string; cells?: string }, command: Command) => {
    const deal = parseDealNumber(number);
    if (!deal.ok) command.error(`error: ${explain(errors, deal.error)}`);
    const rules = parseRules(options.game, options.cells);
    if (!rules.ok) command.error(`error: ${explain(errors, rules.error)}`);
    process.stdout.write(writeBoard(dealPosition(deal.value, rules.value), rules.value));
  });
