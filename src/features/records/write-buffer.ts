// Moves in mid-game wait here, and are written together a few times a second. So do games during an outage, and
// those of a newcomer whose address may begin no more records this hour.
import pTimeout from 'p-timeout';
import type { Rations } from '../../platform/rations.ts';
import { type Database, PATIENCE } from './database.ts';
import type { Report } from './game.ts';
import type { Delivery, Receipt } from './store/save.ts';

/** `client` is the address whose ration pays, if the player turns out to need a new record. */
export type Buffered = Omit<Delivery, 'mayAdd'> & { readonly client?: string; readonly isRationed?: boolean };

export const usageOf = (receipt: Receipt | undefined): 'used' | 'refused' | false =>
  receipt?.saveResults.includes('rationed') ? 'refused' : Boolean(receipt?.isNewPlayer) && 'used';

const WRITE_EVERY_MS = 250;
/** Beyond this, only the players' own browsers keep what is not saved. */
const MOST_BUFFERED = 5000;
/** Keeps one write from holding up a win for long. */
const WRITTEN_AT_ONCE = 200;
const MOST_OF_ONE_PLAYER = 100;
/** Games that wait for a ration leave the rest of the room to an outage. */
const MOST_RATIONED = MOST_BUFFERED / 2;

/** A sitting's report holds all that its earlier ones did, except a line that it has left. */
const replaces = (report: Report, earlier: Report): boolean =>
  report.id === earlier.id &&
  report.steps >= earlier.steps &&
  (report.givenUpAt ?? Infinity) <= (earlier.givenUpAt ?? Infinity) &&
  [earlier.moves, ...earlier.lines].every((line) =>
    [report.moves, ...report.lines].some((own) => own.startsWith(line)),
  );

export class WriteBuffer {
  readonly #database: Database;
  readonly #rations: Rations;
  readonly #now: () => number;
  readonly #waiting = new Map<string, Buffered>();
  readonly #writing = new Map<string, Promise<unknown>>();
  readonly #timer: NodeJS.Timeout;
  #count = 0;
  #flushing: Promise<void> | undefined;

  #isClosing = false;

  constructor(database: Database, rations: Rations, now: () => number) {
    this.#rations = rations;
    this.#database = database;
    this.#now = now;
    this.#timer = setInterval(() => void this.#flush(), WRITE_EVERY_MS).unref();
  }

  get count(): number {
    return this.#count;
  }

  isRationed(player: string): boolean {
    return this.#waiting.get(player)?.isRationed ?? false;
  }

  /** Whether this report, or a later one of its sitting, waits here or is being written. */
  holds(player: string, { id, steps }: Pick<Report, 'id' | 'steps'>): boolean {
    return (
      this.#writing.has(player) ||
      this.waitingFor(player).some((each) => each.id === id && each.steps >= steps)
    );
  }

  /** Past a limit, what waited already stays and the rest is left out. */
  add(delivery: Buffered): void {
    const earlier = this.#take(delivery.player);
    const kept = (earlier?.reports ?? []).filter(
      (old) => !delivery.reports.some((report) => replaces(report, old)),
    );
    const reports = [...kept, ...delivery.reports].sort(
      (a, b) => a.startedAt - b.startedAt || a.movedAt - b.movedAt || a.steps - b.steps,
    );
    const room = delivery.isRationed ? MOST_RATIONED : MOST_BUFFERED;
    const grows = reports.length > (earlier?.reports.length ?? 0);
    const isFull = grows && (reports.length > MOST_OF_ONE_PLAYER || this.#count + reports.length > room);
    const joined = isFull ? earlier : { ...earlier, ...delivery, reports };
    if (!joined) return;
    this.#waiting.set(delivery.player, joined);
    this.#count += joined.reports.length;
  }

  waitingFor(player: string): readonly Report[] {
    return this.#waiting.get(player)?.reports ?? [];
  }

  /** Writes what waits for one player, so that whatever is asked about them next knows of it. */
  async flushFor(player: string, patience: number): Promise<void> {
    if (!this.#database.isHealthy) return;
    const writing = this.#writing.get(player);
    if (writing) await pTimeout(writing, { milliseconds: patience, message: false });
    await this.#write([player], patience);
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    // The rations end with this process, and so would the games that wait for them.
    this.#isClosing = true;
    await this.#flushing;
    await this.#flush();
  }

  #take(player: string): Buffered | undefined {
    const delivery = this.#waiting.get(player);
    this.#waiting.delete(player);
    this.#count -= delivery?.reports.length ?? 0;
    return delivery;
  }

  async #isDue(player: string): Promise<boolean> {
    const { isRationed, client = '' } = this.#waiting.get(player) ?? {};
    return !isRationed || this.#isClosing || this.#rations.hasLeft('newPlayers', client);
  }

  async #save(buffered: readonly Buffered[], patience: number): Promise<void> {
    const deliveries: Delivery[] = [];
    for (const { player, reports, since, client } of buffered) {
      const mayAdd =
        client !== undefined && (this.#isClosing || (await this.#rations.take('newPlayers', client)).ok);
      deliveries.push({ player, reports, since, mayAdd });
    }
    const saved = await this.#database.ask(patience, 'saveReports', deliveries, this.#now());
    for (const [index, each] of buffered.entries()) {
      const usage = saved.ok && usageOf(saved.value[index]);
      if (!saved.ok || usage === 'refused')
        this.add({ ...each, isRationed: each.isRationed || usage === 'refused' });
      if (each.client && deliveries[index]?.mayAdd && !usage)
        await this.#rations.giveBack('newPlayers', each.client);
    }
  }

  async #write(players: readonly string[], patience: number): Promise<void> {
    const due = await Promise.all(players.map((player) => this.#isDue(player)));
    const buffered = players.flatMap((player, index) => (due[index] && this.#take(player)) || []);
    if (buffered.length === 0) return;
    const writing = this.#save(buffered, patience);
    for (const { player } of buffered) this.#writing.set(player, writing);
    await writing;
    for (const { player } of buffered)
      if (this.#writing.get(player) === writing) this.#writing.delete(player);
  }

  #flush(): Promise<void> {
    const writeAll = async (): Promise<void> => {
      const players = [...this.#waiting.keys()];
      while (players.length > 0 && this.#database.isHealthy)
        await this.#write(players.splice(0, WRITTEN_AT_ONCE), PATIENCE.page);
    };
    return (this.#flushing ??= writeAll().finally(() => (this.#flushing = undefined)));
  }
}
