// What the board tells the records, and what they have to say on the board.
import { randomBytes } from 'node:crypto';
import type { APIContext } from 'astro';
import { type Game, moveCount, playedTurns, positionOf } from '../../engine/game.ts';
import { isWon } from '../../engine/position.ts';
import type { Step } from '../board/intents.ts';
import type { GameLink } from '../../formats/game-link.ts';
import { movesCode } from '../../formats/game-link.ts';
import { advance, attemptAt, type Change, type Help, type Opening } from './attempt.ts';
import { PATIENCE } from './database.ts';
import { newPlayerCode } from './player-code.ts';
import { markCoached, wasCoached } from './advice.ts';
import { type DayStanding, dayStanding } from '../daily/standing.ts';
import {
  PLAYER_COOKIE,
  type Player,
  playerWithCode,
  readPlayer,
  rememberAttempts,
  rememberCode,
} from './player.ts';
import { dailyDayOf, isPending, savePending } from './saving.ts';
import { database } from './records.ts';

export type RecordNote =
  | { readonly kind: 'not-recording' | 'not-yours' | 'repeat' | 'pasted' }
  | { readonly kind: 'recorded'; readonly help: Help; readonly daily?: DayStanding };

const CHANGE_KINDS: Readonly<Record<Step['intent']['kind'], Change['kind']>> = {
  move: 'move',
  'pile-move': 'move',
  typed: 'move',
  redo: 'redo',
  undo: 'back',
  restart: 'back',
};

const codeOf = (game: Game): string => movesCode(playedTurns(game));

const openingIn = ({ deal, game: { rules } }: GameLink): Opening | undefined =>
  deal === null ? undefined : { deal, game: rules.game, cells: rules.cells };

const changeOf = ({ intent, before, after }: Step): Change => ({
  kind: CHANGE_KINDS[intent.kind],
  before: codeOf(before),
  after: codeOf(after),
  moveCount: moveCount(after),
  won: isWon(positionOf(after)),
});

async function noteFor(link: GameLink, player: Player | undefined): Promise<RecordNote | undefined> {
  const opening = openingIn(link);
  const won = isWon(positionOf(link.game));
  if (!opening) return won ? { kind: 'pasted' } : undefined;

  const moves = codeOf(link.game);
  const attempt = player && attemptAt(player.attempts, opening, moves);
  if (!attempt && moves !== '') return { kind: 'not-yours' };
  if (attempt && isPending(attempt)) return { kind: 'not-recording' };
  if (!won || !player || !attempt) return database().isWell ? undefined : { kind: 'not-recording' };
  if (attempt.storage === 'repeat') return { kind: 'repeat' };

  const day = dailyDayOf(attempt);
  const daily = day === undefined ? undefined : await dayStanding(player, day, PATIENCE.board);
  return { kind: 'recorded', help: attempt.help, daily };
}

/** Called once for a request's moves and controls. `link` is the game after them. */
export async function recordSteps(
  context: APIContext,
  link: GameLink,
  steps: readonly Step[],
): Promise<RecordNote | undefined> {
  const opening = openingIn(link);
  if (!opening) return noteFor(link, undefined);

  const before = (await readPlayer(context)) ?? playerWithCode(newPlayerCode());
  const attempts = advance(before.attempts, opening, steps.map(changeOf), {
    now: Date.now(),
    newId: () => randomBytes(6).toString('hex'),
    coached: wasCoached(context, opening),
  });
  const player = await savePending({ ...before, attempts });
  if (player.attempts !== before.attempts) await rememberAttempts(context, player);
  if (attempts[0]?.id !== before.attempts[0]?.id) rememberCode(context, player);

  // Whoever plays on from a link was told on arriving, and hears it again only at the win.
  const note = await noteFor(link, player);
  return note?.kind === 'not-yours' && !isWon(positionOf(link.game)) ? undefined : note;
}

/** What the board says about the record when nothing was played. */
export async function recordNote(context: APIContext, link: GameLink): Promise<RecordNote | undefined> {
  const before = await readPlayer(context);
  const player = before && (await savePending(before));
  if (player && player !== before) await rememberAttempts(context, player);
  return noteFor(link, player);
}

/** A stranger who only reads gets no cookie, not even this one. */
export function recordHelp(context: APIContext, link: GameLink): void {
  const opening = openingIn(link);
  if (opening && (context.request.method === 'POST' || context.cookies.has(PLAYER_COOKIE)))
    markCoached(context, opening);
}
