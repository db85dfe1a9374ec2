import { CLASSIC_DEALS } from '../../../engine/deals.ts';
import { FREECELL } from '../../../engine/rules.ts';
import { dealLink, type GameLink, playPath } from '../../../formats/game-link.ts';
import { readForm, statusOfFormError } from '../../../platform/form.ts';
import { dealMarks, DEAL_MARKS, isRecordDown, type RecordsVisit, wonAmong } from '../../records/index.ts';
import {
  COLLECTION_NAMES,
  type CollectionName,
  collectionNamed,
  DEALS_IN_A_SQUARE,
  type MarkedMember,
  type Member,
  membersOf,
  nextMember,
  type Progress,
  progressOf,
  type Square,
} from './collections-view.ts';

/** Names the collection that a deal was last opened from. A game's link says nothing of it. */
const COLLECTION_COOKIE = 'series';
const COOKIE_SECONDS = 7 * 24 * 60 * 60;

interface Marker {
  readonly mark: (member: Member) => MarkedMember;
  /** Of standard FreeCell, if any member is. */
  readonly usual: Uint8Array;
}

/** Reads the record once for each number of cells among these members, and once for those beyond the 32,000. */
async function markerFor(visit: RecordsVisit, members: readonly Member[]): Promise<Marker> {
  const rulesByCells = new Map(members.map(({ rules }) => [rules.cells, rules]));
  const beyond = members.map(({ deal }) => deal).filter((deal) => deal > CLASSIC_DEALS);
  const [wonBeyond, read] = await Promise.all([
    wonAmong(visit, beyond),
    Promise.all(
      [...rulesByCells].map(async ([cells, rules]) => [cells, await dealMarks(visit, rules)] as const),
    ),
  ]);
  const marks = new Map(read);
  return {
    usual: marks.get(FREECELL.cells) ?? new Uint8Array(),
    mark({ deal, rules }) {
      const mark = wonBeyond.includes(deal) ? DEAL_MARKS.won : marks.get(rules.cells)?.[deal];
      return {
        deal,
        rules,
        state: mark === DEAL_MARKS.won ? 'won' : mark === DEAL_MARKS.lost ? 'lost' : 'unplayed',
      };
    },
  };
}

async function markedMembers(visit: RecordsVisit, name: CollectionName): Promise<MarkedMember[]> {
  const members = membersOf(name);
  return members.map((await markerFor(visit, members)).mark);
}

export interface CollectionsReply {
  readonly collections: readonly Progress[];
  readonly squares: readonly Square[];
  readonly isRecordDown: boolean;
}

export async function handleCollections(visit: RecordsVisit): Promise<CollectionsReply> {
  const { mark, usual } = await markerFor(visit, COLLECTION_NAMES.flatMap(membersOf));
  const squares = Array.from({ length: CLASSIC_DEALS / DEALS_IN_A_SQUARE }, (_, index) => {
    const from = index * DEALS_IN_A_SQUARE + 1;
    const to = from + DEALS_IN_A_SQUARE - 1;
    let won = 0;
    for (let deal = from; deal <= to; deal++) if (usual[deal] === DEAL_MARKS.won) won++;
    return { from, to, won };
  });
  return {
    squares,
    isRecordDown: isRecordDown(visit),
    collections: COLLECTION_NAMES.map((name) => progressOf(name, membersOf(name).map(mark))),
  };
}

export interface CollectionReply {
  readonly status: number;
  readonly name: CollectionName;
  readonly members: readonly MarkedMember[];
  readonly isRecordDown: boolean;
}

export type CollectionOutcome =
  | (CollectionReply & { readonly kind: 'collection' })
  | { readonly kind: 'redirect'; readonly path: string }
  | { readonly kind: 'unknown' };

/** A deal is opened by a POST, so that reading sets no cookie and no cache can hold one. */
export async function handleCollection(
  visit: RecordsVisit & { readonly request: Request },
  asked: string | undefined,
): Promise<CollectionOutcome> {
  const name = collectionNamed(asked);
  if (!name) return { kind: 'unknown' };
  const page = async (status: number): Promise<CollectionOutcome> => ({
    kind: 'collection',
    status,
    name,
    members: await markedMembers(visit, name),
    isRecordDown: isRecordDown(visit),
  });
  if (visit.request.method !== 'POST') return page(200);

  const form = await readForm(visit.request);
  if (!form.ok) return page(statusOfFormError(form.error));
  const member = membersOf(name).find(({ deal }) => String(deal) === form.value.get('deal'));
  if (!member) return page(422);
  visit.cookies.set(COLLECTION_COOKIE, name, COOKIE_SECONDS);
  return { kind: 'redirect', path: playPath(dealLink(member.deal, member.rules)) };
}

export interface CollectionStep extends Progress {
  /** Missing when every other deal is won. */
  readonly nextPath: string | undefined;
}

/** Where a win leads, if its deal is in the collection that the player last opened one from. */
export async function collectionStep(
  visit: RecordsVisit,
  { deal, game: { rules } }: GameLink,
): Promise<CollectionStep | undefined> {
  const name = collectionNamed(visit.cookies.get(COLLECTION_COOKIE));
  const own = name && membersOf(name).find((member) => member.deal === deal);
  if (!own || own.rules.game !== rules.game || own.rules.cells !== rules.cells) return undefined;
  const members = await markedMembers(visit, name);
  const next = nextMember(members, own.deal);
  return { ...progressOf(name, members), nextPath: next && playPath(dealLink(next.deal, next.rules)) };
}
