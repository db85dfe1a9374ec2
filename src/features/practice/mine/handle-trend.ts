// Whether a player is getting better. It says nothing where there are too few games.
import type { MistakeKind } from '../../coach/shared.ts';
import { PATIENCE, readPlayer, type RecordsVisit } from '../../records/index.ts';
import { keptMistakes } from './handle-mine.ts';

const MONTHS = 6;
const FEWEST_WINS = 5;
const FEWEST_MISTAKES = 5;

export interface Trend {
  /** None, or at least two, the earliest first. */
  readonly months: readonly { readonly from: number; readonly overPar: number }[];
  readonly commonest?:
    { readonly kind: MistakeKind; readonly count: number; readonly total: number } | undefined;
}

export async function trendOf(visit: RecordsVisit): Promise<Trend> {
  const today = new Date(visit.now());
  const starts = Array.from({ length: MONTHS + 1 }, (_, index) =>
    Date.UTC(today.getUTCFullYear(), today.getUTCMonth() + index + 1 - MONTHS),
  );
  const player = await readPlayer(visit);
  const read = player && (await visit.records.askAbout(PATIENCE.page, 'readMonths', player.id, starts));
  const months = (read?.ok ? read.value : [])
    .filter(({ wins }) => wins >= FEWEST_WINS)
    .map(({ from, wins, overPar }) => ({ from, overPar: overPar / wins }));

  const mistakes = (await keptMistakes(visit)) ?? [];
  const [first, second] = [...Map.groupBy(mistakes, ({ kind }) => kind)].sort(
    ([, one], [, other]) => other.length - one.length,
  );
  const standsOut =
    first &&
    first[0] !== 'other' &&
    mistakes.length >= FEWEST_MISTAKES &&
    first[1].length > (second?.[1].length ?? 0);
  return {
    months: months.length > 1 ? months : [],
    commonest: standsOut ? { kind: first[0], count: first[1].length, total: mistakes.length } : undefined,
  };
}
