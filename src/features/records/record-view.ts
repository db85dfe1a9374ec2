import { CLASSIC_DEALS } from '../../engine/deals.ts';
import { isStandard, makeRules } from '../../engine/rules.ts';
import { explain } from '../../ui/explain.ts';
import { type Figure, type Formats, minutesAndSeconds } from '../../ui/format.ts';
import type { RecordProblem } from './handle-record.ts';
import { nextDeal } from './standing-view.ts';
import type { StoredTotals } from './store/totals.ts';

const NONE = '–';

export const groupedCode = (code: string): string => code.replace(/(.{4})(?!$)/g, '$1-');

/** Standard FreeCell, and then the most played. */
export function inOrder(totals: readonly StoredTotals[]): StoredTotals[] {
  const rank = ({ game, cells }: StoredTotals): number => Number(isStandard(makeRules(game, cells)));
  return totals.filter(({ played }) => played > 0).sort((a, b) => rank(b) - rank(a) || b.played - a.played);
}

/** The lowest of the 32,000 that is neither won nor proved lost. */
export function nextClassicOf(totals: StoredTotals): number | undefined {
  const deal = nextDeal({ ...totals, deal: totals.nextClassic - 1 }, { totals })?.deal;
  return deal !== undefined && deal <= CLASSIC_DEALS ? deal : undefined;
}

/** What the redirect after a form says was done. */
export function doneSentence({ records }: Messages, query: URLSearchParams): string | undefined {
  const count = (name: string): number => Number(/^\d{1,6}$/.exec(query.get(name) ?? '')?.[0] ?? 0);
  const puzzles = query.has('puzzles') ? ` ${records.load.puzzlesDone(count('puzzles'))}` : '';
  if (query.has('loaded')) return records.load.done(count('loaded'), count('known')) + puzzles;
  const done = (['deleted', 'joined'] as const).find((name) => query.has(name));
  return done && records.done[done];
}

export function problemSentence(t: Messages, problem: RecordProblem, megabytes: number): string {
  const { problems, transfer, load } = t.records;
  if (problem.kind === 'form') return explain(t.errors, problem.error);
  if (problem.kind === 'too-large') return load.tooLarge(megabytes);
  if (problem.kind === 'file') {
    const { error } = problem;
    if ('field' in error) return load.inGame(error.game, error.field, load.faults[error.code]);
    if (error.code === 'bad-puzzles') return load.badPuzzles(error.limit);
    return error.code === 'too-many' ? load.tooMany(error.limit) : load[error.code];
  }
  if (problem.kind !== 'code') return problems[problem.kind];
  const { error } = problem;
  if (error.code === 'code-length') return transfer.wrongLength(error.length, error.expected);
  return error.code === 'code-character' ? transfer.wrongCharacter(error.character) : transfer.unknown;
}

const timeOf = (ms: number | null): string => (ms === null ? NONE : minutesAndSeconds(ms));

export function figuresOf(t: Messages, { number, percent, signed }: Formats, totals: StoredTotals): Figure[] {
  const { played, won, lost, wonWithUndo, wonWithCoach, wonWithPar, overPar } = totals;
  const { figures } = t.records;
  const kinds = t.records.kindsOfWin(won - wonWithUndo - wonWithCoach, wonWithUndo, wonWithCoach);
  return [
    { id: 'played', value: number(played), ...figures.played },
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
  ];
}
