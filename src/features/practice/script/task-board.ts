// The real board's gestures on a task. What is said about a move is left to the page's own script.
import type { Game } from '../../../engine/game.ts';
import type { Result } from '../../../engine/result.ts';
import type { Intent } from '../../../formats/actions.ts';
import { readLink } from '../../../formats/game-link.ts';
import type { ErrorTable, MoveRefusal } from '../../../ui/explain.ts';
import { all, animateChange, type BoardWords, byId, listenToBoard, LiveBoard } from '../../board/browser.ts';
import { autoplayOf, readTaskGame, taskPath } from '../task.ts';

export interface TaskHost {
  /** A move, an undo or a restart is on the screen. */
  played(board: TaskBoard): void;
  refused?(board: TaskBoard, refusal: MoveRefusal): void;
}

export const facts = byId('board').dataset;
export const form = byId('move') as HTMLFormElement;

/** Points the address, the form and the other languages at this game. */
function follow(game: Game): void {
  form.action = taskPath(facts.path ?? '', game);
  const { search } = new URL(form.action);
  for (const link of all('a[data-language]')) (link as HTMLAnchorElement).search = search;
  try {
    history.replaceState(history.state, '', form.action);
  } catch {
    // Safari limits how often the address may change. The next move tries again.
  }
}

export class TaskBoard extends LiveBoard {
  readonly #host: TaskHost;
  override animate = animateChange;

  constructor(t: BoardWords, game: Game, host: TaskHost) {
    super(t, game, { draw: follow, played: () => host.played(this) });
    this.#host = host;
  }

  override attempt<Kind extends Intent, Refusal extends MoveRefusal>(
    intent: Kind,
    apply: (game: Game, intent: Kind, autoplay: 'off' | 'safe') => Result<Game, Refusal>,
    errors: ErrorTable<Refusal>,
  ): string | undefined {
    if (facts.outcome !== 'open' && intent.kind !== 'undo' && intent.kind !== 'restart')
      return void this.hold();
    const result = apply(this.game, intent, autoplayOf(this.game, Number(facts.byHand ?? 0)));
    const reason = super.attempt(intent, () => result, errors);
    if (!result.ok) this.#host.refused?.(this, result.error);
    return reason;
  }
}

export function startTask(t: BoardWords, host: TaskHost): TaskBoard | undefined {
  const start = readLink(new URLSearchParams(facts.start));
  if (!start.ok) return undefined;
  const board = new TaskBoard(
    t,
    readTaskGame(start.value.game, new URL(form.action).searchParams).game,
    host,
  );
  listenToBoard(board);
  form.dataset.live = '';
  return board;
}
