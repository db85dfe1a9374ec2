// The most work that one request can ask of each route. A new route gets a line in the table at the end.
import { goTo, MAX_MOVEMENTS, playedMoves } from '../../../src/engine/game.ts';
import { legalMoves } from '../../../src/engine/moves.ts';
import { isCell } from '../../../src/engine/piles.ts';
import { PUZZLES } from '../../../src/features/practice/puzzles/catalogue.ts';
import { startOf } from '../../../src/features/practice/puzzles/puzzle.ts';
import { newPlayerCode } from '../../../src/features/records/player-code.ts';
import { MAX_BOARD_SIZE } from '../../../src/formats/board-text/read.ts';
import { boardCode, cardCode, linkQuery, movesCode } from '../../../src/formats/game-link.ts';
import { writeNotation } from '../../../src/formats/notation.ts';
import { LOAD_BYTES, MAX_BODY_BYTES, MAX_FIELDS } from '../../../src/platform/form.ts';
import { MAX_HEADER_BYTES } from '../../../src/server/refusals.ts';
import { shuttled, winOfLength } from '../../support/scripted-games.ts';
import { form, type Sent } from '../../support/http.ts';
import { COSTLY_POSTS } from './costly-posts.ts';
import { report } from './players.ts';

/** Every request comes from this player, whose record is full of the longest games, unless it has its own cookies. */
export const OWNER = newPlayerCode();
export const STORED_GAMES = 2000;

type Costly = [name: string, path: string, status: number, sent?: Sent];

const fill = (text: string, bytes: number) => text.repeat(Math.floor(bytes / text.length));
const HEADER_ROOM = MAX_HEADER_BYTES - 6000;
const BODY_ROOM = MAX_BODY_BYTES - 400;

const win = winOfLength(1, MAX_MOVEMENTS - 60);
const WON = linkQuery({ deal: 1, game: win });
const TO_WATCH = linkQuery({ deal: 1, game: goTo(win, 1000) });
const LONGEST = linkQuery(shuttled(MAX_MOVEMENTS - 100));
const SOLUTION = writeNotation(win.rules, win.start, playedMoves(win)).join(' ');
const HINTS = `1.mark.freecell4_${boardCode(win.start)}_${movesCode(win.turns).slice(0, 1900)}`;
const FIELDS = fill('a=1&', HEADER_ROOM);

/** Moves from cell to cell never end a trap. */
const IDLE_TRY = PUZZLES.flatMap((puzzle) => {
  const { rules, start } = startOf(puzzle);
  const idle = legalMoves(rules, start).find(({ from, to }) => isCell(from) && isCell(to));
  if (puzzle.kind !== 'trap' || !idle) return [];
  const code = cardCode(idle.card);
  return `${puzzle.name}?hint&moves=${fill(code + idle.to + code + idle.from, 2 * MAX_MOVEMENTS)}`;
})[0];

const cookies = (cookie: string, sent: Sent = {}): Sent => ({
  ...sent,
  headers: { ...sent.headers, cookie },
});
const MANY_COOKIES = Array.from({ length: HEADER_ROOM / 8 }, (_, index) => `c${index}=1`).join(';');
const FULL_FORM: Sent = {
  ...form({}),
  body: fill(`a=${fill('%E2%99%A0', BODY_ROOM / MAX_FIELDS)}aaaaaaaaa&`, BODY_ROOM),
};

const part = (name: string, text: string) =>
  `--boundary\r\nContent-Disposition: form-data; name=${name}\r\n\r\n${text}\r\n`;
const multipart = (parts: string): Sent => ({
  method: 'POST',
  headers: { 'content-type': 'multipart/form-data; boundary=boundary' },
  body: `${parts}--boundary--\r\n`,
});
export const file = (text: string) => multipart(part('"file"; filename="file"', text));
const board = (text: string) => multipart(part('"board"', fill(text, MAX_BOARD_SIZE)));
const solution = (text: string) => multipart(part('"deal"', '1') + part('"solution"', text));
const asking = (question: string) => form({ link: LONGEST, do: question });

const PLAIN_PAGES =
  `/ /rules /strategy /history /variants /solvers /deals /statistics /supermoves /privacy /solve
  /settings /record /practice /daily/calendar /offline /offline/board /offline/deals.json /worker.js /robots.txt /sitemap.xml
  /statistics.csv /manifest.webmanifest /healthz /readyz`.split(/\s+/);

