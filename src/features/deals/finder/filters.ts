// What the finder can be asked, and the address that asks it.
import type { GameName } from '../../../engine/rules.ts';

export const STATES = ['new', 'won', 'lost'] as const;
export type State = (typeof STATES)[number];

/** Whether a deal's par is proved the shortest win there is. */
export const PROOFS = ['proved', 'unproved'] as const;
export type Proof = (typeof PROOFS)[number];

export const SORTS = ['deal', 'par', '-par', 'fewest', '-fewest'] as const;
export type Sort = (typeof SORTS)[number];

export const PAGE_SIZE = 25;

/** Both ends count, and either may be open. */
export interface Range {
  readonly from?: number | undefined;
  readonly to?: number | undefined;
}

export interface Filters {
  readonly game: GameName;
  readonly fewest: Range;
  readonly par: Range;
  readonly proof: Proof | undefined;
  readonly deals: Range;
  readonly state: State | undefined;
  readonly sort: Sort;
  readonly page: number;
}

export const NO_FILTERS: Filters = {
  game: 'freecell',
  fewest: {},
  par: {},
  proof: undefined,
  deals: {},
  state: undefined,
  sort: 'deal',
  page: 1,
};

export const exactly = (value: number): Range => ({ from: value, to: value });

/** The names in the address. */
export type Field =
  'game' | 'fewest' | 'par-from' | 'par-to' | 'proof' | 'from' | 'to' | 'state' | 'sort' | 'page';

export const rangeText = ({ from, to }: Range): string =>
  from === to ? String(from ?? '') : `${from ?? ''}-${to ?? ''}`;

export const fieldsOf = ({
  game,
  fewest,
  par,
  proof,
  deals,
  state,
  sort,
  page,
}: Filters): Record<Field, string> => ({
  game,
  fewest: rangeText(fewest),
  'par-from': String(par.from ?? ''),
  'par-to': String(par.to ?? ''),
  proof: proof ?? '',
  from: String(deals.from ?? ''),
  to: String(deals.to ?? ''),
  state: state ?? '',
  sort,
  page: String(page),
});

const USUAL: Readonly<Record<string, string>> = fieldsOf(NO_FILTERS);

/** Before any language prefix. What is usual is left out. */
export function finderPath(filters: Partial<Filters> = {}): string {
  const fields = Object.entries(fieldsOf({ ...NO_FILTERS, ...filters }));
  const query = new URLSearchParams(fields.filter(([name, value]) => value !== USUAL[name])).toString();
  return query ? `/deals/find?${query}` : '/deals/find';
}

/** Opens at the list, which on a phone is below the form. */
export const foundPath = (filters: Partial<Filters> = {}): string => `${finderPath(filters)}#found`;
