// A player's own entries, for the JSON export. Nothing of the other players is theirs to take.
import { challengePath, type OwnChallenge } from '../challenges/index.ts';
import { PATIENCE, type Records } from '../records/index.ts';

const PAGE_CHALLENGES = 500;

const rowOf = ({ id, opening, joinedAt, entry }: OwnChallenge, origin: string) => ({
  link: origin + challengePath(id),
  ...opening,
  name: entry.name,
  maker: entry.isMaker,
  joined: new Date(joinedAt).toISOString(),
  result: entry.state,
  moves: entry.moveCount,
  seconds: entry.playedMs === null ? null : entry.playedMs / 1000,
  tries: entry.tries,
  help: entry.help,
  wonBefore: entry.knewDeal,
});

export type ChallengeRow = ReturnType<typeof rowOf>;

/** The earliest first. Undefined if the database fails. */
export async function exportedChallenges(
  records: Records,
  player: string,
  origin: string,
): Promise<ChallengeRow[] | undefined> {
  const rows: ChallengeRow[] = [];
  for (;;) {
    const page = await records.askAbout(PATIENCE.page, 'challengesOf', player, PAGE_CHALLENGES, rows.length);
    if (!page.ok) return undefined;
    rows.push(...page.value.map((each) => rowOf(each, origin)));
    if (page.value.length < PAGE_CHALLENGES) return rows.reverse();
  }
}
