import { makeRules } from '../../../engine/rules.ts';
import { readCount } from '../../../formats/actions.ts';
import { dealLink, type GameLink, replayMovesCode } from '../../../formats/game-link.ts';
import type { Visit } from '../../../platform/visit.ts';
import type { RecordsVisit } from '../../records/index.ts';
import { freezeEntry, readChallenge } from '../requests.ts';

/** A player's best win, whole. */
export interface Side {
  readonly entry: string;
  readonly name: string;
  readonly isOwn: boolean;
  readonly link: GameLink;
}

export type CompareProblem = 'unknown' | 'unavailable' | 'not-finished' | 'no-games' | 'too-many';

export type Comparison =
  | { readonly status: 200; readonly sides: readonly Side[]; readonly move: number }
  | { readonly status: number; readonly problem: CompareProblem };

const STATUSES: Readonly<Record<CompareProblem, number>> = {
  unknown: 404,
  unavailable: 503,
  'not-finished': 403,
  'no-games': 422,
  'too-many': 422,
};

const refuse = (problem: CompareProblem): Comparison => ({ status: STATUSES[problem], problem });

/** The one or two games that the address names, for a player who has won or given up. */
export async function handleCompare(
  visit: RecordsVisit & Pick<Visit, 'url'>,
  id: string,
): Promise<Comparison> {
  const read = await readChallenge(visit, id);
  if (!read.ok) return refuse(read.error);
  const { opening, entries, own, mayWatch } = read.value;
  if (!mayWatch) return refuse('not-finished');

  const query = visit.url.searchParams;
  const named = new Set(query.getAll('entry'));
  if (named.size > 2) return refuse('too-many');
  const { deal, game } = dealLink(opening.deal, makeRules(opening.game, opening.cells));
  const sides = entries.flatMap(({ id: entry, name, moves }) =>
    named.has(entry) && moves
      ? [{ entry, name, isOwn: entry === own, link: { deal, game: replayMovesCode(game, moves).game } }]
      : [],
  );
  if (sides.length === 0) return refuse('no-games');
  // Whoever has seen another's moves could copy them, so their own result stands from here on.
  if (sides.some(({ isOwn }) => !isOwn) && !(await freezeEntry(visit, id)).ok) return refuse('unavailable');
  return { status: 200, sides, move: readCount(query, 'move') };
}
