import { type Card, makeCard, SUITS } from '../../engine/cards.ts';
import { CELLS, COLUMNS, HOME, type Pile } from '../../engine/piles.ts';
import { cardsIn, type Position } from '../../engine/position.ts';
import { capitalise } from '../format.ts';

export interface Emphasis {
  readonly highlight: readonly Card[];
  readonly targets: readonly Pile[];
}

export const cellsOf = (position: Position): Pile[] => CELLS.slice(0, position.cells.length);

/** Each suit's top card, or null while its foundation is empty. */
export const foundationTops = ({ foundations }: Position): (Card | null)[] =>
  SUITS.map((suit) => (foundations[suit] ? makeCard(foundations[suit], suit) : null));

/** The diagram in words: a line for each pile, and then what is picked out. */
export function describeDiagram(t: Messages, position: Position, { highlight, targets }: Emphasis): string[] {
  const line = (label: string, items: readonly string[]): string =>
    `${capitalise(label)}: ${items.join(', ') || t.names.empty}.`;
  const piles: Pile[] = [...cellsOf(position), HOME, ...COLUMNS];
  return [
    ...piles.map((pile) => line(t.names.pile(pile), cardsIn(position, pile).map(t.names.card))),
    ...(highlight.length > 0 ? [line(t.site.diagram.highlighted, highlight.map(t.names.card))] : []),
    ...(targets.length > 0 ? [line(t.site.diagram.targets, targets.map(t.names.pile))] : []),
  ];
}
