// All that the released tests know of the site's markup. If a page is redrawn, change this file and not the fixtures.

/** An attribute of the first tag that holds `marker`. */
export function attribute(html, name, marker = ` ${name}=`) {
  const tag = html.match(/<[^>]+>/g).find((each) => each.includes(marker));
  return new RegExp(` ${name}="([^"]*)"`).exec(tag ?? '')?.[1].replace(/&(amp|#38);/g, '&');
}

/** Each pile's cards, buried first, such as `{ 1: 'JD KD 2S', a: '' }`. */
export function cardsOf(html) {
  const piles = html.split(/ data-pile=(?=")/).slice(1);
  return Object.fromEntries(
    piles.map((pile) => [pile[1], (pile.match(/(?<= data-card=")\w\w/g) ?? []).join(' ')]),
  );
}

export const continueLink = (html) => attribute(html, 'href', 'id="continue"');

/** The move that is hinted, and whether its destination is shown, as it is at the second asking. */
export function hintOf(html) {
  const move = attribute(html, 'data-hint');
  const mark = attribute(html, 'data-mark', `data-pile="${move?.split('-')[1]}"`);
  return { move, showsDestination: mark === 'hint' };
}

/** The choices that are ticked on the settings page. */
export function settingsOf(html) {
  const ticked = html.match(/<input[^>]* checked[^>]*>/g) ?? [];
  return Object.fromEntries(ticked.map((tag) => [attribute(tag, 'name'), attribute(tag, 'value')]));
}

function figuresIn(html) {
  const figures = html.matchAll(/data-figure="([\w-]+)"[^>]*>(?:\s*<[^>]+>)*([^<]+)/g);
  return Object.fromEntries([...figures].map(([, name, value]) => [name, value.trim()]));
}

/** The figures on /record, under names such as `freecell-4`. */
function totalsOf(html) {
  const sections = html.matchAll(/<section[^>]* id="([a-z-]+-\d)"(.*?)<\/section>/gs);
  return Object.fromEntries(
    [...sections].map(([, name, section]) => [
      name,
      {
        ...figuresIn(section),
        kinds: /(\d+) clean, (\d+) with undo, (\d+) with/.exec(section)?.slice(1).join(' '),
        classics: attribute(section, 'value', '<progress'),
      },
    ]),
  );
}

/** The runs on the calendar, and how today's win compares with those of others. */
function dailyOf(html) {
  const [, others, slower] = /(\d+) other players? won[^<]*?(\d+) needed more/.exec(html) ?? [];
  return { ...figuresIn(html), others, slower };
}

/** All that a device is told about its record. */
export async function recordOf(device) {
  return {
    games: await device.games(),
    csv: (await device.read('/record/export.csv')).trimEnd().split(/\r?\n/),
    totals: totalsOf(await device.read('/record')),
    daily: dailyOf(await device.read('/daily/calendar')),
  };
}
