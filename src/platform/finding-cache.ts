import { LRUCache } from 'lru-cache';
import { settledKey } from '../engine/autoplay.ts';
import { type Position, positionKey } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import { type Finding, LOST, type Search, winBy } from '../solver/finding.ts';
import { followLine, type Line, stopsOf } from '../solver/follow-line.ts';
import type { Solution } from '../solver/solve.ts';

type Entry =
  | { readonly verdict: 'winnable'; readonly line: Line; readonly effort: number }
  | { readonly verdict: 'unwinnable' }
  | { readonly verdict: 'unknown'; readonly positions: number };

const keyOf = ({ game, cells }: Rules, position: string): string => `${game} ${cells} ${position}`;

/** Recent answers. A short win is filed under every position along it, so following it needs no more searches. */
export class FindingCache {
  private readonly entries: LRUCache<string, Entry>;

  constructor(maxPositions: number) {
    this.entries = new LRUCache({ max: maxPositions });
  }

  get size(): number {
    return this.entries.size;
  }

  /** Nothing, unless the answer that was kept is as good as this search would give. */
  get(rules: Rules, position: Position, { budget, effort }: Search): Finding | undefined {
    const entry = this.entries.get(keyOf(rules, settledKey(rules, position)));
    if (!entry) return undefined;
    if (entry.verdict === 'unwinnable') return LOST;
    if (entry.verdict === 'unknown')
      return entry.positions >= budget ? { verdict: 'unknown', moves: [], moveCount: 0 } : undefined;
    const moves = entry.effort >= effort ? followLine(rules, entry.line, position) : undefined;
    return moves && winBy(rules, position, moves);
  }

  set(rules: Rules, start: Position, { effort }: Search, { verdict, moves, positions }: Solution): void {
    const key = keyOf(rules, settledKey(rules, start));
    if (verdict === 'unwinnable') this.entries.set(key, { verdict });
    else if (verdict === 'unknown') {
      // A search that ran out of time must not push out a win.
      if (this.entries.peek(key)?.verdict !== 'winnable') this.entries.set(key, { verdict, positions });
    } else {
      const entry = { verdict, line: { start, moves }, effort };
      // Nobody is shown a line that was not shortened, so nobody follows it.
      const stops = effort > 0 ? stopsOf(rules, entry.line) : [];
      for (const { position } of stops) this.entries.set(keyOf(rules, positionKey(position)), entry);
      this.entries.set(key, entry);
    }
  }
}
