// Reads a suit from all that shows of a card: the index, the tops of the pips, and the colour.
import { SUITS } from '../engine/cards.ts';
import { loadNetwork, runNetwork, softmax } from './network.ts';
import { cutOut, type Pixels } from './pixels.ts';
import saved from './weights/suits.json' with { type: 'json' };

const NETWORK = loadNetwork(saved);

// The network's view, in its own pixels.
const WIDTH = 80;
const HEIGHT = 44;
const ABOVE_RANK = 4;

/** A card's left edge and width, the top of its rank, and the top of the rank of any card that covers it. */
export interface Strip {
  readonly left: number;
  readonly width: number;
  readonly top: number;
  readonly nextTop?: number | undefined;
}

/** The chance of each suit. */
export function readSuit(picture: Pixels, { left, width, top, nextTop = Infinity }: Strip): number[] {
  const unit = width / WIDTH;
  const box = { left, top: top - ABOVE_RANK * unit, width, height: HEIGHT * unit };
  const strip = cutOut(picture, box, WIDTH, HEIGHT);
  strip.data.fill(0, Math.round((nextTop - box.top) / unit) * WIDTH * strip.channels);
  const { data } = runNetwork(NETWORK, strip);
  // Each place scores each suit, and the best place speaks for the card.
  return softmax(SUITS.map((suit) => Math.max(...data.filter((_, at) => at % SUITS.length === suit))));
}
