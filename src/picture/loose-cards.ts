// Finds the cards that lie outside the columns, in the cells and on the foundations, wherever a program puts those.
import { type Edges, edgesAt, paperAt, topEdgeAt } from './card-edges.ts';
import { LIKELY, type Tableau } from './columns.ts';
import type { Candidate, Place } from './candidates.ts';
import { bestOf, median, ratio, upTo } from './numbers.ts';
import { greyAt, type Pixels } from './pixels.ts';
import { peaksOf, scanBand, type Sighting } from './ranks.ts';

/** Bounds the time for a table among pages of text. */
const MOST_TRIED = 40;

/** How far from the columns a card may lie, in pitches: above them, or to either side. */
const FURTHEST = 4;

const TEN = 9;

export interface PlacedCard extends Sighting {
  readonly left: number;
  readonly width: number;
}

/** The rank that a candidate stands for. The candidate of a 10 may be its 0 alone, and the tail of a J makes its candidate too tall. */
function rankOfCandidate(grey: Pixels, candidate: Candidate, usualSize: number): Sighting {
  const size = ratio(candidate.size, usualSize) < 1.3 ? usualSize : candidate.size;
  const scan = (x: number): Sighting => scanBand(grey, { x, top: candidate.top, size }, candidate.top)[0]!;
  const [here, further] = [scan(candidate.x), scan(candidate.x - 0.55 * size)];
  return 1.05 * further.presence * further.ranks[TEN]! > here.presence * Math.max(...here.ranks)
    ? further
    : here;
}

/** Where a rank would be below each stretch of paper as wide as a card. It finds a rank that touches its card's edge. */
function placesByPaper(grey: Pixels, { xs, pitch, top, size, edges }: Tableau, paper: number): Place[] {
  const { inset, width } = edges;
  const places: Place[] = [];
  const right = Math.min(grey.width, xs[7]! + FURTHEST * pitch);
  for (let y = Math.max(0, top - FURTHEST * pitch); y < grey.height; y += Math.max(1, width / 60)) {
    let start = Math.max(0, Math.floor(xs[0]! - FURTHEST * pitch));
    for (let end = start; end <= right; end++) {
      if (greyAt(grey, end, y) > 0.8 * paper) continue;
      if (end - start > 0.85 * width && end - start < 1.1 * width) {
        const x = (start + end - width) / 2 + inset;
        const isKnown = places.some(
          (place) => Math.abs(place.x - x) < width / 2 && y - place.top < 1.2 * width,
        );
        if (!isKnown) places.push({ x, top: y, size });
      }
      start = end + 1;
    }
  }
  return places;
}

/** A card goes on below its index. The upturned index at its foot, and a word on a button, have the table there. */
function hasPaperBelow(grey: Pixels, { x, top, size }: Place, width: number, paper: number): boolean {
  const rows = upTo(10).map((row) => top + size + ((width - size) * row) / 10);
  const isPaper = (y: number): boolean =>
    upTo(9).some((at) => greyAt(grey, x + (size * (at - 4)) / 6, y) > 0.8 * paper);
  return rows.filter(isPaper).length >= 8;
}

/** The card that has this rank in its corner, as the columns' cards have theirs. None if the rank is in no corner. */
function cardAround(grey: Pixels, rank: Sighting, usual: Edges): PlacedCard[] {
  const measured = edgesAt(grey, [rank], 1.5 * usual.width);
  // A pip or a court can hide the far edge, but not the near one.
  const toNearEdge = ({ inset, width }: Edges): number =>
    usual.inset < usual.width / 2 ? inset : width - inset;
  if (Math.abs(toNearEdge(measured) - toNearEdge(usual)) > 0.6 * rank.size) return [];
  const edges = ratio(measured.width, usual.width) < 1.25 ? measured : usual;
  return topEdgeAt(grey, rank, edges) > 4
    ? [{ ...rank, left: rank.x - edges.inset, width: edges.width }]
    : [];
}

export function findLooseCards(
  grey: Pixels,
  candidates: readonly Candidate[],
  tableau: Tableau,
): PlacedCard[] {
  const { xs, pitch, size, edges } = tableau;
  const columns = tableau.columns.map((cards) => cards.filter(({ presence }) => presence >= LIKELY));
  const paper = median(columns.flat().map((card) => paperAt(grey, card)));
  const isInColumn = ({ x, top }: Place): boolean =>
    columns.some((cards, at) => {
      const across = x - xs[at]! + edges.inset;
      const bottom = (cards.at(-1)?.top ?? -Infinity) + 1.1 * edges.width;
      return across > 0 && across < edges.width && top > tableau.top - 0.25 * edges.width && top < bottom;
    });
  const isNear = ({ x, top }: Place): boolean =>
    x > xs[0]! - FURTHEST * pitch && x < xs[7]! + FURTHEST * pitch && top > tableau.top - FURTHEST * pitch;
  const mayBeCard = (place: Place): boolean =>
    isNear(place) &&
    !isInColumn(place) &&
    paperAt(grey, place) > 0.8 * paper &&
    hasPaperBelow(grey, place, edges.width, paper);

  const byCandidates = candidates
    .filter((candidate) => ratio(candidate.size, size) < 1.7 && mayBeCard(candidate))
    .sort((a, b) => b.chance - a.chance)
    .slice(0, MOST_TRIED)
    .map((candidate) => rankOfCandidate(grey, candidate, size));
  const byPaper = placesByPaper(grey, tableau, paper)
    .filter(mayBeCard)
    .slice(0, MOST_TRIED)
    .flatMap((place) => peaksOf(scanBand(grey, place, place.top + 0.15 * edges.width)));
  const seen = [...byCandidates, ...byPaper]
    .filter(({ presence }) => presence > 0.2)
    .flatMap((rank) => cardAround(grey, rank, edges));
  const clearestAt = ({ x, top }: Place): PlacedCard | undefined =>
    bestOf(
      seen.filter((other) => Math.abs(other.x - x) < size && Math.abs(other.top - top) < size),
      ({ presence, ranks }) => presence * Math.max(...ranks),
    );
  return seen.filter((card) => clearestAt(card) === card);
}
