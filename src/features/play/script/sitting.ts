// Tracks what this page does to its game, and puts that in the browser's store after every step.
import { type Game, stateOf } from '../../../engine/game.ts';
import { byId, type Authorship, authorshipAfter, type Step, authorshipAtStart } from '../../board/browser.ts';
import {
  forgetGame,
  keepGame,
  keptGame,
  outbox,
  putInOutbox,
  type BrowserReport,
  unsentSteps,
} from '../../records/browser.ts';
import { GameClock } from './clock.ts';

const newId = (): string => crypto.getRandomValues(new Uint16Array(3)).join('').padStart(8, '0');

const isWon = (game: Game): boolean => stateOf(game) === 'won';

export class SittingTracker {
  readonly #clock: GameClock;
  #authorship: Authorship;
  #sitting: BrowserReport | undefined;
  /** The game is won or given up, so a move from the opening position begins another. */
  #isOver: boolean;

  /** `isOwn`: the board shows the player's unfinished game where it stands. */
  constructor(game: Game, link: string, isOwn: boolean) {
    this.#authorship = authorshipAtStart(game);
    this.#isOver = isWon(game) || Boolean(document.querySelector('#remarks [data-record=given-up]'));
    const known = this.#isOver ? outbox().findLast((report) => report.link === link) : keptGame(link);
    this.#clock = new GameClock(Math.max(Number(byId('clock').dataset.played), known?.totalMs ?? 0));
    this.#clock.run(game.turns.length > 0 && !this.#isOver);
    const leave = (): void => this.#leave(isOwn ? link : undefined);
    document.addEventListener('visibilitychange', () => document.hidden && leave());
    addEventListener('pagehide', leave);
  }

  isLatest({ id, link }: BrowserReport): boolean {
    return id === this.#sitting?.id && link === this.#sitting.link;
  }

  add(step: Step, link: string): void {
    // A win is final, so whatever follows it is a sitting of its own, which cannot take the win's place in the outbox.
    if (isWon(step.before) || this.#sitting?.givenUp) this.startFrom(step.before);
    this.#authorship = authorshipAfter(this.#authorship, step);
    if (this.#isOver && this.#authorship.inherited === 0) {
      this.#isOver = false;
      this.#sitting = undefined;
      this.#authorship = { inherited: 0, undone: false };
      this.#clock.beginSitting(true);
    }
    this.#isOver ||= isWon(step.after);
    this.#clock.run(!this.#isOver);

    const moved = Date.now();
    const { id, began, steps } = this.#sitting ?? {
      id: newId(),
      began: moved - Math.round(this.#clock.ownMs),
      steps: 0,
    };
    // The server keeps the report with the most `steps`. Taken from the clock, they rise even if a report was lost.
    const sitting = this.#report({
      id,
      link,
      ...this.#authorship,
      began,
      moved,
      steps: Math.max(steps + 1, moved - began),
    });
    if (!this.#isOver) keepGame(sitting);
    else if (isWon(step.after)) forgetGame(link);
  }

  /** `named` is a sitting of the game, which may be another page's. */
  giveUp(link: string, named: string): void {
    const now = Date.now();
    const own = this.#sitting?.id === named && !this.#isOver ? this.#sitting : undefined;
    this.#clock.run(false);
    this.#report({
      ...(own ?? { id: named, link, ...this.#authorship, steps: 0, began: now, moved: now }),
      givenUp: now,
    });
    this.#isOver = true;
    forgetGame(link);
  }

  /** Begins a new sitting at this game, after the server has refused the moves beyond it. */
  startFrom(game: Game): void {
    this.#sitting = undefined;
    this.#authorship = authorshipAtStart(game);
    this.#clock.beginSitting(false);
  }

  #report(report: Omit<BrowserReport, 'playedMs'>, isTimeOnly?: boolean): BrowserReport {
    this.#sitting = { ...report, playedMs: this.#clock.ownMs, totalMs: this.#clock.totalMs };
    putInOutbox({ ...this.#sitting, isTimeOnly });
    return this.#sitting;
  }

  /** The time since the last move counts too, and so does that of a page on which no move was made. */
  #leave(ownLink: string | undefined): void {
    const began = Date.now() - Math.ceil(this.#clock.ownMs);
    const idle = ownLink &&
      this.#clock.ownMs >= 1000 && {
        id: newId(),
        link: ownLink,
        ...this.#authorship,
        steps: 0,
        began,
        moved: began,
      };
    const sitting = !this.#isOver && (this.#sitting ?? idle);
    if (!sitting) return;
    const { link, totalMs = 0 } = this.#report(sitting, !unsentSteps().some(({ id }) => id === sitting.id));
    const kept = keptGame(link);
    if (kept) keepGame({ ...kept, totalMs: Math.max(totalMs, kept.totalMs ?? 0) });
  }
}
