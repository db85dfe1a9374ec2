import { CELL_COUNTS, FREECELL, GAME_NAMES, GAMES, makeRules, type Rules } from '../../engine/rules.ts';
import { type Level, newDeal } from '../../survey/new-deal.ts';
import { PREFERENCE_CHOICES } from '../settings/index.ts';
import { poolName, type Pools } from './addresses.ts';

const DEALS_IN_A_POOL = 100;

const sample = (rules: Rules, level: Level): [string, number[]] => [
  poolName(rules, level),
  Array.from({ length: DEALS_IN_A_POOL }, () => newDeal(rules, level)),
];

/** New games for a browser to start without the server, drawn as the server would draw them. */
export const samplePools = (): Pools =>
  Object.fromEntries([
    ...GAME_NAMES.flatMap((game) =>
      CELL_COUNTS.slice(GAMES[game].fewestCells).map((cells) => sample(makeRules(game, cells), 'any')),
    ),
    ...PREFERENCE_CHOICES.level.map((level) => sample(FREECELL, level)),
  ]);
