// Finds the connected patches of ink in one pass down a picture. It holds two rows at a time, so that a large or noisy
// picture takes no more memory than a plain one.
import type { Box, Pixels } from './pixels.ts';

interface Patch {
  left: number;
  top: number;
  right: number;
  bottom: number;
  area: number;
  /** The patch that this one turned out to be part of. */
  joined: Patch | null;
}

/** A stretch of ink in one row. `end` is just past it. */
interface Run {
  readonly start: number;
  readonly end: number;
  readonly patch: Patch;
}

/** In pixels. A smaller rank cannot be read. */
const LEAST_HEIGHT = 7;

function whole(patch: Patch): Patch {
  let root = patch;
  while (root.joined) root = root.joined;
  if (root !== patch) patch.joined = root;
  return root;
}

function join(patch: Patch, other: Patch): void {
  if (patch === other) return;
  patch.left = Math.min(patch.left, other.left);
  patch.top = Math.min(patch.top, other.top);
  patch.right = Math.max(patch.right, other.right);
  patch.area += other.area;
  other.joined = patch;
}

/** The patches darker than `level` that have the size and build of a letter. Pixels that touch at a corner are joined. */
export function letterSizedPatches({ width, height, data }: Pixels, level: number): Box[] {
  const boxes: Box[] = [];
  let above: Run[] = [];
  for (let y = 0; y <= height; y++) {
    const runs: Run[] = [];
    const row = y * width;
    for (let x = 0, next = 0; y < height && x < width; x++) {
      if (data[row + x]! >= level) continue;
      const start = x;
      while (x < width && data[row + x]! < level) x++;
      while (next < above.length && above[next]!.end < start) next++;
      let patch: Patch | undefined;
      for (let at = next; at < above.length && above[at]!.start <= x; at++) {
        const touched = whole(above[at]!.patch);
        join((patch ??= touched), touched);
      }
      patch ??= { left: start, top: y, right: x, bottom: y, area: 0, joined: null };
      patch.left = Math.min(patch.left, start);
      patch.right = Math.max(patch.right, x);
      patch.bottom = y + 1;
      patch.area += x - start;
      runs.push({ start, end: x, patch });
    }
    for (const run of above) {
      const patch = whole(run.patch);
      if (patch.bottom !== y) continue;
      const box = {
        left: patch.left,
        top: patch.top,
        width: patch.right - patch.left,
        height: y - patch.top,
      };
      const aspect = box.width / box.height;
      const filled = patch.area / (box.width * box.height);
      if (box.height >= LEAST_HEIGHT && aspect > 0.2 && aspect < 1.8 && filled > 0.12 && filled < 0.92)
        boxes.push(box);
      // So that its other runs in that row do not list it again.
      patch.bottom = -1;
    }
    above = runs;
  }
  return boxes;
}
