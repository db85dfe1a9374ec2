import { parseDealNumber } from '../../../engine/deals.ts';
import { GAME_NAMES, type GameName, MAX_CELLS } from '../../../engine/rules.ts';
import { type Field, type Filters, NO_FILTERS, PROOFS, type Range, SORTS, STATES } from './filters.ts';

export type Fault = { readonly text: string } & (
  | { readonly code: 'choice'; readonly choices: readonly string[] }
  | { readonly code: 'cells' | 'par' | 'deal' | 'page' }
  | { readonly code: 'beyond'; readonly last: number }
);

export interface FinderQuery {
  /** A field with a fault has its usual value here. */
  readonly filters: Filters;
  readonly faults: Partial<Record<Field, Fault>>;
}

/** Longer text is refused unread. */
const LONGEST_FIELD = 40;

/** Without the direction marks and wide digits that come with pasted text, and with one kind of dash. */
const tidy = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/[\p{Pd}−]|\.{2,}/gu, '-')
    .trim()
    .toLowerCase();

/** Written as a deal number may be: `#617`, `11,982` or `11 982`. */
function wholeNumber(text: string): number | undefined {
  if (text === '0') return 0;
  const read = parseDealNumber(text);
  return read.ok && read.value > 0 ? read.value : undefined;
}

const inOrder = ({ from, to }: Range): Range =>
  from !== undefined && to !== undefined && from > to ? { from: to, to: from } : { from, to };

/** One number, or two with a dash between them. */
function readRange(text: string): Range | undefined {
  const ends = text.split('-').map((end) => wholeNumber(end.trim()));
  return ends.length > 2 || ends.includes(undefined)
    ? undefined
    : inOrder({ from: ends[0], to: ends.at(-1) });
}

function readCells(text: string): Range | undefined {
  const range = readRange(text.replace(/\+$/, `-${MAX_CELLS}`));
  return (range?.to ?? Infinity) <= MAX_CELLS ? range : undefined;
}

/** `lastDeal` gives the end of a game's survey. */
export function readFilters(query: URLSearchParams, lastDeal: (game: GameName) => number): FinderQuery {
  const faults: FinderQuery['faults'] = {};
  const typed = (field: Field): string => query.get(field) ?? '';

  function read<Value>(
    field: Field,
    parse: (text: string) => Value | undefined,
    fault: (text: string) => Fault,
  ): Value | undefined {
    const text = typed(field);
    const isTooLong = text.length > LONGEST_FIELD;
    if (!isTooLong && tidy(text) === '') return undefined;
    const value = isTooLong ? undefined : parse(tidy(text));
    if (value === undefined) faults[field] = fault(text);
    return value;
  }

  const choice = <Choice extends string>(field: Field, choices: readonly Choice[]): Choice | undefined =>
    read(
      field,
      (text) => choices.find((one) => one === text),
      (text) => ({ code: 'choice', text, choices }),
    );

  /** A whole range may be typed into either box. */
  function pair(first: Field, second: Field, code: 'par' | 'deal'): Range {
    const [low, high] = [first, second].map((field) => read(field, readRange, (text) => ({ code, text })));
    const whole = [low, high].find((range) => range?.from !== range?.to);
    return inOrder({ from: low?.from ?? whole?.from, to: high?.to ?? whole?.to });
  }

  const game = choice('game', GAME_NAMES) ?? NO_FILTERS.game;
  const deals = pair('from', 'to', 'deal');
  const last = lastDeal(game);
  if ((deals.from ?? 1) > last) {
    const field = typed('from') ? 'from' : 'to';
    faults[field] ??= { code: 'beyond', text: typed(field), last };
  }
  const filters: Filters = {
    game,
    deals,
    fewest: read('fewest', readCells, (text) => ({ code: 'cells', text })) ?? {},
    par: pair('par-from', 'par-to', 'par'),
    proof: choice('proof', PROOFS),
    state: choice('state', STATES),
    sort: choice('sort', SORTS) ?? NO_FILTERS.sort,
    page: read('page', wholeNumber, (text) => ({ code: 'page', text })) || 1,
  };
  return { filters, faults };
}
