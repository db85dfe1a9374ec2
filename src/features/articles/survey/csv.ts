import { stringify } from 'csv-stringify/sync';
import type { SurveyedDeal } from '../../../survey/results.ts';

/** A field is empty where no win is known. */
export const surveyCsv = (deals: readonly SurveyedDeal[]): string =>
  stringify([
    ['deal', 'fewest_cells', 'proved', 'par'],
    ...deals.map(({ deal, fewestCells, proved, par }) => [deal, fewestCells, String(proved), par]),
  ]);
