// Keeps account of what this page does to its game, and puts that in the outbox after every step.
import { type Game, positionOf } from '../../../engine/game.ts';
import { isWon } from '../../../engine/position.ts';
import { byId, type Share, shareAfter, type Step, takeOver } from '../../board/browser.ts';
import { putInOutbox, type Sitting, stored } from '../../records/browser.ts';
import { GameClock } from './clock.ts';

const newId = (): string => crypto.getRandomValues(new Uint16Array(3)).join('').padStart(8, '0');

const isOver = (game: Game): boolean => isWon(positionOf(game));

/**
 * A reload goes on with the same sitting, so it needs nothing from the server. The sitting is there only while its
 * page is out of view, so a tab that is duplicated gets its own.
 */
const LEFT = 'sitting';

export class Account {
  readonly #clock: GameClock;
  #share: Share;
  #sitting: Sitting | undefined;
  #isWon: boolean;

  constructor(game: Game, link: string) {
    const left = stored(() => JSON.parse(sessionStorage.getItem(LEFT) ?? '') as [Sitting, number]);
    const [sitting, shownMs = 0] = left?.[0].link === link ? left : [];
    this.#sitting = sitting;
    this.#share = sitting ?? takeOver(game);
    this.#isWon = isOver(game);
    this.#clock = new GameClock(
      Math.max(Number(byId('clock').dataset.played), shownMs),
      sitting?.playedMs ?? 0,
    );
    this.#clock.run(game.turns.length > 0 && !this.#isWon);
    this.#leave(false);
    document.addEventListener('visibilitychange', () => this.#leave(document.hidden));
    addEventListener('pagehide', () => this.#leave(true));
  }

  isLatest({ id, link }: Sitting): boolean {
    return id === this.#sitting?.id && link === this.#sitting.link;
  }

  add(step: Step, link: string): void {
    // A win is final, so whatever follows it is a sitting of its own, which cannot take the win's place in the outbox.
    if (isOver(step.before)) this.startFrom(step.before);
    this.#share = shareAfter(this.#share, step);
    // After a win, only a move from the opening position starts the clock again.
    if (this.#isWon && this.#share.inherited === 0) {
      this.#isWon = false;
      this.#sitting = undefined;
      this.#clock.reset();
    }
    this.#isWon ||= isOver(step.after);
    this.#clock.run(!this.#isWon);

    const moved = Date.now();
    const { id, began, steps } = this.#sitting ?? { id: newId(), began: moved, steps: 0 };
    this.#sitting = {
      ...{ id, link, ...this.#share, began, moved, playedMs: this.#clock.ownMs },
      // It follows the time, so that it also rises from one page of this sitting to another.
      steps: Math.max(steps + 1, moved - began),
    };
    putInOutbox(this.#sitting);
  }

  /** The server has all that it will take of the sitting so far. */
  startFrom(game: Game): void {
    this.#sitting = undefined;
    this.#share = takeOver(game);
  }

  #leave(isLeaving: boolean): void {
    const sitting = isLeaving && !this.#isWon && this.#sitting;
    if (sitting) putInOutbox((this.#sitting = { ...sitting, playedMs: this.#clock.ownMs }));
    stored(() =>
      sessionStorage.setItem(LEFT, sitting ? JSON.stringify([this.#sitting, this.#clock.totalMs]) : ''),
    );
  }
}
