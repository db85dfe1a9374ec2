import { minutesAndSeconds } from '../../../ui/format.ts';
import { byId, setText } from '../../board/browser.ts';

/** Counts the time that a game is in view, from the first move to the win. */
export class GameClock {
  /** From earlier pages and other devices. */
  #earlierMs: number;
  #ownMs = 0;
  #isRunning = false;
  #since: number | undefined;

  constructor(earlierMs: number) {
    this.#earlierMs = earlierMs;
    document.addEventListener('visibilitychange', () => this.run(this.#isRunning));
    setInterval(() => this.#show(), 250);
    this.#show();
  }

  /** In this sitting. */
  get ownMs(): number {
    return this.#ownMs + (this.#since === undefined ? 0 : performance.now() - this.#since);
  }

  get totalMs(): number {
    return this.#earlierMs + this.ownMs;
  }

  run(isRunning: boolean): void {
    this.#ownMs = this.ownMs;
    this.#isRunning = isRunning;
    this.#since = isRunning && !document.hidden ? performance.now() : undefined;
  }

  /** Begins another sitting, of the same game or of a new one. */
  beginSitting(isNewGame: boolean): void {
    this.run(this.#isRunning);
    this.#earlierMs = isNewGame ? 0 : this.totalMs;
    this.#ownMs = 0;
  }

  #show(): void {
    setText(byId('clock'), minutesAndSeconds(this.totalMs));
  }
}
