// Finds the puzzles of the kind `save`, just before careless games were lost. The same deals always give the same ones.
import {
  type Game,
  goTo,
  newGame,
  playedMoves,
  playedTurns,
  positionOf,
  positionAt,
} from '../../../../engine/game.ts';
import { type GameName, makeRules } from '../../../../engine/rules.ts';
import { movesCode, replayMovesCode } from '../../../../formats/game-link.ts';
import { bisect } from '../../../../solver/bisect.ts';
import { solve } from '../../../../solver/solve.ts';
import { type MistakeKind, mistakeOf } from '../../../coach/shared.ts';
import { carelessGame } from './careless-game.ts';
import { choicesAt, type Level, LEVELS, LOSES, type Puzzle, REPEATS, type SaveFacts } from '../puzzle.ts';
import { chanceOf, GUESSERS, proveSave, RANDOM_GUESSERS, withWins } from './prove-save.ts';

/** For each level: how many moves, and how often a random player may solve it. */
const SAVE_LEVELS: Readonly<Record<Level, { length: number; chance: number }>> = {
  easy: { length: 2, chance: 1 / 10 },
  medium: { length: 2, chance: 1 / 20 },
  hard: { length: 3, chance: 1 / 50 },
};
/** Of any one puzzle, so that no rule of thumb comes near a third of them all. */
const MOST_BY_RULE = 1 / 2;
const CARELESS_TURNS = 40;
/** No kind of mistake may have more than this share of a game's puzzles. */
const MOST_OF_A_KIND = 0.3;

/** The kinds of mistake that the tempting first moves make: those that a rule of thumb would pick. */
export function temptations(facts: SaveFacts, start: Game): MistakeKind[] {
  const { rules, start: position } = start;
  const [marks = '', code = ''] = facts.tries[''] ?? [];
  const win = { start: position, moves: playedMoves(replayMovesCode(start, code).game) };
  const choices = [...choicesAt(rules, position).values()];
  const fresh = choices.filter((_, index) => marks[index] !== REPEATS);
  const tempting = (['always build', 'home first', 'double-click a card'] as const).flatMap((name) =>
    GUESSERS[name](rules, position, fresh),
  );
  return tempting.flatMap(
    (turn) => (marks[choices.indexOf(turn)] === LOSES && mistakeOf(rules, win, turn.move)?.kind) || [],
  );
}

function lastChance(name: GameName, deal: number): Game | undefined {
  const { game } = carelessGame(deal, makeRules(name), CARELESS_TURNS);
  const known = { lastWin: 0, firstLoss: game.cursor + 1 };
  const { lastWin, firstLoss } = bisect(
    known,
    [10_000],
    (cursor, budget) => solve(game.rules, positionAt(game, cursor), { budget }).verdict,
  );
  return lastWin > 0 && firstLoss === lastWin + 1 && firstLoss <= game.cursor
    ? goTo(game, lastWin)
    : undefined;
}

function fits(facts: SaveFacts, { rules, start }: Game, level: Level): boolean {
  const chance = (name: keyof typeof GUESSERS): number => chanceOf(facts, rules, start, GUESSERS[name]);
  return (
    RANDOM_GUESSERS.every((name) => chance(name) <= SAVE_LEVELS[level].chance) &&
    (Object.keys(GUESSERS) as (keyof typeof GUESSERS)[]).every((name) => chance(name) <= MOST_BY_RULE)
  );
}

/** `count` of them, a third to each level, from the deals that follow `first`. */
export function findSaves(name: GameName, count: number, first: number, last: number): Puzzle[] {
  const puzzles: Puzzle[] = [];
  const kinds: MistakeKind[] = [];
  const drawnFrom = (kind: MistakeKind): number => kinds.filter((each) => each === kind).length;
  for (let deal = first; puzzles.length < count && deal <= last; deal++) {
    const game = lastChance(name, deal);
    const start = game && newGame(game.rules, positionOf(game));
    const short = start && proveSave(start, 2);
    if (!short) continue;
    const open = LEVELS.filter(
      (level) => puzzles.filter((each) => each.level === level).length < count / LEVELS.length,
    );
    for (const level of open.toReversed()) {
      const proved = SAVE_LEVELS[level].length === 2 ? short : proveSave(start, SAVE_LEVELS[level].length);
      if (!proved || !fits(proved, start, level)) continue;
      const facts = withWins(proved, start);
      const [kind] = temptations(facts, start)
        .filter((each) => each !== 'other')
        .sort((one, other) => drawnFrom(one) - drawnFrom(other));
      if (!kind || drawnFrom(kind) >= Math.max(2, count * MOST_OF_A_KIND)) break;
      kinds.push(kind);
      puzzles.push({ game: name, deal, moves: movesCode(playedTurns(game)), level, ...facts });
      break;
    }
  }
  console.error(
    `save, ${name}: ${puzzles.length}, up to deal ${puzzles.at(-1)?.deal}, by mistake:`,
    Object.fromEntries(kinds.map((kind) => [kind, drawnFrom(kind)])),
  );
  return puzzles;
}
