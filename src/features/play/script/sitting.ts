// Keeps account of what this page does to its game, and puts that in the outbox after every step.
import { type Game, positionOf } from '../../../engine/game.ts';
import { isWon } from '../../../engine/position.ts';
import { byId, type Share, shareAfter, type Step, takeOver } from '../../board/browser.ts';
import { putInOutbox, type Sitting } from '../../records/browser.ts';
import { GameClock } from './clock.ts';

const newId = (): string => crypto.getRandomValues(new Uint16Array(3)).join('').padStart(8, '0');

const isOver = (game: Game): boolean => isWon(positionOf(game));

/** The history entry remembers the time, so a reload with no connection keeps it too. */
const rememberedMs = (): number => Number((history.state as { playedMs?: number } | null)?.playedMs) || 0;

export class Account {
  readonly #clock: GameClock;
  #share: Share;
  #sitting: Sitting | undefined;
  #isWon: boolean;

  constructor(game: Game) {
    this.#share = takeOver(game);
    this.#isWon = isOver(game);
    this.#clock = new GameClock(Math.max(Number(byId('clock').dataset.played) || 0, rememberedMs()));
    this.#clock.run(game.turns.length > 0 && !this.#isWon);
    document.addEventListener('visibilitychange', () => document.hidden && this.#noteTime());
    addEventListener('pagehide', () => this.#noteTime());
  }

  isLatest({ id, link }: Sitting): boolean {
    return id === this.#sitting?.id && link === this.#sitting.link;
  }

  add(step: Step, link: string): void {
    // A win is final, so whatever follows it is a sitting of its own, which cannot take the win's place in the outbox.
    if (isOver(step.before)) {
      this.#sitting = undefined;
      this.#share = takeOver(step.before);
    }
    this.#share = shareAfter(this.#share, step);
    // After a win, only a move from the opening position starts the clock again.
    if (this.#isWon && this.#share.inherited === 0) {
      this.#isWon = false;
      this.#clock.reset();
    }
    this.#isWon ||= isOver(step.after);
    this.#clock.run(!this.#isWon);

    const now = Date.now();
    const { id, began } = this.#sitting ?? { id: newId(), began: now };
    this.#sitting = { id, link, ...this.#share, began, moved: now, playedMs: this.#clock.ownMs };
    putInOutbox(this.#sitting);
  }

  /** The server went back to an earlier position, and has all that it will take. */
  startFrom(game: Game): void {
    this.#sitting = undefined;
    this.#share = takeOver(game);
  }

  #noteTime(): void {
    if (this.#sitting && !this.#isWon)
      putInOutbox((this.#sitting = { ...this.#sitting, playedMs: this.#clock.ownMs }));
    history.replaceState({ playedMs: this.#clock.totalMs }, '');
  }
}
