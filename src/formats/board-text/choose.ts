import { fail, ok, type Result } from '../../engine/result.ts';
import type { GameName } from '../../engine/rules.ts';
import { isReachable, matchesDeal } from './evidence.ts';
import { hasWideGap, type Known } from './layouts.ts';
import type { BoardError, BoardNote, Layout, Reading } from './report.ts';
import { readRows } from './rows.ts';
import type { Slots } from './sections.ts';
import { isDealtShape } from './write.ts';

export interface Candidate extends Omit<Reading, 'choice'> {
  readonly layout: Layout;
  readonly deal: number | null;
  readonly slots: Slots;
  readonly isLoose: boolean;
  readonly isList: boolean;
  readonly notes: readonly BoardNote[];
}

/** Those that have the evidence, or all of them if none has. */
function narrow<Item>(items: readonly Item[], hasEvidence: (item: Item) => boolean): readonly Item[] {
  const kept = items.length > 1 ? items.filter(hasEvidence) : items;
  return kept.length > 0 ? kept : items;
}

/** The number of columns other than eight that a whole deck was dealt to, going by the lengths of its lines. */
const otherWidth = (lengths: readonly number[]): number | undefined =>
  [7, 6, 9, 10].find((width) => {
    const columns = Array.from({ length: width }, (_, column) => Math.ceil((52 - column) / width));
    const rows = Array.from({ length: columns[0]! }, (_, row) => Math.min(width, 52 - row * width));
    return [columns.join(), rows.join()].includes(lengths.join());
  });

/** Why the lines make no board, if they make none, or only one that passes over their gaps. */
function findFault(candidates: readonly Candidate[], { table, headings }: Known): BoardError | undefined {
  const filled = table.filter(({ cards }) => cards.length > 0);
  const lengths = filled.map(({ cards }) => cards.length);
  const columns = table.length === filled.length ? otherWidth(lengths) : undefined;
  const isPlayed = ({ isList, isLoose, position }: Candidate): boolean =>
    !isList && !isLoose && isReachable(position.columns);
  if (columns && !candidates.some(isPlayed)) return { code: 'column-count', columns };
  if (candidates.some(({ isLoose }) => !isLoose)) return undefined;
  // Lines that are out of step with each other may be rows whose spacing was lost: never take those for columns.
  const rows = readRows(filled, headings);
  const tapers = lengths.slice(2, -1).every((length, index) => length <= lengths[index + 1]!);
  const isHeld = candidates.some(
    ({ layout, position }) =>
      (layout === 'top-rows' ||
        (layout === 'columns' && filled.length === 8 && (!tapers || matchesDeal(position.columns)))) &&
      !headings &&
      isReachable(position.columns),
  );
  const indents = filled.map(({ text }) => text.search(/[^ ]/));
  const isRagged = Math.max(...indents) - Math.min(...indents) >= 3;
  const looksLikeRows = headings || isRagged || filled.some(hasWideGap) || candidates.length === 0;
  if (
    !rows.ok &&
    !isHeld &&
    looksLikeRows &&
    Math.max(...lengths) <= Math.min(Math.max(...lengths.slice(0, 3)), 8)
  )
    return { code: 'unclear-row', line: rows.error.number, text: rows.error.text.trim() };
  return !candidates.some(({ position }) => isReachable(position.columns)) && looksLikeRows
    ? { code: 'unclear-layout', lines: filled.length }
    : undefined;
}

/** The readings that the evidence leaves standing, one for each layout. More than one is a question for the user. */
export function choose(
  all: readonly Candidate[],
  known: Known,
  layout?: Layout,
  game?: GameName,
): Result<Candidate[], BoardError> {
  const dealt = all.find(({ deal }) => deal !== null);
  if (dealt) return ok([dealt]);
  const fault = findFault(all, known);
  if (fault) return fail(fault);

  const asked = narrow(all, (one) => one.layout === layout);
  const reachable = new Set(
    asked.filter((one) => !(one.isList && one.isLoose) && isReachable(one.position.columns, game)),
  );
  const isOpen = [...reachable].some((one, index) => index > 0 || one.isLoose);
  const matching = new Set([...reachable].filter((one) => isOpen && matchesDeal(one.position.columns, game)));
  const weigh = (some: readonly Candidate[]): readonly Candidate[] =>
    narrow(
      narrow(some, (one) => reachable.has(one)),
      (one) => matching.has(one),
    );
  let left = weigh(narrow(asked, ({ isLoose }) => !isLoose));

  // A reading that passes over a gap comes back only with evidence that the others lack.
  const lacks = (evidence: Set<Candidate>): boolean => evidence.size > 0 && !evidence.has(left[0]!);
  const isWhole = isDealtShape(left[0]!.position.columns) && reachable.has(left[0]!);
  const isContested = !isWhole && (lacks(reachable) || lacks(matching));
  if (isContested) left = lacks(reachable) && lacks(matching) ? weigh(asked) : [...left, ...weigh(asked)];

  const key = ({ position }: Candidate): string => JSON.stringify(position);
  const distinct = left
    .filter((one, index) => left.findIndex((other) => other.layout === one.layout) === index)
    .filter((one, index, kept) => kept.findIndex((other) => key(other) === key(one)) === index);
  // With no evidence, eight columns on eight lines are the documented form.
  const [first] = distinct as [Candidate];
  const isShort = first.notes.some(
    (note) => note.code === 'empty-columns-added' && note.count > known.blanksAfter,
  );
  const isDocumented =
    first.layout === 'columns' && !first.isLoose && !first.isList && !isShort && !isContested;
  if (!isDocumented) return ok(distinct);
  const doubt: BoardNote[] = distinct.some((one) => one.layout === 'rows')
    ? [{ code: 'could-be', layout: 'rows' }]
    : [];
  return ok([{ ...first, notes: [...first.notes, ...doubt] }]);
}
