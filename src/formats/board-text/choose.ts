// Weighs the layouts that fit a text, and says whether the one that is left is certain.
import { TALLEST_COLUMN } from '../../engine/position.ts';
import { buriedCards, FIRST_MILLION, recogniseDeal } from '../../engine/recognise.ts';
import type { GameName } from '../../engine/rules.ts';
import { isReachable, type Known, type Placing } from './layouts.ts';
import type { BoardError, Layout } from './report.ts';
import { hasWideGap, readRows } from './rows.ts';

/** Six buried cards match one of a million deals by chance once in 14,000 times. */
const matchesDeal = ({ columns }: Placing, game?: GameName): boolean =>
  recogniseDeal(buriedCards(columns, game), { range: { ...FIRST_MILLION, fewestCards: 6 } }) !== null;

/** Those that have the evidence, or all of them if none has. */
const narrow = (all: Placing[], hasEvidence: (one: Placing) => boolean | undefined): Placing[] =>
  all.some(hasEvidence) ? all.filter(hasEvidence) : all;

/** The number of columns other than eight that the cards were dealt to, going by the lengths of their lines. */
export function otherWidth({ table }: Known): number | undefined {
  if (table.length > 8 && table.every(({ label }) => label?.isColumn)) return table.length;
  const count = table.flatMap(({ cards }) => cards).length;
  return [7, 6, 9, 10].find((width) => {
    const columns = Array.from({ length: width }, (_, column) => Math.ceil((count - column) / width));
    const rows = Array.from({ length: columns[0] ?? 0 }, (_, row) => Math.min(width, count - row * width));
    return (
      count >= 48 && [columns.join(), rows.join()].includes(table.map(({ cards }) => cards.length).join())
    );
  });
}

/** Why no layout fits. */
export function findFault({ table, headings }: Known): BoardError {
  const rows = readRows(table, headings);
  const areRows = (headings ?? table.some(hasWideGap)) && table.every(({ cards }) => cards.length <= 8);
  if (areRows && !rows.ok)
    return { code: 'unclear-row', line: rows.error.number, text: rows.error.text.trim() };
  return { code: 'unclear-layout', lines: table.length };
}

/** The placings that the evidence does not rule out, one for each layout. One that it does not confirm is a guess. */
export function choose(all: readonly Placing[], layout?: Layout, game?: GameName): Placing[] {
  const isPlayed = (one: Placing): boolean =>
    isReachable(one.columns, game) || (!!one.isLabelled && !one.isWeak);
  // Plain columns that no play could reach may be a made-up position. Such rows are more likely another game.
  const possible = all
    .filter(({ columns }) => columns.every(({ length }) => length <= TALLEST_COLUMN))
    .filter((one) => isPlayed(one) || (one.layout === 'columns' && !one.isWeak));
  const played = narrow(
    narrow(possible, (one) => one.layout === layout),
    isPlayed,
  );
  const needsProof = (one: Placing): boolean => !!one.isWeak || one.notes[0]?.code === 'short-rows';
  const proved = played[1] || played.some(needsProof) ? played.filter((one) => matchesDeal(one, game)) : [];
  const key = ({ columns, slots, tops }: Placing): string => [...columns, slots, tops].join('/');
  const isOpen = !proved[0] && played.every(needsProof);
  return narrow(proved[0] ? proved : played, (one) => !one.isWeak || (isOpen && one.layout === 'columns'))
    .filter(
      (one, index, kept) =>
        kept.findIndex((other) => other.layout === one.layout || key(other) === key(one)) === index,
    )
    .map((one) => ({ ...one, isGuess: one.isGuess || (needsProof(one) && !proved[0]) }));
}
