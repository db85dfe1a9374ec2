// Gathers what is known of a spot. Findings are kept, so a step costs only the searches that are new.
import { LRUCache } from 'lru-cache';
import { type Game, lastTurn, moveCount, positionOf, positionAt, moveCountAt } from '../../engine/game.ts';
import type { LegalMove } from '../../engine/moves.ts';
import { isWon, type Position } from '../../engine/position.ts';
import { ok } from '../../engine/result.ts';
import type { Rules } from '../../engine/rules.ts';
import { boardCode, type GameLink, movesCode } from '../../formats/game-link.ts';
import type { Solved } from '../../platform/solver.ts';
import type { Job } from '../../solver/job.ts';
import type { MoreCells } from '../../survey/more-cells.ts';
import { findMoreCells } from '../coach/index.ts';
import type { Adviser } from '../records/index.ts';
import {
  type Depth,
  distinctMoves,
  type GameFindings,
  moveKey,
  type Option,
  type PositionFindings,
  restOf,
  shorter,
  withoutWastedMoves,
  turnsOf,
  type Unfinished,
  verdictAt,
  type Win,
  winAt,
} from './findings.ts';
import { firstFindings } from './first-findings.ts';
import { lessonAt } from './lesson-view.ts';
import { isOnSideLine, type Spot, spotAt } from './spot.ts';
import type { GameRequest, OptionsRequest, StudiedOptions } from './study-worker.ts';

const WORKER = 'features/analysis/study-worker';
const GAME_JOB: Job<GameRequest, GameFindings> = { module: WORKER, name: 'studyGame' };
const OPTIONS_JOB: Job<OptionsRequest, StudiedOptions> = { module: WORKER, name: 'studyOptions' };

const games = new LRUCache<string, GameFindings>({ max: 50 });
const positions = new LRUCache<string, StudiedOptions>({ max: 500 });

const keyOf = ({ game, cells }: Rules, position: Position, code = ''): string =>
  `${game} ${cells} ${boardCode(position)} ${code}`;

const isDue = ({ next }: Unfinished, depth: Depth): boolean => next !== undefined && next <= depth;

async function findingsOfGame(adviser: Adviser, link: GameLink, depth: Depth): Solved<GameFindings> {
  const { rules, start, turns } = link.game;
  const code = movesCode(turns);
  const key = `${link.deal} ${keyOf(rules, start, code)}`;
  const known = games.get(key) ?? firstFindings(link);
  if (!isDue(known, depth)) return ok(known);
  const studied = await adviser.run(GAME_JOB, { rules, start, code, known, depth });
  if (studied.ok) games.set(key, studied.value);
  return studied;
}

/** What is known of a position before its moves are searched. */
interface Known {
  readonly isLost: boolean;
  readonly wins: readonly (Win | undefined)[];
  readonly losingMove?: LegalMove | undefined;
}

function knownInGame(game: Game, findings: GameFindings): Known {
  const { cursor } = game;
  const turn = game.turns[cursor];
  const after = turn && winAt(game, findings, cursor + 1);
  const played = after && {
    code: movesCode([turn]) + after.code,
    length: moveCountAt(game, cursor + 1) - moveCount(game) + after.length,
  };
  return {
    isLost: verdictAt(findings, cursor) === 'unwinnable',
    wins: [winAt(game, findings, cursor), played],
    losingMove: findings.firstLoss === cursor + 1 ? turn?.move : undefined,
  };
}

/** A side line keeps the verdict and the win that its last move was listed with. */
function knownOnSideLine({ link, side }: Spot, findings: GameFindings): Known {
  const turn = lastTurn(side);
  const ahead = isWon(positionAt(side, side.turns.length)) ? restOf(side) : undefined;
  if (!turn) {
    const known = knownInGame(link.game, findings);
    return { ...known, wins: [...known.wins, ahead] };
  }
  const before = positionAt(side, side.cursor - 1);
  const key = moveKey(before, turn.move);
  const listed = positions
    .get(keyOf(side.rules, before))
    ?.options.find(({ move }) => moveKey(before, move) === key);
  const code = movesCode([turn]);
  const onward = listed?.win?.code.startsWith(code) && {
    code: listed.win.code.slice(code.length),
    length: listed.win.length - (moveCount(side) - moveCountAt(side, side.cursor - 1)),
  };
  const isLost = listed?.verdict === 'unwinnable' || verdictAt(findings, link.game.cursor) === 'unwinnable';
  // A code that begins with an automatic move belongs to the turn before it, and cannot stand alone.
  return { isLost, wins: [ahead, onward && onward.code.charAt(1) !== 'z' ? onward : undefined] };
}

function withKnown(rules: Rules, position: Position, options: readonly Option[], known: Known): Option[] {
  const firsts = known.wins.map((win) => win && turnsOf(rules, position, win.code.slice(0, 2))[0]?.move);
  const keys = firsts.map((move) => move && moveKey(position, move));
  const losing = known.losingMove && moveKey(position, known.losingMove);
  return options.map((option) => {
    const key = moveKey(position, option.move);
    if (known.isLost || key === losing) return { ...option, verdict: 'unwinnable' };
    const win = known.wins.filter((_, index) => keys[index] === key).reduce(shorter, option.win);
    return win ? { ...option, verdict: 'winnable', win } : option;
  });
}

async function findingsOfPosition(
  adviser: Adviser,
  side: Game,
  known: Known,
  depth: Depth,
): Solved<PositionFindings> {
  const { rules } = side;
  const position = positionOf(side);
  if (isWon(position)) return ok({ verdict: 'winnable', options: [] });
  const key = keyOf(rules, position);
  const kept: StudiedOptions = positions.get(key) ?? {
    options: distinctMoves(rules, position).map((move): Option => ({ move, verdict: 'unknown', tried: 0 })),
    next: 0,
  };
  const informed = withKnown(rules, position, kept.options, known);
  const merged = { ...kept, options: informed, next: known.isLost ? undefined : kept.next };
  const studied = isDue(merged, depth)
    ? await adviser.run(OPTIONS_JOB, { rules, position, options: informed, depth })
    : ok(merged);
  if (!studied.ok) return studied;
  positions.set(key, studied.value);

  const { options, next, atLeast } = studied.value;
  const found = [...options.map((option) => option.win), ...known.wins].reduce(shorter, undefined);
  const win = found && withoutWastedMoves(rules, position, found);
  const isLost = options.every(({ verdict }) => verdict === 'unwinnable');
  return ok({ verdict: win ? 'winnable' : isLost ? 'unwinnable' : 'unknown', win, options, next, atLeast });
}

export interface Study {
  readonly spot: Spot;
  readonly game: GameFindings;
  readonly position: PositionFindings;
  readonly moreCells?: MoreCells | undefined;
}

/** With `seeksLesson`, it studies the spot that there is most to learn from, once that is known, in place of `asked`. */
export async function study(adviser: Adviser, asked: Spot, depth: Depth, seeksLesson = false): Solved<Study> {
  const { link } = asked;
  const game = await findingsOfGame(adviser, link, depth);
  if (!game.ok) return game;
  const lesson = seeksLesson ? lessonAt(link.game, game.value) : undefined;
  const spot = lesson === undefined ? asked : spotAt(link, lesson);
  const known = isOnSideLine(spot)
    ? knownOnSideLine(spot, game.value)
    : knownInGame(spot.link.game, game.value);
  const position = await findingsOfPosition(adviser, spot.side, known, depth);
  if (!position.ok) return position;
  const moreCells = game.value.firstLoss === 0 ? await findMoreCells(adviser, link) : undefined;
  return ok({ spot, game: game.value, position: position.value, moreCells });
}
