import { stringify } from 'csv-stringify/sync';
import { hasProvedPar } from '../../../survey/record.ts';
import type { SurveyedDeal } from '../../../survey/results.ts';

/** A field is empty where no win is known. */
export const surveyCsv = (deals: readonly SurveyedDeal[]): string =>
  stringify([
    ['deal', 'fewest_cells', 'proved', 'par', 'par_proved'],
    ...deals.map((row) => [
      row.deal,
      row.fewestCells,
      String(row.proved),
      row.par,
      String(hasProvedPar(row)),
    ]),
  ]);
