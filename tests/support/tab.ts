// A board that is open on a device from visit.ts, with the script or without it. It follows one winning line.
import { cardName } from '../../src/engine/cards.ts';
import { goTo, playLine } from '../../src/engine/game.ts';
import { handlePlay } from '../../src/features/play/handle-play.ts';
import { handleScript } from '../../src/features/play/handle-script.ts';
import { handleRecord } from '../../src/features/record-page/handle-record.ts';
import { reportFields } from '../../src/features/records/browser-report.ts';
import { linkQuery } from '../../src/formats/game-link.ts';
import { ownLine } from './par.ts';
import { dealGame, linkAt, valueOf } from './games.ts';

let sittings = 0;

export const deliver = (device, sitting) =>
  handleScript(device.post('/fragments/board', reportFields(sitting, device.now)));

export const showRecord = (device) => handleRecord(device.get('/record'));

/** Where "Play" in the header leads: the deal, and how many of its turns are made. */
export async function resumePoint(device) {
  const { deal, game } = linkAt((await handlePlay(device.get('/play?resume'))).path);
  return { deal, at: game.cursor };
}

/** A script hands each report to `send`. */
export function openTab(device, { deal, at = 0 }, isScripted, send = (sitting) => deliver(device, sitting)) {
  const won = valueOf(playLine(dealGame(deal), ownLine(deal), true));
  const queryAt = (cursor) =>
    linkQuery({ deal, game: goTo({ ...won, turns: won.turns.slice(0, cursor) }, cursor) });
  const id = `sitting${++sittings}`;
  let sitting = { id, inherited: at, undone: false, steps: 0, began: undefined };

  const tab = {
    at,
    isWon: false,
    path: () => `/play?${queryAt(tab.at)}`,
    /** `named` is the game's id, as the page had it. */
    giveUp(named) {
      if (!isScripted) return handlePlay(device.post(tab.path(), { do: 'give-up', named }));
      const bare = {
        ...sitting,
        id: named,
        link: queryAt(tab.at),
        began: device.now,
        moved: device.now,
        playedMs: 0,
      };
      return send((sitting = { ...(sitting.steps > 0 ? sitting : bare), givenUp: device.now }));
    },
    /** With `undoes`, the latest move is first taken back and made again. */
    async play(count = Infinity, undoes = false) {
      const [path, from] = [tab.path(), tab.at - Number(undoes)];
      tab.at = Math.min(tab.at + count, won.turns.length);
      tab.isWon = tab.at === won.turns.length;
      if (isScripted) {
        const began = sitting.began ?? device.now;
        sitting = {
          ...{
            ...sitting,
            link: queryAt(tab.at),
            steps: sitting.steps + 1,
            undone: sitting.undone || undoes,
          },
          ...{ began, moved: device.now, playedMs: device.now - began },
        };
        return send(sitting);
      }
      const page = undoes ? (await handlePlay(device.post(path, { do: 'undo' }))).path : path;
      const burst = won.turns.slice(from, tab.at).map(({ move }) => `${cardName(move.card)}-${move.to}`);
      const outcome = await handlePlay(device.post(page, { burst: burst.join(' ') }));
      if (outcome.kind !== 'redirect') throw new Error(`Refused: ${JSON.stringify(outcome.reply.refusal)}`);
      return outcome;
    },
  };
  return tab;
}
