import { type Card, isRed, rankOf, suitOf } from './cards.ts';
import { fail, ok, type Result } from './result.ts';

export const GAME_NAMES = ['freecell', 'bakers', 'eight-off'] as const;
export type GameName = (typeof GAME_NAMES)[number];

export const MAX_CELLS = 8;

export const CELL_COUNTS: readonly number[] = /* @__PURE__ */ Array.from(
  { length: MAX_CELLS + 1 },
  (_, count) => count,
);

export interface Rules {
  readonly game: GameName;
  readonly cells: number;
  readonly building: 'alternate' | 'suit';
  /** An empty column takes only a king, so it is no help in carrying a run. */
  readonly kingsOnly: boolean;
}

interface GameDefinition {
  readonly rules: Rules;
  readonly fewestCells: number;
  /** The last cards of the deal go to every other cell instead of the columns. */
  readonly dealtToCells: number;
}

export const GAMES: Readonly<Record<GameName, GameDefinition>> = {
  freecell: {
    rules: { game: 'freecell', cells: 4, building: 'alternate', kingsOnly: false },
    fewestCells: 0,
    dealtToCells: 0,
  },
  bakers: {
    rules: { game: 'bakers', cells: 4, building: 'suit', kingsOnly: false },
    fewestCells: 0,
    dealtToCells: 0,
  },
  'eight-off': {
    rules: { game: 'eight-off', cells: 8, building: 'suit', kingsOnly: true },
    fewestCells: 8,
    dealtToCells: 4,
  },
};

export const FREECELL: Rules = GAMES.freecell.rules;

export type RulesError =
  | { readonly code: 'bad-game'; readonly text: string }
  | {
      readonly code: 'bad-cells';
      readonly text: string;
      readonly game: GameName;
      readonly min: number;
      readonly max: number;
    };

export const makeRules = (game: GameName, cells: number = GAMES[game].rules.cells): Rules => ({
  ...GAMES[game].rules,
  cells,
});

/** A game or a cell count that is left out, or blank, is the usual one. */
export function parseRules(gameText?: string | null, cellsText?: string | null): Result<Rules, RulesError> {
  const name = gameText?.trim().toLowerCase() || 'freecell';
  const game = GAME_NAMES.find((candidate) => candidate === name);
  if (!game) return fail({ code: 'bad-game', text: gameText ?? '' });

  const text = cellsText?.trim();
  if (!text) return ok(makeRules(game));
  const min = GAMES[game].fewestCells;
  const cells = Number(text);
  if (!/^\d+$/.test(text) || cells < min || cells > MAX_CELLS) {
    return fail({ code: 'bad-cells', text, game, min, max: MAX_CELLS });
  }
  return ok(makeRules(game, cells));
}

export const hasUsualCells = ({ game, cells }: Rules): boolean => cells === GAMES[game].rules.cells;

export const isStandard = (rules: Rules): boolean => rules.game === 'freecell' && rules.cells === 4;

export function buildsOn(rules: Rules, card: Card, onto: Card): boolean {
  if (rankOf(onto) !== rankOf(card) + 1) return false;
  return rules.building === 'suit' ? suitOf(card) === suitOf(onto) : isRed(card) !== isRed(onto);
}
