import { countFreeCells } from '../../engine/carry.ts';
import { moveName } from '../../engine/moves.ts';
import { HOME, isCell, isColumn } from '../../engine/piles.ts';
import { cardToken } from '../../ui/deck/indices.ts';
import type { Mark } from '../board/shared.ts';
import type { Mistake, MistakeKind } from './mistake.ts';
import { moveText } from './plan-view.ts';

type Words = Messages['mistake'];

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

function didOf({ did }: Words, { kind, played: { move, onto }, filledLastCell }: Mistake): string {
  const card = cardToken(move.card);
  if (onto !== undefined) return did.build(card, cardToken(onto));
  if (!isCell(move.to)) return did[move.to === HOME ? 'home' : 'column'](card);
  return did[filledLastCell && (kind === 'cell' || kind === 'carry') ? 'last-cell' : 'cell'](card);
}

function needOf({ needed }: Words, { kind, blocked, lacking, filledLastCell }: Mistake): string {
  const card = cardToken(blocked.move.card);
  // With a cell still free on the board, "it needed a free cell" would be a riddle.
  if (kind === 'cell' && !filledLastCell && countFreeCells(blocked.before) === 1) return needed.cells(card);
  if (kind === 'cell' || kind === 'column') return needed[kind](card);
  if (kind === 'carry') return needed.carry(card, blocked.move.count);
  if (lacking && lacking.card !== blocked.move.card) return needed.place(card, cardToken(lacking.card));
  return needed[blocked.move.to === HOME ? 'home' : 'move'](card);
}

function aimOf({ purposes }: Words, { purpose }: Mistake): string {
  if (!purpose) return '';
  if (purpose.kind === 'empty') return purposes.empty;
  const card = cardToken(purpose.card);
  return purpose.kind === 'build'
    ? purposes.build(card, cardToken(purpose.onto))
    : purposes[purpose.kind](card);
}

function obstacleOf({ now }: Words, { kind, played, lacking, limit }: Mistake): string | undefined {
  if (limit !== undefined) return kind === 'carry' ? now.limit(limit) : now.tooLong;
  // The line before has said what became of the card that was played.
  const isNews = lacking && lacking.card !== played.move.card && lacking.card !== played.onto;
  return isNews ? now[lacking.where](cardToken(lacking.card)) : undefined;
}

const neededOf = (words: Words, mistake: Mistake): string =>
  [`${needOf(words, mistake)}${aimOf(words, mistake)}.`, obstacleOf(words, mistake), words.noneLeft]
    .filter(Boolean)
    .join(' ');

function habitOf({ kind, played, blocked, lacking }: Mistake): keyof Words['habits'] {
  const filledColumn = isColumn(played.move.to) && played.onto === undefined;
  if (kind === 'column' || (kind === 'carry' && filledColumn)) return 'column';
  if (kind === 'cell' || kind === 'carry') return 'cell';
  if (lacking?.where === 'home') return 'home';
  return lacking?.card === blocked.move.card ? 'cover' : 'read';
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
    purpose && 'card' in purpose ? purpose.card : undefined,
    purpose && 'onto' in purpose ? purpose.onto : undefined,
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
