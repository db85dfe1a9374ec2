// Whether a report is the player's, and which sitting it stands for. A link proves moves, but not who made them.
import { without } from '../../engine/without.ts';
import {
  beginsGame,
  type RecordedGame,
  gameWithLine,
  isBareGiveUp,
  type Report,
  type Sitting,
} from './game.ts';

/** `games` are the player's games of the report's deal. Nothing if its moves are somebody else's. */
export function admit(games: readonly RecordedGame[], report: Report): Sitting | undefined {
  const holder = games.find(({ sittings }) => sittings.some(({ id }) => id === report.id));
  const known = holder?.sittings.find(({ id }) => id === report.id);
  const { inherited, ...sent } = without(report, 'wasStored');
  if (isBareGiveUp(report)) {
    const isTooLate = holder?.result === 'won' && (report.givenUpAt ?? 0) >= holder.movedAt;
    return known && (isTooLate ? known : { ...known, givenUpAt: report.givenUpAt });
  }

  const source = inherited
    ? gameWithLine(games, inherited.slice(0, report.moves.length) || inherited)
    : undefined;
  if (inherited ? !source : !known && !beginsGame(report)) return undefined;
  // A start is kept as it first arrived, since each report's is late by another amount.
  const startedAt = known?.startedAt ?? Math.max(report.startedAt, source?.startedAt ?? 0);
  const sitting: Sitting = {
    ...{ ...sent, startedAt, placedAt: known?.placedAt ?? startedAt, isLoaded: false },
    continues: source && (known?.continues ?? source.id),
    // A line to redo is the player's only if what they took over was.
    lines: !inherited || gameWithLine(games, inherited) ? report.lines : [],
  };

  // A tab that plays on after the game was won elsewhere takes nothing from that win.
  const isOvertaken = games.some(
    (game) =>
      game.result === 'won' &&
      startedAt < game.movedAt &&
      game.movedAt < report.movedAt &&
      (game.givenUpAt ?? Infinity) > startedAt,
  );
  if (!isOvertaken) return sitting;
  const lines = [sitting.moves, ...sitting.lines];
  return known ? { ...known, lines } : { ...sitting, lines, help: 'none', playedMs: 0, isWon: false };
}
