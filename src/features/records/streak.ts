// The streak, as a pure function of games in the order in which they began: go to the last game that was given up,
// and count the wins from there as far as the next unfinished game. Wins beyond that one wait.
//   won, given up, won, won, unfinished, won   gives a streak of 2, and 1 win that waits
//   streaksOf(stretchesOf(games.flatMap((game) => streakEventsOf(game, variant)), 0))
import { isKnownUnwinnable } from '../../engine/deals.ts';
import { makeRules } from '../../engine/rules.ts';
import type { RecordedGame, Variant } from './game.ts';

export const PLACED = [
  'deal',
  'result',
  'help',
  'startedAt',
  'placedAt',
  'endedAt',
  'givenUpAt',
  'dealWonAt',
] as const;
export type Placed = Pick<RecordedGame, (typeof PLACED)[number]>;

/** What a game does to a streak, and at which place in the order. */
export interface StreakEvent {
  readonly at: number;
  readonly startedAt: number;
  readonly kind: 'clean' | 'helped' | 'given-up' | 'unfinished';
}

/** None for a game that is passed over, and two for one that was given up and won after all. */
export function streakEventsOf(game: Placed, { game: name, cells }: Variant): StreakEvent[] {
  const { result, help, startedAt, placedAt, endedAt, givenUpAt, dealWonAt } = game;
  if (isKnownUnwinnable(game.deal, makeRules(name, cells))) return [];
  const events: StreakEvent[] = [];
  if (givenUpAt !== null && givenUpAt < (dealWonAt ?? Infinity))
    events.push({ at: placedAt, startedAt, kind: 'given-up' });
  if (dealWonAt !== null || result === 'lost') return events;
  const kind = result === 'playing' ? 'unfinished' : help === 'none' ? 'clean' : 'helped';
  return [...events, { at: givenUpAt === null ? placedAt : (endedAt ?? placedAt), startedAt, kind }];
}

/**
 * All that a stretch of games says about a streak, in such a form that two stretches can be joined without their games.
 * `head` and `tail` are the wins at its two ends. `since` and `blockedAt` are the places of the last game that ends a
 * streak, and of the first unfinished one after that.
 */
export type StreakSummary = readonly [
  streak: number,
  waiting: number,
  best: number,
  head: number,
  tail: number,
  since: number | null,
  blockedAt: number | null,
];

export const summaryOfWins = (wins: number, since: number | null = null): StreakSummary => [
  wins,
  0,
  wins,
  since === null ? wins : 0,
  wins,
  since,
  null,
];

const isUnbroken = ([, , , , , since, blockedAt]: StreakSummary): boolean =>
  since === null && blockedAt === null;

function joinSummaries(first: StreakSummary, second: StreakSummary): StreakSummary {
  const [streak, waiting, best, head, tail, since, blockedAt] = first;
  const [nextStreak, nextWaiting, nextBest, nextHead, nextTail, nextSince, nextBlockedAt] = second;
  const ends = [
    Math.max(best, nextBest, tail + nextHead),
    isUnbroken(first) ? head + nextHead : head,
    isUnbroken(second) ? tail + nextTail : nextTail,
  ] as const;
  if (nextSince !== null) return [nextStreak, nextWaiting, ...ends, nextSince, nextBlockedAt];
  return blockedAt === null
    ? [streak + nextStreak, nextWaiting, ...ends, since, nextBlockedAt]
    : [streak, waiting + nextStreak + nextWaiting, ...ends, since, blockedAt];
}

/** For the clean streak, a win with undo or the coach also ends it. */
function summaryOf(events: readonly StreakEvent[], isClean: boolean): StreakSummary {
  const single = ({ at, kind }: StreakEvent): StreakSummary =>
    kind === 'unfinished'
      ? [0, 0, 0, 0, 0, null, at]
      : kind === 'given-up' || (isClean && kind === 'helped')
        ? summaryOfWins(0, at)
        : summaryOfWins(1);
  return events.map(single).reduce(joinSummaries, summaryOfWins(0));
}

/** The games from one place up to the next stretch. A change to one game is counted from its own stretch alone. */
export type Stretch = readonly [from: number, any: StreakSummary, clean: StreakSummary];

export const LONGEST_STRETCH = 200;

/** At least one stretch, of which the first begins at `from`. Events at one place stay together. */
export function stretchesOf(unordered: readonly StreakEvent[], from: number): Stretch[] {
  const events = unordered.toSorted((one, other) => one.at - other.at || one.startedAt - other.startedAt);
  const stretches: Stretch[] = [];
  let start = 0;
  do {
    let end = start + LONGEST_STRETCH;
    while (end < events.length && events[end]?.at === events[end - 1]?.at) end++;
    const part = events.slice(start, end);
    stretches.push([
      start === 0 ? from : (part[0]?.at ?? from),
      summaryOf(part, false),
      summaryOf(part, true),
    ]);
    start = end;
  } while (start < events.length);
  return stretches;
}

export interface Streaks {
  readonly streak: number;
  readonly waiting: number;
  readonly bestStreak: number;
  readonly cleanStreak: number;
  readonly bestCleanStreak: number;
  /** The places of the last game that was given up, and of the unfinished one on which wins wait or would. */
  readonly streakSince: number | null;
  readonly blockedAt: number | null;
}

export function streaksOf(stretches: readonly Stretch[]): Streaks {
  const whole = (kind: 1 | 2): StreakSummary =>
    stretches.map((stretch) => stretch[kind]).reduce(joinSummaries, summaryOfWins(0));
  const [[streak, waiting, bestStreak, , , streakSince, blockedAt], [cleanStreak, , bestCleanStreak]] = [
    whole(1),
    whole(2),
  ];
  return { streak, waiting, bestStreak, cleanStreak, bestCleanStreak, streakSince, blockedAt };
}
