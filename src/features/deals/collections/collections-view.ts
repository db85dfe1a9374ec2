// Which deals each collection holds, and how far a player has come with them.
import { CLASSIC_DEALS } from '../../../engine/deals.ts';
import { FREECELL, makeRules, type Rules } from '../../../engine/rules.ts';
import { isParProved, surveyedDeal, surveyedDeals } from '../../../survey/results.ts';

export const COLLECTION_NAMES = ['no-cells', 'four-cells', 'longest', 'shortest', 'famous'] as const;
export type CollectionName = (typeof COLLECTION_NAMES)[number];

export const collectionNamed = (text: string | undefined): CollectionName | undefined =>
  COLLECTION_NAMES.find((name) => name === text);

export const COLLECTIONS_PATH = '/deals/collections';
export const collectionPath = (name: CollectionName): string => `${COLLECTIONS_PATH}/${name}`;

/** A deal, with the rules under which its collection plays it and counts it. */
export interface Member {
  readonly deal: number;
  readonly rules: Rules;
}

export interface MarkedMember extends Member {
  readonly state: 'won' | 'lost' | 'unplayed';
}

export interface Progress {
  readonly name: CollectionName;
  readonly won: number;
  readonly size: number;
}

export interface Square {
  readonly from: number;
  readonly to: number;
  readonly won: number;
}

const PARS_IN_A_COLLECTION = 50;
export const DEALS_IN_A_SQUARE = 1000;

const classics = (): ReturnType<typeof surveyedDeals> =>
  surveyedDeals().filter(({ deal }) => deal > 0 && deal <= CLASSIC_DEALS);

const needing = (cells: number): Member[] =>
  classics()
    .filter(({ fewestCells }) => fewestCells === cells)
    .map(({ deal }) => ({ deal, rules: makeRules('freecell', cells) }));

/** Equal pars stay in the order of their numbers. */
const byPar = (direction: 1 | -1): Member[] =>
  classics()
    .flatMap(({ deal, par }) => (par === null ? [] : [{ deal, par }]))
    .sort((one, other) => direction * (one.par - other.par))
    .slice(0, PARS_IN_A_COLLECTION)
    .map(({ deal }) => ({ deal, rules: FREECELL }));

/** Deal 11982 gets the fifth cell, so that the collection can be finished. */
const famous = (): Member[] =>
  [1, 617, 982, 1941, 11982, 98714, 254076].map((deal) => ({
    deal,
    rules: deal === 11982 ? makeRules('freecell', 5) : FREECELL,
  }));

const MEMBERS: Readonly<Record<CollectionName, readonly Member[]>> = {
  'no-cells': needing(0),
  'four-cells': needing(4),
  longest: byPar(-1),
  shortest: byPar(1),
  famous: famous(),
};

export const membersOf = (name: CollectionName): readonly Member[] => MEMBERS[name];

export const progressOf = (name: CollectionName, members: readonly MarkedMember[]): Progress => ({
  name,
  won: members.filter(({ state }) => state === 'won').length,
  size: members.length,
});

/** The first that is not won, from just after `deal` and round again to just before it. */
export function nextMember(members: readonly MarkedMember[], deal?: number): Member | undefined {
  const at = members.findIndex((member) => member.deal === deal);
  return [...members.slice(at + 1), ...members.slice(0, Math.max(at, 0))].find(
    ({ state }) => state !== 'won',
  );
}

/** What a deal's tile says under its number. Par holds for the usual cells only. */
export function captionOf(t: Messages, { deal, rules }: Member): string {
  if (rules.cells !== FREECELL.cells) return t.names.cells(rules.cells);
  const par = surveyedDeal(deal)?.par;
  return par ? t.board.par(par, isParProved(deal, rules)) : '';
}

/** Why each of the famous deals is. */
export function storiesOf(t: Messages): { deal: number; story: string }[] {
  const stories: Readonly<Record<number, string>> = t.deals.famous;
  return MEMBERS.famous.map(({ deal }) => ({ deal, story: stories[deal] ?? '' }));
}

/** From 0 for no win to 4 for nearly all. The first steps are small, since a thousand wins take months. */
export const shadeOf = ({ won }: Square): number => [1, 25, 250, 900].filter((least) => won >= least).length;
