import { FREECELL } from '../../src/engine/rules.ts';
import { writeNotation } from '../../src/formats/notation.ts';
import { surveyLine } from '../../src/survey/results.ts';
import { dealGame } from './games.ts';

/** The survey's win of a deal, as one would type it. */
export const parMoves = (deal, rules = FREECELL) =>
  writeNotation(rules, dealGame(deal, rules).start, surveyLine(deal, rules)).join(' ');
