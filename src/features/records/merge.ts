// The one way in which games change, whether by play, by loading an export or by joining two records:
//   const games = merge(storedGamesOfTheDeal, arrivedSittings);
// Sittings that overlap in time are one game. The result is the same in any order, and any number of times.
import { type RecordedGame, mostHelp, type Sitting } from './game.ts';

const KEPT_LINES = 12;
const KEPT_SITTINGS = 16;

type Group = [Sitting, ...Sitting[]];

const earliest = (times: readonly (number | null)[]): number | null => {
  const known = times.filter((time) => time !== null);
  return known.length > 0 ? Math.min(...known) : null;
};

/** Leaves out each line that `moves` or another line continues. */
function distinctLines(lines: readonly string[], moves: string): string[] {
  const all = [...new Set(lines)];
  const isCovered = (line: string): boolean =>
    moves.startsWith(line) || all.some((other) => other !== line && other.startsWith(line));
  return all.filter((line) => !isCovered(line)).slice(0, KEPT_LINES);
}

/** Two reports of one sitting. A win is final. A report's times are late by as long as it travelled, so the earlier is truer. */
function joinReports(one: Sitting, other: Sitting): Sitting {
  const lead =
    Number(one.isWon) - Number(other.isWon) || one.steps - other.steps || other.movedAt - one.movedAt;
  const [later, earlier] = lead > 0 ? [one, other] : [other, one];
  const { startedAt, placedAt } = one.startedAt <= other.startedAt ? one : other;
  return {
    ...{ ...later, startedAt, placedAt },
    givenUpAt: earliest([one.givenUpAt, other.givenUpAt]),
    playedMs:
      one.playedMs === null || other.playedMs === null ? null : Math.max(one.playedMs, other.playedMs),
    help: mostHelp(one.help, other.help),
    day: later.day ?? earlier.day,
    // A win that is sent again keeps the par of its day.
    par: (one.isWon ? one : later).par,
    lines: distinctLines([...later.lines, earlier.moves, ...earlier.lines], later.moves),
  };
}

const wonAt = (group: readonly Sitting[]): number | null =>
  earliest(group.map((each) => (each.isWon ? each.movedAt : null)));

const closedAt = (group: readonly Sitting[]): number =>
  earliest([wonAt(group), ...group.map(({ givenUpAt }) => givenUpAt)]) ?? Infinity;

/** In one millisecond, what was played here comes before its copy, and a game before what goes on from it. */
const byStart = (one: Sitting, other: Sitting): number =>
  one.startedAt - other.startedAt ||
  Number(one.isLoaded) - Number(other.isLoaded) ||
  Number(Boolean(one.continues)) - Number(Boolean(other.continues)) ||
  Math.sign(closedAt([one]) - closedAt([other])) ||
  (one.id < other.id ? -1 : 1);

function intoGames(sittings: readonly Sitting[]): Group[] {
  const groups: Group[] = [];
  for (const sitting of sittings.toSorted(byStart)) {
    const last = groups.at(-1);
    const isCopy = sitting.isLoaded && sitting.startedAt === last?.[0].startedAt;
    const owner =
      last && (isCopy || sitting.startedAt < closedAt(last))
        ? last
        : groups.find((group) => group.some(({ id }) => id === sitting.continues));
    if (owner) owner.push(sitting);
    else groups.push([sitting]);
  }
  // Winning a given-up game also ends a later try that was unfinished at that moment, so the two become one game.
  for (const [index, group] of groups.entries()) {
    const won = wonAt(group) ?? -Infinity;
    const open = groups.findIndex(
      (other, at) => at > index && other[0].startedAt < won && won <= closedAt(other),
    );
    if (open >= 0) group.push(...groups.splice(open, 1).flat());
  }
  return groups;
}

