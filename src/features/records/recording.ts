// What the board tells the records, and what they have to say on the board.
import { randomBytes } from 'node:crypto';
import { type Game, moveCount, playedTurns, positionOf } from '../../engine/game.ts';
import { isWon } from '../../engine/position.ts';
import { codeLength, type GameLink, movesCode } from '../../formats/game-link.ts';
import { wasCoached } from './advice.ts';
import { advance, attemptAt, type Help } from './attempt.ts';
import { openingIn } from './game-paths.ts';
import { type Player, playerWithCode, readPlayer, rememberAttempts, rememberCode } from './player.ts';
import { newPlayerCode } from './player-code.ts';
import type { RecordsVisit } from './records.ts';
import type { Sitting } from './report.ts';
import { dailyDayOf, isPending, savePending } from './saving.ts';

export type RecordNote =
  | { readonly kind: 'not-recording' | 'not-yours' | 'repeat' | 'pasted' }
  | { readonly kind: 'recorded'; readonly help: Help; readonly day?: number };

const codeOf = (game: Game): string => movesCode(playedTurns(game));

function noteFor(visit: RecordsVisit, link: GameLink, player: Player | undefined): RecordNote | undefined {
  const opening = openingIn(link);
  const won = isWon(positionOf(link.game));
  if (!opening) return won ? { kind: 'pasted' } : undefined;

  const moves = codeOf(link.game);
  const attempt = player && attemptAt(player.attempts, opening, moves);
  if (!attempt && moves !== '') return { kind: 'not-yours' };
  if (attempt && isPending(attempt)) return { kind: 'not-recording' };
  if (!won || !player || !attempt)
    return visit.records.database.isWell ? undefined : { kind: 'not-recording' };
  if (attempt.storage === 'repeat') return { kind: 'repeat' };

  return { kind: 'recorded', help: attempt.help, day: dailyDayOf(attempt) };
}

/** Called once for all that a request or a sitting did. `link` is the game after that. */
export async function recordPlay(
  visit: RecordsVisit,
  link: GameLink,
  { inherited, undone }: Pick<Sitting, 'inherited' | 'undone'>,
): Promise<RecordNote | undefined> {
  const opening = openingIn(link);
  if (!opening) return noteFor(visit, link, undefined);

  const before = (await readPlayer(visit)) ?? playerWithCode(newPlayerCode());
  const { game } = link;
  const after = codeOf(game);
  const change = {
    isMove: inherited < game.cursor,
    undone,
    before: after.slice(0, codeLength(game, inherited)),
    after,
    moveCount: moveCount(game),
    won: isWon(positionOf(game)),
  };
  const attempts = advance(before.attempts, opening, change, {
    now: visit.now(),
    newId: () => randomBytes(6).toString('hex'),
    coached: wasCoached(visit.cookies, opening),
  });
  const player = await savePending(visit, { ...before, attempts });
  if (player.attempts !== before.attempts) await rememberAttempts(visit, player);
  if (attempts[0]?.id !== before.attempts[0]?.id) rememberCode(visit, player);

  // Whoever plays on from a link was told on arriving, and hears it again only at the win.
  const note = noteFor(visit, link, player);
  return note?.kind === 'not-yours' && !isWon(positionOf(link.game)) ? undefined : note;
}

/** What the board says about the record when nothing was played. */
export async function recordNote(visit: RecordsVisit, link: GameLink): Promise<RecordNote | undefined> {
  const before = await readPlayer(visit);
  const player = before && (await savePending(visit, before));
  if (player && player !== before) await rememberAttempts(visit, player);
  return noteFor(visit, link, player);
}
