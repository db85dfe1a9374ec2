// Playing through the handlers, on a device from visit.ts.
import { FREECELL } from '../../src/engine/rules.ts';
import { handlePlay } from '../../src/features/play/handle-play.ts';
import { dealLink, playPath } from '../../src/formats/game-link.ts';
import { ownMoves } from './par.ts';

/** Posts the board's form, and resolves to the board that would be drawn next. */
export async function send(device, path, fields) {
  const outcome = await handlePlay(device.post(path, fields));
  return (outcome.kind === 'redirect' ? await handlePlay(device.get(outcome.path)) : outcome).reply;
}

/** Types a win of a deal, all at once. */
export function winDeal(device, deal, rules = FREECELL) {
  return send(device, playPath(dealLink(deal, rules)), { type: ownMoves(deal, rules) });
}
