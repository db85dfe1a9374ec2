import { FREECELL } from '../../src/engine/rules.ts';
import { writeNotation } from '../../src/formats/notation.ts';
import { solve } from '../../src/solver/solve.ts';
import { surveyLine } from '../../src/survey/results.ts';
import { dealGame } from './games.ts';

const typed = (deal, rules, line) => writeNotation(rules, dealGame(deal, rules).start, line).join(' ');

/** The survey's win of a deal, as one would type it. The record marks it as helped. */
export const parMoves = (deal, rules = FREECELL) => typed(deal, rules, surveyLine(deal, rules));

const found = new Map();

/** A win that the site has not published, so that it can be a clean one. */
export function ownLine(deal, rules = FREECELL) {
  const key = `${deal} ${rules.game} ${rules.cells}`;
  if (!found.has(key)) found.set(key, solve(rules, dealGame(deal, rules).start).moves);
  return found.get(key);
}

export const ownMoves = (deal, rules = FREECELL) => typed(deal, rules, ownLine(deal, rules));
