// What the panel of a win says: the result, the one thing that is most notable, and where to go on.
import { moveCount } from '../../engine/game.ts';
import { dealLink, type GameLink, playPath } from '../../formats/game-link.ts';
import { isParProved } from '../../survey/results.ts';
import { minutesAndSeconds } from '../../ui/format.ts';
import type { GameFacts } from './handle-play.ts';

/** One without a path is a button of the board's form. */
export interface Choice {
  readonly id: 'new-game' | 'next-deal' | 'see-challenge' | 'see-day' | 'make-challenge';
  readonly label: string;
  readonly path?: string;
}

export interface WinView {
  readonly par: string | undefined;
  readonly time: string | undefined;
  readonly help: string | undefined;
  readonly notable: { readonly kind: string; readonly text: string } | undefined;
  /** The first is the obvious one. */
  readonly choices: readonly Choice[];
}

const MOST_CHOICES = 3;

function notableOf(
  t: Messages,
  { deal, game }: GameLink,
  { record, coach, dailyWin, collection }: GameFacts,
): WinView['notable'] {
  const { note, streak } = record;
  if (note?.kind !== 'recorded') return undefined;
  const words = t.play.notable;
  const underPar = note.help === 'coach' || coach.par === undefined ? -1 : coach.par - moveCount(game);
  const lines = {
    perfect: underPar === 0 && isParProved(deal, game.rules) && words.perfect,
    'under-par': underPar > 0 && words.underPar,
    'won-before': record.wasWonBefore && t.records.wonBefore,
    'best-time': record.isBestTime && words.bestTime,
    daily: dailyWin && t.records.dailyStreak(dailyWin.streak.current),
    collection:
      collection &&
      `${t.collections.named[collection.name].title}: ${t.collections.progress(collection.won, collection.size)}`,
    streak:
      streak &&
      streak.waiting === 0 &&
      (streak.current > 1 && streak.current === streak.best
        ? words.bestStreak(streak.current)
        : t.records.streakLine(streak.current, streak.best)),
  };
  const [kind, text] = Object.entries(lines).find(([, line]) => line) ?? [];
  return kind && text ? { kind, text } : undefined;
}

function choicesOf(t: Messages, link: GameLink, facts: GameFacts | undefined, following?: number): Choice[] {
  const { record, collection, dailyWin, challenges } = facts ?? {};
  const deal = record?.next ?? following;
  const nextPath = collection ? collection.nextPath : deal && playPath(dealLink(deal, link.game.rules));
  const next: Choice[] = nextPath
    ? [
        {
          id: 'next-deal',
          label: deal && !collection ? t.records.nextDeal(deal) : t.play.nextDeal,
          path: nextPath,
        },
      ]
    : [];
  const onward: Choice[] =
    (record?.isInOrder || collection) && nextPath
      ? next
      : [{ id: 'new-game', label: t.board.newGame }, ...(dailyWin ? [] : next)];
  const [joined] = challenges?.joined ?? [];
  const choices: (Choice | false | undefined)[] = [
    joined && { id: 'see-challenge', label: t.play.challenge.see, path: `/challenge/${joined.id}` },
    ...onward,
    dailyWin && { id: 'see-day', label: t.play.seeDay, path: '/daily/calendar' },
    facts?.isInRecord && { id: 'make-challenge', label: t.play.challenge.make },
  ];
  // The line on wins that wait has two controls of its own.
  return choices
    .filter((choice) => !!choice)
    .slice(0, record?.blocking && record.note?.kind === 'recorded' ? 1 : MOST_CHOICES);
}

/** Without facts, for as long as the server has not heard of the win. `following` is the next deal for a stranger. */
export function winView(
  t: Messages,
  link: GameLink,
  facts: GameFacts | undefined,
  following?: number,
): WinView {
  const { note, playedMs = 0 } = facts?.record ?? {};
  const par = facts?.coach.par;
  return {
    par: par === undefined ? undefined : t.board.par(par, isParProved(link.deal, link.game.rules)),
    time: note?.kind === 'recorded' && playedMs >= 1000 ? minutesAndSeconds(playedMs) : undefined,
    help: note?.kind === 'recorded' ? t.records.won[note.help] : undefined,
    notable: facts && notableOf(t, link, facts),
    choices: choicesOf(t, link, facts, following),
  };
}
