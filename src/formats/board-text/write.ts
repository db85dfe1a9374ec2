import { cardName, RANK_LETTERS, SUIT_LETTERS } from '../../engine/cards.ts';
import type { Position } from '../../engine/position.ts';
import { hasUsualCells, isStandard, type Rules } from '../../engine/rules.ts';

/** The order in which fc-solve lists the foundations. */
const FOUNDATION_ORDER = [2, 0, 1, 3];

/** The columns' heights in a fresh deal: of all 52 cards, and of Eight Off's 48. */
const DEALT_SHAPES = ['77776666', '66666666'];

export const isDealtShape = (columns: readonly (readonly unknown[])[]): boolean =>
  DEALT_SHAPES.includes(columns.map((column) => column.length).join(''));

const GAME_TITLES = { freecell: 'FreeCell', bakers: "Baker's Game", 'eight-off': 'Eight Off' };

const foundationsLine = ({ foundations }: Position): string =>
  `Foundations: ${FOUNDATION_ORDER.map((suit) => `${SUIT_LETTERS[suit]}-${`0${RANK_LETTERS}`[foundations[suit] ?? 0]}`).join(' ')}`;

const cellsLine = ({ cells }: Position): string =>
  ['Freecells:', ...cells.map((card) => (card === null ? '-' : cardName(card)))].join(' ');

/**
 * A position in fc-solve's text format, one column a line. A fresh deal is bare, as fc-solve's generators print it.
 * Any other position has both headers, and a colon before each column so that an empty one keeps its line.
 * Unusual rules are named in a last line, since fc-solve stops reading after the columns.
 */
export function writeBoard(position: Position, rules?: Rules): string {
  const columns = position.columns.map((column) => column.map(cardName));
  const isFresh = isDealtShape(columns) && position.foundations.every((rank) => rank === 0);
  const hasFilledCell = position.cells.some((card) => card !== null);
  const lines = isFresh
    ? [...(hasFilledCell ? [cellsLine(position)] : []), ...columns.map((names) => names.join(' '))]
    : [foundationsLine(position), cellsLine(position), ...columns.map((names) => [':', ...names].join(' '))];
  if (rules && !isStandard(rules))
    lines.push(`# ${GAME_TITLES[rules.game]}, ${rules.cells} ${rules.cells === 1 ? 'cell' : 'cells'}`);
  return `${lines.join('\n')}\n`;
}

const SOLVER_GAMES = { freecell: '', bakers: ' --game bakers_game', 'eight-off': ' --game eight_off' };

/** fc-solve takes its rules from its options. */
export const solverCommand = (rules: Rules): string =>
  `fc-solve${SOLVER_GAMES[rules.game]}${hasUsualCells(rules) ? '' : ` --freecells-num ${rules.cells}`} -m -snx`;
