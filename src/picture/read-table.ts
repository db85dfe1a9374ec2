// From pixels to a position. docs/reading-pictures.md describes the steps.
//
//   const reading = readTable({ width, height, channels: 3, data });
//   if (reading?.doubtful.length === 0) solve(FREECELL, reading.position, {});
import type { Card } from '../engine/cards.ts';
import type { Position } from '../engine/position.ts';
import { boardOf } from './board.ts';
import { findTableau } from './columns.ts';
import { findLooseCards } from './loose-cards.ts';
import { findCandidates } from './candidates.ts';
import { withDeal } from './numbered-deal.ts';
import { darkestChannel, invertLightness, type Pixels } from './pixels.ts';
import { readSlots } from './slots.ts';
import { stackGroups } from './stacks.ts';

export interface PictureReading {
  /** Always a whole deck, with four cells. */
  readonly position: Position;
  /** The cards that may be elsewhere. Give no verdict on the position while there are any. */
  readonly doubtful: readonly Card[];
  /** The deal that the game came from, even if moves have been made since. */
  readonly deal: number | null;
}

/** Other windows may hold columns of figures, so the likeliest table is not the only one tried. */
const MOST_TABLES = 3;

function readDarkOnLight(picture: Pixels): PictureReading | undefined {
  const grey = darkestChannel(picture);
  const candidates = findCandidates(grey);
  for (const stacks of stackGroups(grey, candidates).take(MOST_TABLES)) {
    const tableau = findTableau(grey, stacks);
    if (!tableau) continue;
    const slots = readSlots(picture, tableau, findLooseCards(grey, candidates, tableau));
    const board = boardOf(slots);
    if (!board) continue;
    const { position, doubtful, deal } = withDeal(board, slots);
    const unplaced = tableau.isPlaced || deal !== null ? [] : position.columns.flat().slice(0, 1);
    return { position, doubtful: [...new Set([...doubtful, ...unplaced])], deal };
  }
  return undefined;
}

/** Undefined if the picture shows no game of FreeCell. */
export function readTable(picture: Pixels): PictureReading | undefined {
  return readDarkOnLight(picture) ?? readDarkOnLight(invertLightness(picture));
}
