// Where a viewer stands in a line of moves, and what is shown there. The server and the browser both come here.
import {
  type Game,
  goTo,
  lastTurn,
  moveCount,
  playLine,
  positionOf,
  stateOf,
  withoutRedo,
  totalMoves,
  moveCountAt,
} from '../../../engine/game.ts';
import type { LegalMove } from '../../../engine/moves.ts';
import { HOME, isColumn } from '../../../engine/piles.ts';
import { cardsIn } from '../../../engine/position.ts';
import { expandMove } from '../../../engine/supermove.ts';
import { type GameLink, linkQuery, playPath } from '../../../formats/game-link.ts';
import { fill } from '../../../ui/format.ts';
import { type BoardWords, lastMoveMarks, type Mark, sayMove } from '../../board/shared.ts';

export interface Frame {
  readonly link: GameLink;
  /** How many single-card steps of the move after the cursor are already made. */
  readonly part: number;
  readonly cardByCard: boolean;
  readonly playing: boolean;
  /** The viewer makes each move in another program, so the next one is shown and not the last. */
  readonly follows?: boolean;
}

function stepsAhead(game: Game): LegalMove[] {
  const turn = game.turns[game.cursor];
  return turn ? expandMove(game.rules, positionOf(game), turn.move) : [];
}

const isAtEnd = ({ link: { game } }: Frame): boolean => game.cursor === game.turns.length;

const at = (frame: Frame, cursor: number): Frame => ({
  ...frame,
  link: { deal: frame.link.deal, game: goTo(frame.link.game, cursor) },
  part: 0,
});

function nextFrame(frame: Frame): Frame {
  const { game } = frame.link;
  const staysInRun = frame.cardByCard && frame.part + 1 < stepsAhead(game).length;
  return staysInRun ? { ...frame, part: frame.part + 1 } : at(frame, game.cursor + 1);
}

function previousFrame(frame: Frame): Frame {
  const { cursor } = frame.link.game;
  if (frame.part > 0) return { ...frame, part: frame.cardByCard ? frame.part - 1 : 0 };
  const before = at(frame, cursor - 1);
  return frame.cardByCard && cursor > 0
    ? { ...before, part: stepsAhead(before.link.game).length - 1 }
    : before;
}

const CONTROLS = new Map<string, (frame: Frame) => Frame>([
  ['first', (frame) => at(frame, 0)],
  ['back', previousFrame],
  ['next', nextFrame],
  ['last', (frame) => at(frame, Infinity)],
  ['play', (frame) => ({ ...frame, playing: !isAtEnd(frame) })],
]);

export const frameAfter = (frame: Frame, control: string): Frame => CONTROLS.get(control)?.(frame) ?? frame;

/** The frame that a query names, after the control in its `go`. A value that makes no sense is left out. */
export function readFrame(link: GameLink, query: URLSearchParams): Frame {
  const part = Number(query.get('part'));
  const isPart = Number.isInteger(part) && part > 0 && part < stepsAhead(link.game).length;
  const [cardByCard, follows] = [query.get('cards') === 'on', query.get('follow') === 'on'];
  const frame = { link, part: isPart ? part : 0, cardByCard, playing: false, follows };
  return frameAfter(frame, query.get('go') ?? '');
}

/** The query that `readFrame` reads back, without the `?`. */
export const frameQuery = ({ link, part, cardByCard, playing, follows }: Frame): string =>
  [
    linkQuery(link),
    part > 0 && `part=${part}`,
    cardByCard && 'cards=on',
    follows && 'follow=on',
    playing && 'go=play',
  ]
    .filter(Boolean)
    .join('&');

/** More cards than this are counted, and not named. */
const MOST_NAMED = 5;

type Words = BoardWords & Pick<Messages, 'captions'>;

function captionOf(t: Words, { link, part }: Frame, shown: Game): string {
  const { captions } = t;
  if (stateOf(shown) === 'won') return captions.allHome;
  const turn = lastTurn(shown);
  if (!turn) return captions.atStart;
  const moved = sayMove(t, turn.move);
  if (part > 0)
    return `${fill(captions.partOfRun, { step: part, steps: stepsAhead(link.game).length })} ${moved}`;
  const isFree = turn.moveCount === moveCountAt(shown, shown.cursor - 1);
  return isFree ? `${moved} ${captions.isFree}` : moved;
}

/** Programs differ in which cards they send home by themselves, so every card that goes there is named. */
function instructionOf(
  { names, captions }: Words,
  { link: { game }, part }: Frame,
  shown: Game,
  move: LegalMove,
): string {
  const onto = isColumn(move.to) ? cardsIn(positionOf(shown), move.to).at(-1) : undefined;
  const words = {
    card:
      move.count > 1
        ? fill(captions.withRun, { card: names.card(move.card), count: move.count })
        : names.card(move.card),
    from: names.pile(move.from),
    to: names.destination(move.to),
    onto: onto === undefined ? '' : names.card(onto),
  };
  const sentence =
    move.to === HOME ? captions.sendHome : onto === undefined ? captions.moveTo : captions.moveOnto;
  const turn = game.turns[game.cursor];
  const endsTurn = move === turn?.move || part + 1 === stepsAhead(game).length;
  const home = endsTurn ? (turn?.automatic ?? []).map(({ card }) => names.card(card)) : [];
  if (home.length === 0) return fill(sentence, words);
  const cards = home.length > MOST_NAMED ? names.cards(home.length) : names.and(home);
  return `${fill(sentence, words)} ${fill(captions.thenHome, { cards })}`;
}

export interface FrameView {
  readonly marks: readonly Mark[];
  /** The game as far as it is shown, with nothing to redo. */
  readonly shown: Game;
  readonly progress: string;
  readonly caption: string;
  readonly isAtStart: boolean;
  readonly isAtEnd: boolean;
  /** The line ends here, and not in a win. */
  readonly needsSolution: boolean;
  readonly takeOverPath: string;
}

export function frameView(t: Words, frame: Frame): FrameView {
  const { link, part } = frame;
  const played = playLine(link.game, stepsAhead(link.game).slice(0, part), false);
  const shown = played.ok ? played.value : withoutRedo(link.game);
  const isStepwise = frame.cardByCard || part > 0;
  const next =
    frame.follows && (isStepwise ? stepsAhead(link.game)[part] : link.game.turns[link.game.cursor]?.move);
  return {
    shown,
    marks: next ? [{ kind: 'hint', card: next.card, to: next.to }] : lastMoveMarks(shown),
    progress: fill(t.narration.progress, {
      move: moveCount(link.game) + Math.sign(part),
      total: totalMoves(link.game),
    }),
    caption: next ? instructionOf(t, frame, shown, next) : captionOf(t, frame, shown),
    isAtStart: shown.cursor === 0,
    isAtEnd: isAtEnd(frame),
    needsSolution: isAtEnd(frame) && stateOf(shown) !== 'won',
    takeOverPath: playPath({ deal: link.deal, game: shown }),
  };
}
