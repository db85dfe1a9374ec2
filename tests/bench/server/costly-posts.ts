// The most work that one post of moves can ask for, each beside an ordinary post that is answered in the same way.
import { MAX_MOVEMENTS } from '../../../src/engine/game.ts';
import { LONGEST_BURST } from '../../../src/formats/actions.ts';
import { linkQuery, playPath } from '../../../src/formats/game-link.ts';
import { MAX_BODY_BYTES } from '../../../src/platform/form.ts';
import { shuttled } from '../../support/scripted-games.ts';
import { form } from '../../support/http.ts';
import { Visitor } from '../../support/visitor.ts';
import type { Site } from '../../support/site.ts';
import { agent, report } from './players.ts';

const ORDINARY = 50;

const plain = (moves: number, fields: Record<string, string>) => ({
  path: playPath(shuttled(moves)),
  sent: form(fields),
});

const script = (moves: number) => ({
  path: '/fragments/board',
  sent: report('costly', linkQuery(shuttled(moves)), moves),
});

const words = (text: string, times: number) => Array(times).fill(text).join(' ');
const fillingBody = (text: string) => words(text, Math.floor((MAX_BODY_BYTES - 16) / (text.length + 1)));

const beforeBurst = MAX_MOVEMENTS - LONGEST_BURST;
// With the eight out of the way, the ten goes to and fro between a jack and a cell.
const bestMoves = `8C-c ${words('TC-best', LONGEST_BURST - 1)}`;

/** The first of each kind is its peer. */
export const COSTLY_POSTS = [
  {
    status: 200,
    posts: {
      'Script: an ordinary move': script(ORDINARY),
      'Script: the longest link': script(MAX_MOVEMENTS),
    },
  },
  {
    status: 303,
    posts: {
      'Form: an ordinary move': plain(ORDINARY, { card: '6S', to: 'c' }),
      'Form: a burst of best moves': plain(beforeBurst, { burst: bestMoves }),
      'Form: that burst, then undos': plain(beforeBurst, { burst: `${bestMoves} ${words('undo', 2900)}` }),
      'Form: the longest game, typed': plain(2, { type: words('ba ab', MAX_MOVEMENTS / 2 - 1) }),
    },
  },
  {
    status: 422,
    posts: {
      'Refused: an ordinary move': plain(ORDINARY, { card: '6S', to: '2' }),
      'Refused: the end of a burst': plain(beforeBurst + 2, { burst: bestMoves }),
      'Refused: a full body, typed on a new game': plain(2, { type: fillingBody('ba ab') }),
      'Refused: a full body, typed on the longest': plain(MAX_MOVEMENTS - 2, { type: fillingBody('ba ab') }),
    },
  },
];

export function poster(site: Site, { path, sent }: ReturnType<typeof plain>, expected: number) {
  const player = new Visitor(site.url, { agent });
  return async () => {
    const { status } = await player.send(path, sent);
    if (status !== expected) throw new Error(`${sent.body?.slice(0, 40)} got ${status}, not ${expected}`);
  };
}
