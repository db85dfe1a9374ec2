// Moves in mid-game wait here, and are written together a few times a second. So do games during an outage.
import pTimeout from 'p-timeout';
import { type Database, PATIENCE } from './database.ts';
import type { Report } from './game.ts';
import type { Delivery } from './store/save.ts';

export const GATHER_MS = 250;
/** Beyond this, only the players' own browsers keep what is not saved. */
export const MOST_GATHERED = 5000;
/** Keeps one write from holding up a win for long. */
const WRITTEN_AT_ONCE = 200;
const MOST_OF_ONE_PLAYER = 100;

/** A sitting's report holds all that its earlier ones did, except a line that it has left. */
const replaces = (report: Report, earlier: Report): boolean =>
  report.id === earlier.id &&
  report.steps >= earlier.steps &&
  [earlier.moves, ...earlier.lines].every((line) =>
    [report.moves, ...report.lines].some((own) => own.startsWith(line)),
  );

export class Gatherer {
  readonly #database: Database;
  readonly #now: () => number;
  readonly #waiting = new Map<string, Delivery>();
  readonly #writing = new Map<string, Promise<unknown>>();
  readonly #timer: NodeJS.Timeout;
  #count = 0;
  #flushing: Promise<void> | undefined;

  constructor(database: Database, now: () => number) {
    this.#database = database;
    this.#now = now;
    this.#timer = setInterval(() => void this.#flush(), GATHER_MS).unref();
  }

  add(delivery: Delivery): void {
    const earlier = this.#take(delivery.player);
    const kept = (earlier?.reports ?? []).filter(
      (old) => !delivery.reports.some((report) => replaces(report, old)),
    );
    const reports = [...kept, ...delivery.reports].sort(
      (a, b) => a.startedAt - b.startedAt || a.steps - b.steps,
    );
    const isFull = reports.length > MOST_OF_ONE_PLAYER || this.#count + reports.length > MOST_GATHERED;
    const joined = isFull
      ? earlier
      : { ...delivery, reports, mayAdd: delivery.mayAdd || Boolean(earlier?.mayAdd) };
    if (!joined) return;
    this.#waiting.set(delivery.player, joined);
    this.#count += joined.reports.length;
  }

  waitingFor(player: string): readonly Report[] {
    return this.#waiting.get(player)?.reports ?? [];
  }

  /** Writes what waits for one player, so that whatever is asked about them next knows of it. */
  async settle(player: string, patience: number): Promise<void> {
    if (!this.#database.isWell) return;
    const writing = this.#writing.get(player);
    if (writing) await pTimeout(writing, { milliseconds: patience, message: false });
    await this.#write([player], patience);
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    await this.#flushing;
    await this.#flush();
  }

  #take(player: string): Delivery | undefined {
    const delivery = this.#waiting.get(player);
    this.#waiting.delete(player);
    this.#count -= delivery?.reports.length ?? 0;
    return delivery;
  }

  async #write(players: readonly string[], patience: number): Promise<void> {
    const deliveries = players.flatMap((player) => this.#take(player) ?? []);
    if (deliveries.length === 0) return;
    const writing = this.#database.ask(patience, 'saveReports', deliveries, this.#now());
    for (const { player } of deliveries) this.#writing.set(player, writing);
    const { ok } = await writing;
    for (const delivery of deliveries) {
      if (this.#writing.get(delivery.player) === writing) this.#writing.delete(delivery.player);
      if (!ok) this.add(delivery);
    }
  }

  #flush(): Promise<void> {
    const writeAll = async (): Promise<void> => {
      const players = [...this.#waiting.keys()];
      while (players.length > 0 && this.#database.isWell)
        await this.#write(players.splice(0, WRITTEN_AT_ONCE), PATIENCE.page);
    };
    return (this.#flushing ??= writeAll().finally(() => (this.#flushing = undefined)));
  }
}
