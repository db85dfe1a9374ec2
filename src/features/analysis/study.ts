// Gathers what is known of a spot. Findings are kept, so a step costs only the searches that are new.
import { LRUCache } from 'lru-cache';
import { type Game, lastTurn, moveCount, positionOf } from '../../engine/game.ts';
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
  countAt,
  type Depth,
  distinctMoves,
  type GameFindings,
  moveKey,
  type Option,
  type PositionFindings,
  positionAt,
  restOf,
  shorter,
  tidied,
  turnsOf,
  type Unfinished,
  verdictAt,
  type Win,
  winAt,
} from './findings.ts';
import { firstFindings } from './first-findings.ts';
import { lessonAt } from './lesson-view.ts';
import { isAside, type Spot, spotAt } from './spot.ts';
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
interface Leads {
  readonly isLost: boolean;
  readonly wins: readonly (Win | undefined)[];
  readonly losingMove?: LegalMove | undefined;
}

function leadsInGame(game: Game, findings: GameFindings): Leads {
  const { cursor } = game;
  const turn = game.turns[cursor];
  const after = turn && winAt(game, findings, cursor + 1);
  const played = after && {
    code: movesCode([turn]) + after.code,
    length: countAt(game, cursor + 1) - moveCount(game) + after.length,
  };
  return {
    isLost: verdictAt(findings, cursor) === 'unwinnable',
    wins: [winAt(game, findings, cursor), played],
    losingMove: findings.firstLoss === cursor + 1 ? turn?.move : undefined,
  };
}

/** A side line keeps the verdict and the win that its last move was listed with. */
function leadsAside({ link, side }: Spot, findings: GameFindings): Leads {
  const turn = lastTurn(side);
  const ahead = isWon(positionAt(side, side.turns.length)) ? restOf(side) : undefined;
  if (!turn) {
    const leads = leadsInGame(link.game, findings);
    return { ...leads, wins: [...leads.wins, ahead] };
  }
  const before = positionAt(side, side.cursor - 1);
  const key = moveKey(before, turn.move);
  const listed = positions
    .get(keyOf(side.rules, before))
    ?.options.find(({ move }) => moveKey(before, move) === key);
  const code = movesCode([turn]);
  const onward = listed?.win?.code.startsWith(code) && {
    code: listed.win.code.slice(code.length),
    length: listed.win.length - (moveCount(side) - countAt(side, side.cursor - 1)),
  };
  const isLost = listed?.verdict === 'unwinnable' || verdictAt(findings, link.game.cursor) === 'unwinnable';
  // A code that begins with an automatic move belongs to the turn before it, and cannot stand alone.
  return { isLost, wins: [ahead, onward && onward.code.charAt(1) !== 'z' ? onward : undefined] };
}

function withLeads(rules: Rules, position: Position, options: readonly Option[], leads: Leads): Option[] {
  const firsts = leads.wins.map((win) => win && turnsOf(rules, position, win.code.slice(0, 2))[0]?.move);
  const keys = firsts.map((move) => move && moveKey(position, move));
  const losing = leads.losingMove && moveKey(position, leads.losingMove);
  return options.map((option) => {
    const key = moveKey(position, option.move);
    if (leads.isLost || key === losing) return { ...option, verdict: 'unwinnable' };
    const win = leads.wins.filter((_, index) => keys[index] === key).reduce(shorter, option.win);
    return win ? { ...option, verdict: 'winnable', win } : option;
  });
}

async function findingsOfPosition(
  adviser: Adviser,
  side: Game,
  leads: Leads,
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
  const led = withLeads(rules, position, kept.options, leads);
  const known = { ...kept, options: led, next: leads.isLost ? undefined : kept.next };
  const studied = isDue(known, depth)
    ? await adviser.run(OPTIONS_JOB, { rules, position, options: led, depth })
    : ok(known);
  if (!studied.ok) return studied;
  positions.set(key, studied.value);

  const { options, next, atLeast } = studied.value;
  const found = [...options.map((option) => option.win), ...leads.wins].reduce(shorter, undefined);
  const win = found && tidied(rules, position, found);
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
  const leads = isAside(spot) ? leadsAside(spot, game.value) : leadsInGame(spot.link.game, game.value);
  const position = await findingsOfPosition(adviser, spot.side, leads, depth);
  if (!position.ok) return position;
  const moreCells = game.value.firstLoss === 0 ? await findMoreCells(adviser, link) : undefined;
  return ok({ spot, game: game.value, position: position.value, moreCells });
}
