import { UNWINNABLE_DEALS } from '../../engine/deals.ts';
import {
  GAME_NAMES,
  GAMES,
  hasUsualCells,
  isStandard,
  makeRules,
  MAX_CELLS,
  type Rules,
} from '../../engine/rules.ts';
import { dealLink, type GameLink, playPath } from '../../formats/game-link.ts';
import { dealPath } from '../../formats/paths.ts';
import type { Verdict } from '../../solver/search-result.ts';
import { type DealSummary, hasProvedPar, hasProvedFewestCells, verdictWith } from '../../survey/record.ts';
import { ratingByCells } from '../../survey/results.ts';
import { capitalise } from '../../ui/format.ts';
import { gameTitle } from '../../ui/game-title.ts';
import type { DealFacts } from './deal-facts.ts';
import type { DealReply } from './handle-deal.ts';

interface Fact {
  readonly name: string;
  readonly value: string;
  readonly help: string;
}

interface CellChoice {
  readonly label: string;
  readonly verdict: Verdict;
  readonly path: string;
}

function parFact({ deals: text, names }: Messages, summary: DealSummary, par: number, cells: number): Fact {
  const value = names.moves(par);
  if (hasProvedPar(summary)) return { name: text.provedPar, value, help: text.provedParHelp(cells) };
  const bound = summary.atLeast ? ` ${text.parAtLeast(summary.atLeast)}` : '';
  return { name: text.par, value, help: text.parHelp(cells) + bound };
}

/** Par, difficulty and the fewest cells, as far as they are known. */
function factsOf(t: Messages, { summary }: DealFacts, { game }: Rules): Fact[] {
  const text = t.deals;
  const { par, fewestCells } = summary;
  const proved = hasProvedFewestCells(game, summary);
  const difficulty = game === 'freecell' ? ratingByCells(fewestCells) : undefined;
  const facts: Fact[] = [];
  if (par !== null) facts.push(parFact(t, summary, par, GAMES[game].rules.cells));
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
function cellChoices(t: Messages, { summary }: DealFacts, { game }: Rules): CellChoice[] {
  const { fewestCells: first, rules: usual } = GAMES[game];
  const last = Math.max(usual.cells, summary.fewestCells ?? 0);
  return Array.from({ length: last - first + 1 }, (_, index) => {
    const cells = last - index;
    const path = playPath(dealLink(summary.deal, makeRules(game, cells)));
    return { label: capitalise(t.names.cells(cells)), verdict: verdictWith(game, summary, cells), path };
  });
}

/** A deal is famous for how it plays in FreeCell. A note names the cells that it means, since the page may be for others. */
function fameOf(t: Messages, { deal, game }: GameLink): string | undefined {
  if (deal === null || game.rules.game !== 'freecell') return undefined;
  const { famous, stacked, oneOfEight } = t.deals;
  const notes: Readonly<Record<number, string>> = famous;
  return notes[deal] ?? (deal < 0 ? stacked : UNWINNABLE_DEALS.includes(deal) ? oneOfEight : undefined);
}

export interface DealView {
  readonly link: GameLink;
  readonly title: string;
  readonly heading: string;
  readonly path: string;
  readonly playPath: string;
  readonly lookUpPath: string;
  readonly isListed: boolean;
  /** Nothing while nobody has tried. */
  readonly verdict: Verdict | undefined;
  readonly fame: string | undefined;
  /** What the button that asks the solver says, if there is more to find. */
  readonly workOut: string | undefined;
  readonly figures: readonly Fact[];
  readonly choicesTitle: string;
  readonly choices: readonly CellChoice[];
  readonly otherGames: readonly { readonly label: string; readonly path: string }[];
}

export function dealView(t: Messages, { rules, facts, isSurveyed, workedOut }: DealReply): DealView {
  const text = t.deals;
  const { deal } = facts.summary;
  const link = dealLink(deal, rules);
  const title = gameTitle(t, link);
  const verdict = verdictWith(rules.game, facts.summary, rules.cells);
  const isOpen = verdict === 'unknown';
  const fame = fameOf(t, link);
  const choices = cellChoices(t, facts, rules);
  const needsMore = choices.slice(0, 2).some((choice) => choice.verdict === 'unwinnable');
  return {
    link,
    title,
    heading: isStandard(rules) ? capitalise(t.names.deal(deal)) : title,
    path: dealPath(deal, rules),
    playPath: playPath(link),
    lookUpPath: `/deals/${deal}`,
    isListed: isStandard(rules) && (isSurveyed || fame !== undefined),
    verdict: !isOpen || workedOut || isSurveyed ? verdict : undefined,
    fame,
    workOut: workedOut ? undefined : isOpen ? text.workOut : isSurveyed ? undefined : text.findFewest,
    figures: factsOf(t, facts, rules),
    choicesTitle: needsMore || !hasUsualCells(rules) ? text.tryOther : text.tryFewer,
    choices,
    otherGames: GAME_NAMES.filter((game) => game !== rules.game).map((game) => ({
      label: text.inGame(t.names.games[game]),
      path: dealPath(deal, makeRules(game)),
    })),
  };
}
