import { Agent } from 'node:http';
import { dealPosition } from '../../../src/engine/deals.ts';
import { FREECELL } from '../../../src/engine/rules.ts';
import { boardCode } from '../../../src/formats/game-link.ts';
import { reportFields } from '../../../src/features/records/browser-report.ts';
import { type ScriptedMove, scriptedWin } from '../../support/scripted-games.ts';
import { form } from '../../support/http.ts';
import { Visitor } from '../../support/visitor.ts';
import type { Site } from '../../support/site.ts';

export const agent = new Agent({ keepAlive: true });

interface PlayedMove extends ScriptedMove {
  deal: number;
  steps: number;
  link: string;
  /** The same game as a pasted board, which no record takes. */
  pasted: string;
}

const GAMES = Array.from({ length: 40 }, (_, index): PlayedMove[] => {
  const deal = index + 1;
  const board = `board=${boardCode(dealPosition(deal, FREECELL))}`;
  return scriptedWin(deal).map((move, made) => {
    const link = move.next.split('?')[1]!;
    return { ...move, deal, steps: made + 1, link, pasted: link.replace(`deal=${deal}`, board) };
  });
});

/** What the board's script posts after so many steps, taken a second apart. */
export function report(id: string, link: string, steps: number) {
  const now = steps * 1000;
  const sitting = { id, link, steps, inherited: 0, undone: false, began: 0, moved: now, playedMs: now };
  return form({ ...reportFields(sitting, now), steps: String(steps) });
}

const reporting = (field: 'link' | 'pasted') => async (player: Visitor, move: PlayedMove) => {
  const sent = report(`sitting${move.deal}`, move[field], move.steps);
  const { status } = await player.send('/fragments/board', sent);
  // 202 says that the database is still writing it.
  if (status !== 200 && status !== 202) throw new Error(`${move[field]} got ${status}`);
};

export const scriptMove = reporting('link');
export const unrecordedMove = reporting('pasted');

/** As the plain form sends it. The reply is a redirect, which is not followed. */
export const formMove = (player: Visitor, move: ScriptedMove) => player.move(move);

/** A move without JavaScript: the form, and the board that it leads to. */
export async function plainMove(player: Visitor, move: ScriptedMove) {
  await player.move(move);
  const { status } = await player.send(move.next);
  if (status !== 200) throw new Error(`${move.next} got ${status}`);
}

/** Each call of a client makes its next move. A win played over would not be stored, so then a new player sits down. */
export function players(
  site: Site,
  count: number,
  send: (player: Visitor, move: PlayedMove) => Promise<unknown>,
) {
  return Array.from({ length: count }, (_, seat) => {
    let player: Visitor;
    let moves: PlayedMove[] = [];
    return () => {
      if (moves.length === 0) {
        player = new Visitor(site.url, { agent });
        moves = [...GAMES.slice(seat % GAMES.length), ...GAMES.slice(0, seat % GAMES.length)]
          .flat()
          .reverse();
      }
      return send(player, moves.pop()!);
    };
  });
}
