import { GAME_NAMES, GAMES, makeRules, MAX_CELLS } from '../../../engine/rules.ts';
import { dealLink, playPath } from '../../../formats/game-link.ts';
import { dealPath } from '../../../formats/paths.ts';
import { hasProvedPar } from '../../../survey/record.ts';
import { capitalise, excerpt, isolated } from '../../../ui/format.ts';
import {
  exactly,
  type Field,
  fieldsOf,
  type Filters,
  foundPath,
  PROOFS,
  type Range,
  rangeText,
  SORTS,
  type State,
  STATES,
} from './filters.ts';
import type { Found } from './handle-find.ts';
import type { Fault, FinderQuery } from './read-filters.ts';

export interface FieldView {
  readonly name: Field;
  readonly label: string;
  readonly value: string;
  readonly error: string | undefined;
  /** Without these it is a text box. */
  readonly options?: readonly (readonly [value: string, label: string])[] | undefined;
}

export function faultText({ finder }: Messages, fault: Fault): string {
  const text = isolated(excerpt(fault.text));
  if (fault.code === 'choice') return finder.faults.choice(text, fault.choices);
  return fault.code === 'beyond' ? finder.faults.beyond(fault.last) : finder.faults[fault.code](text);
}

const USUAL_CELLS = GAMES.freecell.rules.cells;
const CELL_CHOICES: readonly Range[] = [
  ...Array.from({ length: USUAL_CELLS + 1 }, (_, cells) => exactly(cells)),
  ...Array.from({ length: USUAL_CELLS }, (_, index) => ({ from: 0, to: index + 1 })),
  { from: USUAL_CELLS + 1, to: MAX_CELLS },
];

function cellsLabel({ names, finder }: Messages, { from = 0, to = MAX_CELLS }: Range): string {
  if (from === to) return capitalise(names.cells(from));
  if (from === 0) return finder.atMost(to);
  return to === MAX_CELLS ? finder.atLeast(from) : finder.between(from, to);
}

/** An address may ask for a range that the list lacks, and the form must not lose it. */
function cellOptions(t: Messages, chosen: Range): FieldView['options'] {
  const ranges = chosen.from === undefined ? CELL_CHOICES : [...CELL_CHOICES, chosen];
  return [['', t.finder.any], ...new Map(ranges.map((range) => [rangeText(range), cellsLabel(t, range)]))];
}

export function formView(t: Messages, { filters, faults }: FinderQuery): FieldView[] {
  const { finder } = t;
  const values = fieldsOf(filters);
  const field = (name: Exclude<Field, 'page'>, options?: FieldView['options']): FieldView => {
    const fault = faults[name];
    const value = fault && !options ? fault.text : values[name];
    return { name, label: finder.labels[name], value, error: fault && faultText(t, fault), options };
  };
  const games = GAME_NAMES.map((game) => [game, t.names.games[game]] as const);
  const states = STATES.map((state) => [state, finder.states[state]] as const);
  const proofs = PROOFS.map((proof) => [proof, finder.proofs[proof]] as const);
  const sorts = SORTS.map((sort) => [sort, finder.sorts[sort]] as const);
  return [
    field('game', games),
    field('fewest', cellOptions(t, filters.fewest)),
    field('par-from'),
    field('par-to'),
    field('from'),
    field('to'),
    field('proof', [['', finder.any], ...proofs]),
    field('state', [['', finder.any], ...states]),
    field('sort', sorts),
  ];
}

interface ResultsView {
  readonly rows: readonly {
    readonly deal: number;
    readonly fewestCells: number | null;
    readonly par: number | null;
    readonly isParProved: boolean;
    readonly state: State;
    readonly path: string;
    readonly playPath: string;
  }[];
  /** The first, the last, and this page with its neighbours. */
  readonly pages: readonly { readonly page: number; readonly path: string; readonly followsGap: boolean }[];
  readonly previous: string | undefined;
  readonly next: string | undefined;
}

export function resultsView(filters: Filters, { deals, page, pages }: Found): ResultsView {
  const rules = makeRules(filters.game);
  const exists = (number: number): boolean => number >= 1 && number <= pages;
  const pathOf = (number: number): string => foundPath({ ...filters, page: number });
  const listed = [...new Set([1, page - 1, page, page + 1, pages])].filter(exists);
  return {
    rows: deals.map((row) => ({
      ...row,
      isParProved: hasProvedPar(row),
      path: dealPath(row.deal, rules),
      playPath: playPath(dealLink(row.deal, rules)),
    })),
    pages: listed.map((number, index) => ({
      page: number,
      path: pathOf(number),
      followsGap: number > (listed[index - 1] ?? 0) + 1,
    })),
    previous: exists(page - 1) ? pathOf(page - 1) : undefined,
    next: exists(page + 1) ? pathOf(page + 1) : undefined,
  };
}
