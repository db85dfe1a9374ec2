import { isStandard, makeRules } from '../../engine/rules.ts';
import { dealLink } from '../../formats/game-link.ts';
import { surveyedPar } from '../../survey/results.ts';
import { FORMATS, minutesAndSeconds, isolated } from '../../ui/format.ts';
import { gameTitle } from '../../ui/game-title.ts';
import type { Wording } from '../../ui/locales.ts';
import { type Challenge, type ChallengeEntry, challengePath, tierOf } from './challenge.ts';
import type { ChallengeReply, Problem } from './handle-challenge.ts';

type Words = Pick<Wording, 't' | 'locale'>;

/** An entry without its moves, so that no template can give one away. */
interface Row extends Pick<ChallengeEntry, 'id' | 'state' | 'isFrozen'> {
  readonly name: string;
  /** The name, to go inside a sentence. */
  readonly isolated: string;
  readonly isOwn: boolean;
  readonly remarks: string;
  readonly moves: string;
  readonly againstPar: string | undefined;
  readonly time: string;
  readonly tries: string;
  /** Names the group of rows that begins here. */
  readonly heading: string | undefined;
}

export interface ChallengeView extends Pick<Challenge, 'isMaker' | 'mayWatch'> {
  readonly title: string;
  readonly byline: string;
  readonly path: string;
  readonly playPath: string;
  /** What giving up would cost the reader's streak. */
  readonly cost: string | undefined;
  readonly par: number | undefined;
  readonly rows: readonly Row[];
  readonly own: Row | undefined;
  readonly mayCompare: boolean;
  readonly rematches: readonly { readonly path: string; readonly label: string }[];
  readonly mayAskRematch: boolean;
  readonly full: string | undefined;
  readonly nameField: {
    readonly value: string;
    readonly limit: number;
    readonly problem: string | undefined;
  };
  readonly problem: string | undefined;
  readonly done: string | undefined;
}

const timeOf = ({ playedMs }: ChallengeEntry): number => playedMs ?? Number.MAX_SAFE_INTEGER;

/** Within their tier, wins go by fewest moves and then least time. The rest stay in the order of joining. */
const byResult = (one: ChallengeEntry, other: ChallengeEntry): number =>
  tierOf(one) - tierOf(other) ||
  (one.state === 'won' ? (one.moveCount ?? 0) - (other.moveCount ?? 0) || timeOf(one) - timeOf(other) : 0);

function rowsOf({ t, locale }: Words, { entries, own }: Challenge, par: number | undefined): Row[] {
  const { table, player } = t.challenge;
  const { number, signed } = FORMATS[locale];
  return entries.toSorted(byResult).map((entry, place, ranked) => {
    const above = ranked[place - 1];
    const [isHelped, followsHelped] = [entry, above].map((each) => each !== undefined && tierOf(each) === 1);
    const { id, state, isFrozen, playedMs } = entry;
    const name = entry.name || player(entries.indexOf(entry) + 1);
    const isOwn = id === own;
    const moves = entry.moveCount ?? 0;
    const remarks = [
      isOwn && table.you,
      entry.isMaker && table.maker,
      entry.knewDeal && table.knewDeal,
      state === 'won' && entry.help === 'undo' && t.records.withUndo,
    ];
    return {
      ...{ id, state, isFrozen, name, isOwn, isolated: isolated(name) },
      remarks: remarks.filter(Boolean).join(' · '),
      moves: number(moves),
      againstPar: par === undefined || moves === par ? undefined : signed(moves - par),
      time: playedMs === null ? table.untimed : minutesAndSeconds(playedMs),
      tries: number(entry.tries),
      heading: isHelped === followsHelped ? undefined : isHelped ? table.helped : table.notWon,
    };
  });
}

export function challengeView(words: Words, reply: ChallengeReply): ChallengeView {
  const { t } = words;
  const { challenge, limits, problem, typedName, done, playPath, stake } = reply;
  const { opening, entries, isMaker, mayWatch } = challenge;
  const rules = makeRules(opening.game, opening.cells);
  const link = dealLink(opening.deal, rules);
  const deal = isStandard(rules) ? t.names.deal(opening.deal) : gameTitle(t, link);
  const par = surveyedPar(opening.deal, rules);
  const rows = rowsOf(words, challenge, par);
  const maker = entries.find((entry) => entry.isMaker);
  const isNameBad = problem === 'name-too-long';
  const said = problem && problemText(t, problem, limits);
  return {
    title: maker?.moveCount
      ? t.challenge.beat(maker.moveCount, deal) + (maker.help === 'coach' ? ` (${t.records.helped})` : '')
      : t.challenge.on(deal),
    byline: maker?.name ? t.challenge.from(isolated(maker.name)) : t.challenge.title,
    path: challengePath(challenge.id),
    playPath,
    cost: stake && t.records.giveUp.cost(stake.streak, stake.hasWaiting),
    ...{ par, rows, isMaker, mayWatch },
    own: rows.find((row) => row.isOwn),
    rematches: challenge.rematches.map(({ id, deal: next, entry }) => ({
      path: challengePath(id),
      label: t.challenge.rematch.from(rows.find((row) => row.id === entry)?.isolated ?? '', next),
    })),
    mayAskRematch:
      mayWatch && entries.length > 1 && !challenge.rematches.some(({ entry }) => entry === challenge.own),
    mayCompare: mayWatch && rows.filter((row) => row.state === 'won').length > 1,
    full: entries.length >= limits.players ? t.challenge.problems.full(limits.players) : undefined,
    nameField: {
      value: typedName ?? entries.find(({ id }) => id === challenge.own)?.name ?? '',
      limit: limits.name,
      problem: isNameBad ? said : undefined,
    },
    problem: isNameBad || problem === 'full' ? undefined : said,
    done: done && t.challenge.done[done],
  };
}

export function problemText(t: Messages, problem: Problem, limits: ChallengeReply['limits']): string {
  const { problems } = t.challenge;
  if (problem === 'name-too-long') return problems['name-too-long'](limits.name);
  if (problem === 'too-many') return problems['too-many'](limits.madeAnHour);
  return problem === 'full' ? problems.full(limits.players) : problems[problem];
}
