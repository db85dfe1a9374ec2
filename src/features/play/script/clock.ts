import { minutesAndSeconds } from '../../../ui/format.ts';
import { byId, setText } from '../../board/browser.ts';

/** Counts the time that a game is in view, from the first move to the win. */
export class GameClock {
  /** From earlier pages and other devices. */
  #earlierMs: number;
  #ownMs: number;
  #isRunning = false;
  #since: number | undefined;

  constructor(totalMs: number, ownMs: number) {
    this.#earlierMs = totalMs - ownMs;
    this.#ownMs = ownMs;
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

  reset(): void {
    this.run(false);
    this.#earlierMs = this.#ownMs = 0;
  }

  #show(): void {
    setText(byId('clock'), minutesAndSeconds(this.totalMs));
  }
}
