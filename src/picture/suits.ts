// Reads a suit from all that shows of a card: the index, the tops of the pips, and the colour.
import { SUITS } from '../engine/cards.ts';
import type { Place } from './candidates.ts';
import { loadNetwork, runNetwork, softmax } from './network.ts';
import { median, sum, upTo } from './numbers.ts';
import { cutOut, type Pixels, type Tensor } from './pixels.ts';
import saved from './weights/suits.json' with { type: 'json' };

const NETWORK = loadNetwork(saved);

// The network's view, in its own pixels.
const WIDTH = 80;
const HEIGHT = 44;
const ABOVE_RANK = 4;

/** A rank's place, its card's left edge and width, and the top of the rank of any card that covers it. */
interface Strip extends Place {
  readonly left: number;
  readonly width: number;
  readonly nextTop?: number | undefined;
}

function suitChances(strip: Tensor): number[] {
  const { data } = runNetwork(NETWORK, strip);
  // Each place scores each suit, and the best place speaks for the card.
  return softmax(SUITS.map((suit) => Math.max(...data.filter((_, at) => at % SUITS.length === suit))));
}

/** Whether a rank's ink takes more red than green or blue out of the paper, as black, red and orange do not. */
function isBlueOrGreen(picture: Pixels, { x, top, size }: Place): boolean {
  const { data } = cutOut(picture, { left: x - 0.3 * size, top, width: 0.6 * size, height: size }, 8, 12);
  const pixels = upTo(8 * 12).map((at) => [...data.subarray(3 * at, 3 * at + 3)]);
  const darkest = pixels.sort((a, b) => sum(b) - sum(a)).slice(0, 16);
  return median(darkest.map(([red, green, blue]) => red! - Math.min(green!, blue!))) > 0.1;
}

function inBlack(strip: Tensor): Tensor {
  const strongestAt = (at: number): number =>
    Math.max(strip.data[at]!, strip.data[at + 1]!, strip.data[at + 2]!);
  return { ...strip, data: strip.data.map((_, at) => strongestAt(at - (at % 3))) };
}

/** The chance of each suit. */
export function readSuit(picture: Pixels, card: Strip): number[] {
  const { left, width, top, nextTop = Infinity } = card;
  const unit = width / WIDTH;
  const box = { left, top: top - ABOVE_RANK * unit, width, height: HEIGHT * unit };
  const strip = cutOut(picture, box, WIDTH, HEIGHT);
  strip.data.fill(0, Math.round((nextTop - box.top) / unit) * WIDTH * strip.channels);
  const chances = suitChances(strip);
  if (!isBlueOrGreen(picture, card)) return chances;
  // Decks disagree on which suits are blue and green, so the shape alone has the larger say.
  return suitChances(inBlack(strip)).map((byShape, suit) => 0.9 * byShape + 0.1 * chances[suit]!);
}
