import { bestOf } from '../../engine/best-move.ts';
import { type Card, DECK, rankOf, SUIT_LETTERS, suitOf } from '../../engine/cards.ts';
import { type Game, playedTurns } from '../../engine/game.ts';
import { checkMove, type LegalMove } from '../../engine/moves.ts';
import { HOME, isCell, isColumn, type Pile } from '../../engine/piles.ts';
import { cardsIn, homeRank, isHome, liftableCards, pilesOf, type Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { fill } from '../../ui/format.ts';
import type { Attributes } from '../../ui/markup.ts';
import type { BoardWords } from './narrate.ts';

/** A card, a pile or both, that the coach points at. */
export interface Mark {
  readonly kind: 'hint' | 'goal' | 'bad' | 'good';
  readonly card?: Card;
  readonly to?: Pile;
}

/** Each card says where it may go, which is how a stylesheet alone can light the piles. */
export interface CardView {
  readonly card: Card;
  /** It can be picked up, with the run on it, even if it has nowhere to go. */
  readonly lifts: boolean;
  readonly to: readonly Pile[];
  /** Where its run would fit, if it were not too long to carry. */
  readonly blocked: readonly Pile[];
  readonly best?: Pile;
  readonly mark?: Mark['kind'];
  /** Under the top of its foundation: drawn for the animations, but not spoken. */
  readonly covered: boolean;
}

export interface PileView {
  readonly pile: Pile;
  readonly cards: readonly CardView[];
  readonly mark?: Mark;
}

export interface TableView {
  readonly cells: readonly PileView[];
  readonly home: PileView;
  readonly columns: readonly PileView[];
}

type Destinations = Pick<CardView, 'to' | 'blocked' | 'best'>;

const NOWHERE: Destinations = { to: [], blocked: [] };

function destinations(rules: Rules, position: Position, card: Card): Destinations {
  const moves: LegalMove[] = [];
  const blocked: Pile[] = [];
  for (const pile of pilesOf(position)) {
    const checked = checkMove(rules, position, { card, to: pile });
    if (checked.ok) moves.push(checked.value);
    else if (checked.error.code === 'run-too-long') blocked.push(pile);
  }
  return { to: moves.map(({ to }) => to), blocked, best: bestOf(rules, position, moves)?.to };
}

export function tableView(rules: Rules, position: Position, marks: readonly Mark[] = []): TableView {
  const liftable = liftableCards(rules, position);

  const cardView = (card: Card): CardView => {
    const lifts = liftable.includes(card);
    const { to, blocked, best } = lifts ? destinations(rules, position, card) : NOWHERE;
    const mark = marks.find((each) => each.card === card)?.kind;
    const covered = rankOf(card) < homeRank(position, card);
    return { card, lifts, to, blocked, best, mark, covered };
  };

  const pileView = (pile: Pile): PileView => ({
    pile,
    cards: (pile === HOME ? DECK.filter((card) => isHome(position, card)) : cardsIn(position, pile)).map(
      cardView,
    ),
    mark: marks.find((mark) => mark.to === pile),
  });

  const piles = pilesOf(position);
  return {
    cells: piles.filter(isCell).map(pileView),
    home: pileView(HOME),
    columns: piles.filter(isColumn).map(pileView),
  };
}

/** The card that was moved last, for a board that steps along a line. */
export const lastMoveMarks = (game: Game): Mark[] =>
  playedTurns(game)
    .slice(-1)
    .map(({ move }) => ({ kind: 'hint', card: move.card }));

const list = (piles: readonly Pile[]): string | undefined => piles.join(' ') || undefined;

/** All that differs between one position's markup of a card and another's. The server writes it, and the script updates it. */
export function cardAttributes(
  t: BoardWords,
  view: CardView,
  isPlayable: boolean,
  idPrefix: string,
): { card: Attributes; radio: Attributes } {
  const isPicture = !isPlayable && !view.covered;
  return {
    card: {
      'data-mark': view.mark,
      'data-to': isPlayable && list(view.to),
      'data-blocked': isPlayable && list(view.blocked),
      'data-best': isPlayable && view.best,
      'data-lifts': isPlayable && view.lifts && '',
      role: isPicture && 'img',
      'aria-label': isPicture && t.names.card(view.card),
    },
    radio: {
      hidden: !isPlayable && '',
      'aria-description':
        view.to.length > 0 &&
        fill(t.narration.canGoTo, { piles: t.names.or(view.to.map(t.names.destination)) }),
      'aria-describedby': view.blocked.length > 0 && `${idPrefix}why-blocked`,
    },
  };
}

export const pileAttributes = (
  t: BoardWords,
  { mark, cards }: PileView,
): { pile: Attributes; button: Attributes } => ({
  pile: {
    'data-mark': mark?.kind,
    'data-mark-suit': mark?.card !== undefined && SUIT_LETTERS[suitOf(mark.card)],
  },
  button: { 'aria-description': cards.length === 0 && t.names.empty },
});
