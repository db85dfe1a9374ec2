import type { Agent } from 'node:http';
import type { ScriptedMove } from './scripted-games.ts';
import { form, type Reply, send, type Sent } from './http.ts';

type Fields = Record<string, string>;

/** A browser without JavaScript, over HTTP: it keeps cookies and posts forms. It follows no redirect. */
export class Visitor {
  readonly cookies: Map<string, string>;
  origin: string;
  readonly agent: Agent | undefined;

  constructor(origin: string, { agent, cookies = {} }: { agent?: Agent; cookies?: Fields } = {}) {
    this.cookies = new Map(Object.entries(cookies));
    this.origin = origin;
    this.agent = agent;
  }

  async send(path: string, sent: Sent = {}): Promise<Reply> {
    const cookie = [...this.cookies].map((pair) => pair.join('=')).join('; ');
    const headers = { cookie, 'accept-encoding': 'gzip, br', ...sent.headers };
    const reply = await send(this.origin, path, { agent: this.agent ?? false, ...sent, headers });
    for (const line of reply.headers['set-cookie'] ?? []) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(line)!;
      if (/max-age=0|expires=[^;]*1970/i.test(line)) this.cookies.delete(name!);
      else this.cookies.set(name!, value!);
    }
    return reply;
  }

  async #expect(status: number, path: string, fields?: Fields) {
    const reply = await this.send(path, fields && form(fields));
    if (reply.status === status) return reply;
    throw new Error(`${path} ${JSON.stringify(fields ?? {})} got ${reply.status}, not ${status}`);
  }

  /** The text of a page, or with `fields` of the answer to a form. */
  async read(path: string, fields?: Fields) {
    return (await this.#expect(200, path, fields)).text;
  }

  /** Posts a form, and gives the address that it leads to. */
  async submit(path: string, fields: Fields) {
    return (await this.#expect(303, path, fields)).headers.location!;
  }

  /** Posts moves such as `6H-a` one by one, and gives the game's last link. */
  async postMoves(path: string, moves: string[]) {
    for (const move of moves) {
      const [card, to] = move.split('-');
      path = await this.submit(path, { card: card!, to: to! });
    }
    return path;
  }

  /** Makes a move as the plain form does, and throws unless it leads to `next`. */
  async move({ path, card, to, next }: ScriptedMove) {
    const reply = await this.send(path, form({ card, to }));
    if (reply.headers.location !== next) throw new Error(`${card}-${to} on ${path} got ${reply.status}`);
    return reply;
  }

  async play(moves: ScriptedMove[]) {
    for (const move of moves) await this.move(move);
  }

  async games(): Promise<{ deal: number; result: string }[]> {
    return JSON.parse(await this.read('/record/export.json')).games;
  }

  /** Each recorded game as "deal result". */
  async results() {
    return (await this.games()).map(({ deal, result }) => `${deal} ${result}`).sort();
  }
}
