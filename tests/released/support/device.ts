/** A browser without JavaScript: it keeps cookies, and posts forms. */
export class Device {
  site;
  cookies;

  constructor(site, cookies = {}) {
    this.site = site;
    this.cookies = { ...cookies };
  }

  /** A GET, or with `fields` a POST. Redirects are not followed. */
  async send(path, fields = undefined) {
    const cookie = Object.entries(this.cookies).map((pair) => pair.join('='));
    const reply = await fetch(this.site.url + path, {
      headers: { cookie: cookie.join('; ') },
      redirect: 'manual',
      ...(fields && { method: 'POST', body: new URLSearchParams(fields) }),
    });
    for (const line of reply.headers.getSetCookie()) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(line);
      if (/max-age=0|expires=[^;]*1970/i.test(line)) delete this.cookies[name];
      else this.cookies[name] = value;
    }
    return { status: reply.status, location: reply.headers.get('location'), text: await reply.text() };
  }

  async #expect(status, path, fields) {
    const reply = await this.send(path, fields);
    if (reply.status === status) return reply;
    throw new Error(`${path} ${JSON.stringify(fields ?? {})} got ${reply.status}, not ${status}`);
  }

  /** The text of a page, or of the answer to a question. */
  async read(path, fields = undefined) {
    return (await this.#expect(200, path, fields)).text;
  }

  /** Posts a form, and gives the address that it leads to. */
  async submit(path, fields) {
    return (await this.#expect(303, path, fields)).location;
  }

  /** Posts moves such as `6H-a` one by one, and gives the game's last link. */
  async play(path, moves) {
    for (const move of moves) {
      const [card, to] = move.split('-');
      path = await this.submit(path, { card, to });
    }
    return path;
  }

  async games() {
    return JSON.parse(await this.read('/record/export.json')).games;
  }
}
