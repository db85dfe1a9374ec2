import { UNWINNABLE_DEALS } from '../../engine/deals.ts';
import { GAMES, makeRules, MAX_CELLS, type Rules } from '../../engine/rules.ts';
import { dealLink, type GameLink, playPath } from '../../formats/game-link.ts';
import type { Verdict } from '../../solver/outcome.ts';
import { isProved, verdictWith } from '../../survey/record.ts';
import { difficultyByCells } from '../../survey/results.ts';
import type { DealFacts } from './deal-facts.ts';

export interface Fact {
  readonly name: string;
  readonly value: string;
  readonly help: string;
}

export interface CellChoice {
  readonly cells: number;
  readonly verdict: Verdict;
  readonly path: string;
}

export const verdictOf = ({ summary }: DealFacts, { game, cells }: Rules): Verdict =>
  verdictWith(game, summary, cells);

/** Par, difficulty and the fewest cells, as far as they are known. */
export function factsOf(t: Messages, { summary }: DealFacts, { game }: Rules): Fact[] {
  const text = t.deals;
  const { par, fewestCells } = summary;
  const proved = isProved(game, summary);
  const difficulty = game === 'freecell' ? difficultyByCells(fewestCells) : undefined;
  const facts: Fact[] = [];
  if (par !== null) {
    facts.push({ name: text.par, value: t.names.moves(par), help: text.parHelp(GAMES[game].rules.cells) });
  }
  if (difficulty) {
    facts.push({
      name: text.difficulty,
      value: t.settings.preferences.level.choices[difficulty],
      help: text.difficultyHelp,
    });
  }
  if (fewestCells !== null && GAMES[game].fewestCells < MAX_CELLS) {
    const help = fewestCells === 0 ? text.needsNoCells : proved ? text.fewestProved : text.fewestOpen;
    facts.push({ name: text.fewestCells, value: String(fewestCells), help });
  }
  return facts;
}

/** Every count of cells up to the usual, and on to the first that wins. */
export function cellChoices({ summary }: DealFacts, { game }: Rules): CellChoice[] {
  const { fewestCells: first, rules: usual } = GAMES[game];
  const last = Math.max(usual.cells, summary.fewestCells ?? 0);
  return Array.from({ length: last - first + 1 }, (_, index) => {
    const cells = last - index;
    const path = playPath(dealLink(summary.deal, makeRules(game, cells)));
    return { cells, verdict: verdictWith(game, summary, cells), path };
  });
}

/** A deal is famous for how it plays in FreeCell. */
export function fameOf(t: Messages, { deal, game }: GameLink): string | undefined {
  if (deal === null || game.rules.game !== 'freecell') return undefined;
  const { famous, stacked, oneOfEight } = t.deals;
  const notes: Readonly<Record<number, string>> = famous;
  return notes[deal] ?? (deal < 0 ? stacked : UNWINNABLE_DEALS.includes(deal) ? oneOfEight : undefined);
}