// prettier-ignore
export const COSTLY_REQUESTS: Costly[] = [
  ...PLAIN_PAGES.map((path): Costly => ['A full address', `${path}?${FIELDS}`, 200]),
  ...COSTLY_POSTS.flatMap(({ status, posts }) => Object.entries(posts).slice(1).map(([name, { path, sent }]): Costly => [name, path, status, sent])),
  ['No such page', fill('/a', HEADER_ROOM), 404],
  ['Today', `/daily?${FIELDS}`, 302],
  ['A day', '/daily/2026-06-10', 200],
  ['Every filter, sorted', `/deals/find?fewest=0-8&par-from=1&from=1&state=new&sort=-par&page=999&${FIELDS}`, 200],
  ['A full field', `/deals/find?from=${fill('1-', HEADER_ROOM)}`, 400],
  ['A surveyed deal', '/deals/1', 200],
  ['The collections', '/deals/collections', 200],
  ['The largest collection', '/deals/collections/four-cells', 200],
  ['The last deal', '/deals/8589934591', 200],
  ['A search', '/deals/8589934591', 200, form({ do: 'solve' })],
  ['The most room', '/supermoves?cells=8&columns=7', 200],
  ['The longest first game', `/learn?moves=${fill('papb', 3900)}`, 200],
  ['The longest task', `/learn/example?task=digging-wins&moves=${fill('QbQc', 3900)}`, 200],
  ['A new game', '/play', 303],
  ['The longest game', `/play?${LONGEST}`, 200],
  ['The longest win', `/play?${WON}`, 200],
  ['Moves past the limit', `/play?${LONGEST}${fill(LONGEST.slice(-4), HEADER_ROOM - 4000)}`, 400],
  ['Many cookies', `/play?${LONGEST}`, 200, cookies(MANY_COOKIES)],
  ['A full cookie of settings', `/play?${LONGEST}`, 200, cookies(`settings=${fill('a%3D1%26', HEADER_ROOM)}`)],
  ['A full cookie of attempts', `/play?${LONGEST}`, 200, cookies(`player=${OWNER};attempts=2.${fill('1_~', HEADER_ROOM)}.${'a'.repeat(22)}`)],
  ['A hint, with a full cookie of hints', `/play?${LONGEST}`, 200, cookies(`hint=${HINTS}`, form({ do: 'hint' }))],
  ['A hint, with a full cookie of games', `/play?${LONGEST}`, 200, cookies(`coached=${fill('a.', HEADER_ROOM)}`, form({ do: 'hint' }))],
  ['A hint on the longest game', `/play?${LONGEST}`, 200, form({ do: 'hint' })],
  ['A review of the longest game', `/play?${LONGEST}`, 200, form({ do: 'review' })],
  ['A review of the longest win', `/play?${WON}`, 200, form({ do: 'review' })],
  ['The longest win', '/fragments/board', 200, report('won', WON, win.cursor)],
  ['A hint on the longest game', '/fragments/board', 200, asking('hint')],
  ['A review of the longest game', '/fragments/board', 200, asking('review')],
  ['The longest game', `/fragments/verdict?${LONGEST}`, 200, form({})],
  ['The longest win', `/watch?${TO_WATCH}&cards=on&go=on`, 200],
  ['Solving the longest game', `/watch?${LONGEST}`, 303, form({})],
  ['The longest win', `/analysis?${TO_WATCH}`, 200],
  ['Analysing the longest win', `/analysis?${TO_WATCH}`, 200, form({ do: 'analyse' })],
  ['Playing on from the longest side line', `/analysis?${WON}&at=0`, 303, form({ play: `0.1900.${movesCode(win.turns)}` })],
  ['Analysing the longest side line', `/analysis?${WON}&at=0&try=${movesCode(win.turns)}&step=1000`, 200, form({ do: 'analyse' })],
  ['The longest game', `/share?${LONGEST}`, 200],
  ['A board of cards in a row', '/solve', 422, board('AS ')],
  ['A board of short lines', '/solve', 422, board('AS\n')],
  ['The same, short enough to read at once', '/solve', 422, form({ board: fill('AS\n', 1000) })],
  ['A board without spaces', '/solve', 422, board('AS')],
  ['A board of spaces', '/solve', 422, board(' ')],
  ['A file in an unclear encoding', '/solve', 422, file(fill('é ש', MAX_BOARD_SIZE * 0.6))],
  ['A deal, solved', '/solve', 200, form({ board: '8589934591', do: 'solve' })],
  ['The longest solution', '/solve', 303, solution(SOLUTION)],
  ['The longest solution, with a fault', '/solve', 422, solution(`${SOLUTION.slice(0, -30)} 11`)],
  ['A solution past the limit', '/solve', 422, solution(`1a ${fill('ab ba ', BODY_ROOM)}`)],
  ['A solution of empty lines', '/solve', 422, solution(fill('\n', BODY_ROOM))],
  ['The longest try', `/practice/${IDLE_TRY}`, 200],
  ['A full cookie of puzzles', '/practice/next', 302, cookies(`player=${OWNER};puzzles=${fill('trap-1_1.', HEADER_ROOM)}`)],
  ['The longest win, not the player’s', `/challenge?${WON}`, 422, cookies(`player=${newPlayerCode()}`, FULL_FORM)],
  ['An unknown challenge', `/challenge/${'0'.repeat(24)}`, 404, FULL_FORM],
  ['A full form', '/settings', 303, FULL_FORM],
  ['A full form', '/record', 422, FULL_FORM],
  ['The longest games', '/record/export.json', 200],
  ['The longest games', '/record/export.csv', 200],
  ['The largest file', '/record/load', 422, file(fill('x', LOAD_BYTES - 400))],
  ['The most fields', '/record/load', 413, multipart(fill(part('"a"', ''), LOAD_BYTES - 400))],
];