/** An export's time holds that of every sitting up to its last move, so those are not added to it. */
function timeOf(sittings: readonly Sitting[]): number {
  const playedAfter = (time: number): number =>
    sittings.reduce(
      (sum, each) => sum + (!each.isLoaded && each.startedAt > time ? (each.playedMs ?? 0) : 0),
      0,
    );
  const copies = sittings.filter(({ isLoaded }) => isLoaded);
  return Math.max(
    playedAfter(-Infinity),
    ...copies.map((copy) => (copy.playedMs ?? 0) + playedAfter(copy.movedAt)),
  );
}

/** Beyond `KEPT_SITTINGS` the oldest are dropped, and the first sitting takes on their time, help and give-up. */
function keptSittings(
  [first, ...rest]: Group,
  latest: Sitting,
  { help, givenUpAt }: Pick<RecordedGame, 'help' | 'givenUpAt'>,
): Group {
  const droppable = rest.filter((each) => each !== latest).sort((one, other) => one.movedAt - other.movedAt);
  const dropped = droppable.slice(0, Math.max(0, rest.length + 1 - KEPT_SITTINGS));
  if (dropped.length === 0) return [first, ...rest];
  const playedMs = first.playedMs === null ? null : timeOf([first, ...dropped]);
  return [{ ...first, help, givenUpAt, playedMs }, ...rest.filter((each) => !dropped.includes(each))];
}

function gameOf(group: Group): RecordedGame {
  const [first] = group;
  const won = wonAt(group);
  const win = group.find(({ isWon, movedAt }) => isWon && movedAt === won);
  const counted = group.filter(
    (each) => !win || each === win || each === first || each.startedAt < win.movedAt,
  );
  // A page that was only looked at reports its time, and no step.
  const moved = group.filter(({ steps, continues }) => steps > 0 || !continues);
  const latest =
    win ??
    moved.reduce((best, each) => (each.movedAt - Number(each.isLoaded) >= best.movedAt ? each : best), first);
  const { moves, moveCount, movedAt, par } = latest;
  // The player once stood somewhere that is not on this line, so they went back, if only by opening an earlier page.
  const wentBack = counted.some((each) => each.movedAt <= movedAt && !moves.startsWith(each.moves));
  const help = counted.map((each) => each.help).reduce(mostHelp, wentBack ? 'undo' : 'none');
  const givenUpAt = earliest(
    group.map((each) => ((each.givenUpAt ?? Infinity) <= (won ?? Infinity) ? each.givenUpAt : null)),
  );
  const recent = group.toSorted((one, other) => other.movedAt - one.movedAt);
  const { id, deal, game, cells, startedAt, placedAt } = first;
  return {
    ...{ id, deal, game, cells, startedAt, placedAt, moves, moveCount, movedAt, par, help, givenUpAt },
    result: win ? 'won' : givenUpAt === null ? 'playing' : 'lost',
    endedAt: won ?? givenUpAt,
    dealWonAt: null,
    playedMs: first.playedMs === null ? null : timeOf(counted),
    day: counted.find(({ day }) => day !== null)?.day ?? null,
    isLoaded: first.isLoaded || Boolean(win?.isLoaded),
    lines: distinctLines(
      recent.flatMap((each) => [each.moves, ...each.lines]),
      moves,
    ),
    sittings: keptSittings(group, latest, { help, givenUpAt }),
  };
}

/** The games of one deal and one set of rules once these sittings are part of them, the earliest first. */
export function merge(stored: readonly RecordedGame[], arrived: readonly Sitting[]): RecordedGame[] {
  const sittings = new Map<string, Sitting>();
  for (const sitting of [...stored.flatMap((game) => game.sittings), ...arrived]) {
    const known = sittings.get(sitting.id);
    sittings.set(sitting.id, known ? joinReports(known, sitting) : sitting);
  }
  const games = intoGames([...sittings.values()]).map(gameOf);
  const [firstWin] = games
    .filter(({ result }) => result === 'won')
    .sort((one, other) => one.movedAt - other.movedAt);
  return games.map((game) =>
    firstWin && game !== firstWin ? { ...game, dealWonAt: firstWin.endedAt } : game,
  );
}
