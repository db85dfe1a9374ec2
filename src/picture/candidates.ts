// The first, rough look at a picture: which patches of ink might be ranks, at any size and in any place.
import { loadNetwork, runNetwork, softmax } from './network.ts';
import { letterSizedPatches } from './patches.ts';
import { type Box, cutOut, type Pixels } from './pixels.ts';
import saved from './weights/candidates.json' with { type: 'json' };

const NETWORK = loadNetwork(saved);

/** Thin strokes hold together only at a light level, and crowded ones come apart only at a dark one. */
const INK_LEVELS = [130, 80, 180];

/** Bounds the time for a screen full of text. The tallest are kept. */
const MOST_PATCHES = 8000;

/** Where a rank is: its middle across, its top, and its height. */
export interface Place {
  readonly x: number;
  readonly top: number;
  readonly size: number;
}

export interface Candidate extends Place {
  /** The chance that it is a rank. */
  readonly chance: number;
}

function distinctPatches(grey: Pixels): Box[] {
  const seen = new Set<number>();
  const keyOf = (left: number, top: number, height: number): number =>
    (top * grey.width + left) * 512 + (height % 512);
  const near = [0, -1, 1];
  return INK_LEVELS.flatMap((level) => letterSizedPatches(grey, level)).filter(({ left, top, height }) => {
    const isSeen = near.some((x) =>
      near.some((y) => near.some((more) => seen.has(keyOf(left + x, top + y, height + more)))),
    );
    if (!isSeen) seen.add(keyOf(left, top, height));
    return !isSeen;
  });
}

function candidateOf(grey: Pixels, { left, top, width, height }: Box): Candidate {
  const side = 1.4 * Math.max(width, height);
  const square = {
    left: left + (width - side) / 2,
    top: top + (height - side) / 2,
    width: side,
    height: side,
  };
  const [, chance] = softmax([...runNetwork(NETWORK, cutOut(grey, square, 16, 16)).data]);
  // A wide 10 is placed by its left part, which is in line with the other ranks.
  return { x: left + Math.min(width, 0.8 * height) / 2, top, size: height, chance: chance! };
}

/** From the top of the picture down. */
export function findCandidates(grey: Pixels): Candidate[] {
  const candidates = distinctPatches(grey)
    .filter(({ height }) => height < Math.max(grey.width, grey.height) / 12)
    .sort((a, b) => b.height - a.height)
    .slice(0, MOST_PATCHES)
    .map((box) => candidateOf(grey, box))
    .filter(({ chance }) => chance > 0.05)
    .sort((a, b) => b.chance - a.chance);
  const kept: Candidate[] = [];
  for (const candidate of candidates) {
    const isSame = ({ x, top, size }: Candidate): boolean =>
      Math.abs(x - candidate.x) < 0.3 * size && Math.abs(top - candidate.top) < 0.3 * size;
    if (!kept.some(isSame)) kept.push(candidate);
  }
  return kept.sort((a, b) => a.top - b.top);
}
