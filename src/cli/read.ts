import { Command, Option } from 'commander';
import { cardName } from '../engine/cards.ts';
import { GAME_NAMES } from '../engine/rules.ts';
import { LAYOUT_NAMES } from '../formats/board-text/report.ts';
import { writeBoard } from '../formats/board-text/write.ts';
import type { BoardOptions } from './board-input.ts';
import { describeDoubt, readBoardFile } from './input-file.ts';

const HELP = `
With --json the board is one line, with the deal that it came from and the cards that a picture leaves in doubt:
  {"board": "JD KD 2S ...", "deal": 1, "doubtful": ["7H", "7D"]}`;

export const readCommand: Command = new Command('read')
  .description("print the board in a text or a screenshot, in fc-solve's text format")
  .argument('<file>', 'a text, or a PNG, JPEG or WebP picture, or - for standard input')
  .option('--game <name>', `${GAME_NAMES.join(', ')} (default: freecell, or what a text shows)`)
  .option('--cells <count>', "0 to 8 (default: the game's own)")
  .addOption(
    new Option('--layout <name>', 'how to read a text that fits more than one').choices(LAYOUT_NAMES),
  )
  .option('--json', 'print a line of JSON')
  .addHelpText('after', HELP)
  .action(async (file: string, options: BoardOptions & { json?: boolean }, command: Command) => {
    const { position, rules, origin, doubtful } = await readBoardFile(file, options, command);
    const board = writeBoard(position, rules);
    if (options.json)
      return console.log(JSON.stringify({ board, deal: origin, doubtful: doubtful.map(cardName) }));
    if (origin !== null) console.error(`note: These cards come from deal ${origin}.`);
    if (doubtful.length > 0) console.error(`note: ${describeDoubt(doubtful)}`);
    process.stdout.write(board);
  });
