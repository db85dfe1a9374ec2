import { moveName } from '../../engine/moves.ts';
import { HOME, isCell } from '../../engine/piles.ts';
import { cardToken } from '../../ui/deck/indices.ts';
import type { Mark } from '../board/shared.ts';
import type { Mistake, MistakeKind } from './mistake.ts';
import { moveText } from './plan-view.ts';

/** Three short lines, with each card as a token for `WithCards`. */
export interface MistakeView {
  readonly kind: MistakeKind;
  readonly blocked: string;
  readonly did: string;
  readonly needed: string;
  readonly instead: string;
  readonly habit: { readonly name: string; readonly path: string };
  /** For the position before the move. */
  readonly marks: readonly Mark[];
}

function didOf({ did }: Messages['mistake'], { played: { move, onto }, filledLastCell }: Mistake): string {
  const card = cardToken(move.card);
  if (onto !== undefined) return did.build(card, cardToken(onto));
  return did[move.to === HOME ? 'home' : filledLastCell ? 'last-cell' : isCell(move.to) ? 'cell' : 'column'](
    card,
  );
}

function neededOf({ needed, purposes, now, noneLeft }: Messages['mistake'], mistake: Mistake): string {
  const { kind, blocked, purpose, lacking, limit } = mistake;
  const card = cardToken(blocked.move.card);
  const need =
    kind === 'cell' || kind === 'column'
      ? needed[kind](card)
      : kind === 'carry'
        ? needed.carry(card, blocked.move.count)
        : lacking && lacking.card !== blocked.move.card
          ? needed.place(card, cardToken(lacking.card))
          : needed[blocked.move.to === HOME ? 'home' : 'move'](card);
  const aim =
    !purpose || blocked.move.to === HOME
      ? ''
      : purpose.kind === 'empty'
        ? purposes.empty
        : purposes[purpose.kind](cardToken(purpose.card));
  // The line before has said what became of the card that was played.
  const isNews = lacking && lacking.card !== mistake.played.move.card && lacking.card !== mistake.played.onto;
  const state = isNews
    ? now[lacking.where](cardToken(lacking.card))
    : limit !== undefined && now.limit(limit);
  return [`${need}${aim}.`, state, noneLeft].filter(Boolean).join(' ');
}

function habitOf({ kind, played, lacking }: Mistake): keyof Messages['mistake']['habits'] {
  if (kind === 'covered') return 'cover';
  if (
    kind === 'column' ||
    (kind === 'carry' && played.onto === undefined && played.move.to !== HOME && !isCell(played.move.to))
  )
    return 'column';
  if (kind === 'cell' || kind === 'carry') return 'cell';
  return lacking?.where === 'home' ? 'home' : 'read';
}

/** As a heading of an article gets its id. */
const anchorOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} ]/gu, '')
    .replaceAll(' ', '-');

export function mistakeView(t: Messages, mistake: Mistake): MistakeView {
  const { kind, played, blocked, better, purpose, lacking } = mistake;
  const habit = t.mistake.habits[habitOf(mistake)];
  const named = [
    blocked.move.card,
    lacking?.card,
    purpose && blocked.move.to !== HOME && 'card' in purpose ? purpose.card : undefined,
  ];
  return {
    kind,
    blocked: moveName(blocked.move),
    did: didOf(t.mistake, mistake),
    needed: neededOf(t.mistake, mistake),
    instead: t.mistake.instead(moveText(t, played.before, better)),
    habit: { name: habit, path: `/strategy#${anchorOf(habit)}` },
    marks: [
      { kind: 'good', card: better.card, to: better.to },
      { kind: 'bad', card: played.move.card, to: played.move.to },
      ...named.flatMap((card): Mark[] => (card === undefined ? [] : [{ kind: 'goal', card }])),
    ],
  };
}
