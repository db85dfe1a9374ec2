import { isStandard, makeRules } from '../../engine/rules.ts';
import { readCount } from '../../formats/actions.ts';
import { isParProved, surveyedPar } from '../../survey/results.ts';
import { explain } from '../../ui/explain.ts';
import { type Figure, type Formats, minutesAndSeconds } from '../../ui/format.ts';
import { problemText } from '../exports/shared.ts';
import type { GameKey } from '../records/index.ts';
import { type RecordedGame, stakeOf, type Totals, totalsFor } from '../records/shared.ts';
import type { RecordProblem, RecordReply } from './handle-record.ts';

const NONE = '–';

export const olderPath = ({ startedAt, id }: GameKey): string =>
  `/record?before=${startedAt}.${encodeURIComponent(id)}#games`;

/** What giving up this game would cost, if anything. */
export function costOf(
  { records }: Messages,
  game: RecordedGame,
  all: readonly Totals[],
): string | undefined {
  const stake = stakeOf(game, totalsFor(all, game));
  return stake && records.giveUp.cost(stake.streak, stake.hasWaiting);
}

/** How many games "Give up all" would end, and the longest streak with them. */
export const unfinishedAmong = (all: readonly Totals[]): { count: number; streak: number } => ({
  count: all.reduce((sum, { played, won, lost }) => sum + played - won - lost, 0),
  streak: Math.max(0, ...all.map(({ streak, blockedAt }) => (blockedAt === null ? 0 : streak))),
});

export const groupedCode = (code: string): string => code.replace(/(.{4})(?!$)/g, '$1-');

/** Standard FreeCell, and then the most played. */
export function inOrder(totals: readonly Totals[]): Totals[] {
  const rank = ({ game, cells }: Totals): number => Number(isStandard(makeRules(game, cells)));
  return totals.filter(({ played }) => played > 0).sort((a, b) => rank(b) - rank(a) || b.played - a.played);
}

/** The deals won without help in a par that is proved. */
export function perfectAmong(wins: RecordReply['winsAtPar'], totals: Totals): number {
  const rules = makeRules(totals.game, totals.cells);
  return wins.filter(
    (win) =>
      totalsFor([totals], win) &&
      win.moveCount === surveyedPar(win.deal, rules) &&
      isParProved(win.deal, rules),
  ).length;
}

/** What the redirect after a form says was done. */
export function doneSentence({ recordPage, exported }: Messages, query: URLSearchParams): string | undefined {
  const count = (name: string): number => readCount(query, name);
  const puzzles = query.has('puzzles') ? ` ${exported.load.puzzlesDone(count('puzzles'))}` : '';
  if (query.has('loaded')) return exported.load.done(count('loaded'), count('known')) + puzzles;
  const done = (['deleted', 'joined', 'given-up'] as const).find((name) => query.has(name));
  return done && recordPage.done[done];
}

export function problemSentence(t: Messages, problem: RecordProblem, megabytes: number): string {
  const { problems, transfer } = t.recordPage;
  if (problem.kind === 'form') return explain(t.errors, problem.error);
  if (problem.kind === 'too-large') return t.exported.load.tooLarge(megabytes);
  if (problem.kind === 'file') return problemText(t, problem.error);
  if (problem.kind !== 'code') return problems[problem.kind];
  const { error } = problem;
  if (error.code === 'code-length') return transfer.wrongLength(error.length, error.expected);
  return error.code === 'code-character' ? transfer.wrongCharacter(error.character) : transfer.unknown;
}

const timeOf = (ms: number | null): string => (ms === null ? NONE : minutesAndSeconds(ms));

export function figuresOf(
  t: Messages,
  { number, percent, signed }: Formats,
  totals: Totals,
  perfect = 0,
): Figure[] {
  const { played, won, lost, wonWithUndo, wonWithCoach, wonWithPar, overPar } = totals;
  const { figures } = t.recordPage;
  const kinds = t.recordPage.kindsOfWin(won - wonWithUndo - wonWithCoach, wonWithUndo, wonWithCoach);
  return [
    {
      id: 'played',
      value: number(played),
      name: figures.played.name,
      help: figures.played.help(won, lost, played - won - lost),
    },
    { id: 'won', value: number(won), name: figures.won.name, help: won > 0 ? kinds : figures.won.help },
    { id: 'rate', value: won + lost > 0 ? percent(won / (won + lost)) : NONE, ...figures.rate },
    { id: 'streak', value: number(totals.streak), ...figures.streak },
    { id: 'best-streak', value: number(totals.bestStreak), ...figures.bestStreak },
    {
      id: 'clean-streak',
      value: number(totals.cleanStreak),
      name: figures.clean.name,
      help: figures.clean.help(totals.bestCleanStreak),
    },
    { id: 'best-time', value: timeOf(totals.bestMs), ...figures.bestTime },
    { id: 'median-time', value: timeOf(totals.medianMs), ...figures.medianTime },
    { id: 'par', value: wonWithPar > 0 ? signed(overPar / wonWithPar) : NONE, ...figures.par },
    ...(perfect > 0 ? [{ id: 'perfect', value: number(perfect), ...figures.perfect }] : []),
  ];
}
