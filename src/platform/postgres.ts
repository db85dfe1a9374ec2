// Behind a pooler, the next transaction may run in another session. So nothing here is set or locked for a session:
// every statement runs in a transaction, which carries its own limits.
// `pg.Pool` keeps the sockets, and Kysely's driver says when a transaction begins and ends. This adds what neither does:
// limits on a statement outside a transaction, swapping a silent socket before a query fails on it, and a second way to
// connect for the modes `allow` and `prefer`.
import { type DialectAdapter, PostgresAdapter, PostgresDialect, type PostgresPoolClient } from 'kysely';
import { Client, DatabaseError, Pool, type PoolClient, type QueryResult, TypeOverrides, types } from 'pg';
import { waysToConnect } from './postgres-tls.ts';

const CONNECTIONS = 8;
const CONNECT_MS = 3000;
const SILENCE_MS = 1000;
const NO_TLS = 'The server does not support SSL connections';

export interface Limits {
  readonly lockMs: number;
  readonly statementMs: number;
  /** An instance that vanishes in mid-transaction must not hold a player's lock. */
  readonly idleMs: number;
}

/** A server that is away, starting or full has said nothing about TLS, and is no reason to do without it. */
function isRefusal(error: Error): boolean {
  if (error instanceof DatabaseError) return /^(28|08P01)/.test(error.code ?? '');
  return !('syscall' in error || error instanceof AggregateError || /timeout|terminated/.test(error.message));
}

class Connections {
  /** One for each way that the `sslmode` allows. */
  readonly #pools: Pool[];
  readonly #limits: Limits;
  /** What silences one socket, such as a failover, has mostly silenced all that were open then. */
  #generation = 0;
  readonly #generations = new WeakMap<PoolClient, number>();

  constructor(url: string, limits: Limits) {
    const numbers = new TypeOverrides();
    numbers.setTypeParser(types.builtins.INT8, Number);
    numbers.setTypeParser(types.builtins.NUMERIC, Number);
    const ways = waysToConnect(url, process.env);
    const isUnixSocket = new Client(ways[0]).host.startsWith('/');
    this.#limits = limits;
    this.#pools = (isUnixSocket ? [{ connectionString: ways[0]!.connectionString, ssl: false }] : ways).map(
      (way) =>
        new Pool({ ...way, types: numbers, max: CONNECTIONS, connectionTimeoutMillis: CONNECT_MS })
          // A broken connection is dropped, and any query on it fails. Unheard, the event would end the thread.
          .on('error', () => {})
          .on('connect', (client) => client.on('error', () => {})),
    );
  }

  /** Nothing is at stake yet, so a used socket that fails to answer is swapped for another. */
  async begin(command: string): Promise<PoolClient> {
    const { lockMs, statementMs, idleMs } = this.#limits;
    const text = `${command}; set local lock_timeout = ${lockMs}; set local statement_timeout = ${statementMs};
      set local idle_in_transaction_session_timeout = ${idleMs}`;
    for (;;) {
      const client = await this.#take();
      const generation = this.#generations.get(client);
      const isNew = generation === undefined;
      if (isNew) this.#generations.set(client, this.#generation);
      try {
        if (isNew || generation === this.#generation) {
          await this.ask(client, text, [], isNew ? CONNECT_MS : SILENCE_MS);
          return client;
        }
      } catch (error) {
        if (generation === this.#generation) this.#generation++;
        if (isNew) throw (drop(client), error);
      }
      drop(client);
    }
  }

  async ask(
    client: PoolClient,
    text: string,
    values: unknown[] = [],
    patience = this.#limits.statementMs + SILENCE_MS,
  ): Promise<QueryResult> {
    // The driver's own timeout would leave the socket open, to be handed out again.
    const silence = setTimeout(
      () => client.connection.stream.destroy(new Error(`PostgreSQL was silent for ${patience} ms`)),
      patience,
    );
    return client.query(text, values).finally(() => clearTimeout(silence));
  }

  /** Ends the transaction, and gives its connection back. */
  async finish(client: PoolClient, command: string): Promise<QueryResult> {
    const result = await this.ask(client, command).catch((error: unknown) => {
      drop(client);
      // Closing rolls back too, and this error would hide the one that led here.
      if (command === 'rollback') return undefined;
      throw error;
    });
    if (result) client.release();
    return result ?? nothing('ROLLBACK');
  }

  async end(): Promise<void> {
    await Promise.all(this.#pools.map((pool) => pool.end()));
  }

  async #take(): Promise<PoolClient> {
    // The second way goes first while it has connections, or each query would begin with a refusal.
    const [first, second] = this.#pools[1]?.totalCount ? this.#pools.toReversed() : this.#pools;
    return first!.connect().catch((error: Error) => {
      if (!second || !isRefusal(error)) throw error;
      return second.connect().catch((cause: Error) => {
        throw error.message === NO_TLS ? cause : Object.assign(error, { cause });
      });
    });
  }
}

const nothing = (command: string): QueryResult => ({ command, rows: [], rowCount: 0, fields: [], oid: 0 });

/** A polite goodbye would wait for an answer. */
function drop(client: PoolClient): void {
  client.connection.stream.destroy();
  client.release(true);
}

/** What Kysely takes for a connection. It holds a real one only for the length of a transaction. */
function session(connections: Connections): PostgresPoolClient {
  let held: PoolClient | undefined;
  async function query(text: string, values: unknown[]): Promise<QueryResult> {
    if (/^(begin|start transaction)\b/.test(text)) {
      held = await connections.begin(text);
      return nothing('BEGIN');
    }
    if (text === 'commit' || text === 'rollback') {
      const ending = held;
      held = undefined;
      return ending ? connections.finish(ending, text) : nothing('ROLLBACK');
    }
    if (held) return connections.ask(held, text, values);

    const client = await connections.begin('begin');
    const result = await connections.ask(client, text, values).catch(async (error: unknown) => {
      await connections.finish(client, 'rollback');
      throw error;
    });
    await connections.finish(client, 'commit');
    return result;
  }
  return { query, release: () => held && drop(held) } as unknown as PostgresPoolClient;
}

/** Kysely would lock migrations for the session. `migrate` locks them for its transaction instead. */
class LocklessAdapter extends PostgresAdapter {
  override async acquireMigrationLock(): Promise<void> {}
  override async releaseMigrationLock(): Promise<void> {}
}

export class PoolerSafeDialect extends PostgresDialect {
  constructor(url: string, limits: Limits) {
    const connections = new Connections(url, limits);
    const connect = (): Promise<PostgresPoolClient> => Promise.resolve(session(connections));
    super({ pool: { connect, end: () => connections.end(), options: {} } });
  }

  override createAdapter(): DialectAdapter {
    return new LocklessAdapter();
  }
}
