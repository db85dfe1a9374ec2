// What the articles say of the survey. content.config.ts computes it when the site is built.
import { rankOf } from '../../../engine/cards.ts';
import { dealPosition } from '../../../engine/deals.ts';
import { FREECELL } from '../../../engine/rules.ts';
import { hasProvedPar } from '../../../survey/record.ts';
import { type Sample, type SurveyedDeal, tally } from '../../../survey/results.ts';
import { zeroTo } from '../calculator.ts';

export interface RankedDeal {
  readonly deal: number;
  readonly fewestCells: number;
  readonly par: number;
}

export interface SurveyFigures {
  readonly numbers: {
    readonly deals: number;
    readonly needFour: number;
    readonly needFourOneIn: number;
    readonly unproved: number;
    readonly budget: number;
    readonly lowestPar: number;
    readonly highestPar: number;
    readonly meanPar: number;
    readonly provedPars: number;
  };
  /** By the number of cells played with, from none to four. */
  readonly withCells: readonly Sample[];
  /** By fewest cells, from none up: how many deals, and the mean of their `lowCardCover`. */
  readonly byFewestCells: readonly { readonly deals: number; readonly cover: number }[];
  /** Every par from the lowest to the highest. */
  readonly byPar: readonly { readonly par: number; readonly deals: number }[];
  readonly easiest: readonly RankedDeal[];
  readonly hardest: readonly RankedDeal[];
}

const LISTED_DEALS = 5;

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

const mean = (values: readonly number[]): number => sum(values) / (values.length || 1);

const highest = (values: readonly number[]): number =>
  values.reduce((most, value) => Math.max(most, value), 0);

/** The number of cards on each ace and two, added up. */
export const lowCardCover = (deal: number): number =>
  sum(
    dealPosition(deal, FREECELL).columns.flatMap((column) =>
      column.map((card, index) => (rankOf(card) <= 2 ? column.length - 1 - index : 0)),
    ),
  );

export function surveyFigures(deals: readonly SurveyedDeal[]): SurveyFigures {
  const byCells = Map.groupBy(deals, ({ fewestCells }) => fewestCells);
  const byPar = Map.groupBy(deals, ({ par }) => par);
  const pars = deals.flatMap(({ par }) => par ?? []).sort((one, other) => one - other);
  const [lowestPar, highestPar] = [pars[0] ?? 0, pars.at(-1) ?? 0];
  const needFour = byCells.get(FREECELL.cells)?.length ?? 0;
  const ranked = deals.flatMap(({ deal, fewestCells, par }) =>
    fewestCells === null || par === null ? [] : [{ deal, fewestCells, par }],
  );

  return {
    numbers: {
      deals: deals.length,
      needFour,
      needFourOneIn: Math.round(deals.length / (needFour || 1)),
      unproved: deals.filter(({ proved }) => !proved).length,
      budget: highest(deals.map(({ budget }) => budget)),
      lowestPar,
      highestPar,
      meanPar: Math.round(10 * mean(pars)) / 10,
      provedPars: deals.filter(hasProvedPar).length,
    },
    withCells: zeroTo(FREECELL.cells).map((cells) => tally('freecell', deals, cells)),
    byFewestCells: zeroTo(highest(deals.map(({ fewestCells }) => fewestCells ?? 0))).map((cells) => {
      const group = byCells.get(cells) ?? [];
      return { deals: group.length, cover: mean(group.map(({ deal }) => lowCardCover(deal))) };
    }),
    byPar: zeroTo(highestPar)
      .slice(lowestPar)
      .map((par) => ({ par, deals: byPar.get(par)?.length ?? 0 })),
    easiest: ranked.toSorted((a, b) => a.par - b.par || a.fewestCells - b.fewestCells).slice(0, LISTED_DEALS),
    hardest: ranked.toSorted((a, b) => b.fewestCells - a.fewestCells || b.par - a.par).slice(0, LISTED_DEALS),
  };
}
