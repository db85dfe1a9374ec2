// What a browser tells the server about a game. Outboxes outlive a release, so these fields are for ever.
import { MAX_MOVEMENTS } from '../../engine/game.ts';

/** One open page's time with one game, as its browser keeps it and tells it. */
export interface BrowserReport {
  readonly id: string;
  /** The query of the game as it stands. */
  readonly link: string;
  /** How many of its first turns were there when the page took the game over. */
  readonly inherited: number;
  readonly undone: boolean;
  /** Rises with every step. */
  readonly steps: number;
  /** The times of its first and latest step, by the browser's clock. */
  readonly began: number;
  readonly moved: number;
  /** For how long the game was in view. */
  readonly playedMs: number;
  /** When "Give up" was pressed. With no `steps`, that is all, and `id` may be that of any sitting of the game. */
  readonly givenUp?: number | undefined;
  /** With the game's other sittings. Only the browser's clock needs it. */
  readonly totalMs?: number;
  /** The server has had every step, and this only adds the time since. Only the browser needs it. */
  readonly isTimeOnly?: boolean;
}

/** Times are sent as ages, so that a browser whose clock is wrong still reports them rightly. */
export const reportFields = (
  { id, link, inherited, undone, steps, began, moved, playedMs, givenUp }: BrowserReport,
  now: number,
): Record<string, string> => ({
  id,
  link,
  inherited: String(inherited),
  undone: undone ? '1' : '',
  steps: String(steps),
  began: String(now - began),
  moved: String(now - moved),
  played: String(Math.round(playedMs)),
  ...(givenUp && { 'given-up': String(Math.max(now - givenUp, 0)) }),
});

/** An outbox is not kept for longer than a player's cookie. */
const OLDEST_MS = 400 * 86_400_000;

export const readSittingId = (text: string | null): string => /^[a-z\d]{6,16}$/.exec(text ?? '')?.[0] ?? '';

/** Whatever is missing or out of range gets the value that claims least. */
export function readBrowserReport(form: URLSearchParams, now: number): BrowserReport {
  const within = (field: string, most: number, otherwise = 0): number => {
    const text = form.get(field) ?? '';
    return /^\d+$/.test(text) ? Math.min(Number(text), most) : otherwise;
  };
  const movedAgo = within('moved', OLDEST_MS);
  const beganAgo = Math.max(within('began', OLDEST_MS), movedAgo);
  return {
    id: readSittingId(form.get('id')),
    link: form.get('link') ?? '',
    inherited: within('inherited', MAX_MOVEMENTS, MAX_MOVEMENTS),
    undone: Boolean(form.get('undone')),
    steps: within('steps', OLDEST_MS),
    began: now - beganAgo,
    moved: now - movedAgo,
    playedMs: within('played', beganAgo),
    givenUp: /^\d+$/.test(form.get('given-up') ?? '') ? now - within('given-up', OLDEST_MS) : undefined,
  };
}
