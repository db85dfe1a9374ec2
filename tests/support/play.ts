// Playing through the handlers, on a device from visit.ts.
import { FREECELL } from '../../src/engine/rules.ts';
import { handlePlay } from '../../src/features/play/handle-play.ts';
import { writeNotation } from '../../src/formats/notation.ts';
import { surveyLine } from '../../src/survey/results.ts';
import { dealGame } from './games.ts';

/** Posts the board's form, and resolves to the reply that would be drawn. */
export const send = async (device, path, fields) => (await handlePlay(device.post(path, fields))).reply;

/** Types par's moves for a deal, all at once. */
export function winDeal(device, deal) {
  const type = writeNotation(FREECELL, dealGame(deal).start, surveyLine(deal, FREECELL)).join(' ');
  return send(device, `/play?deal=${deal}`, { type });
}
