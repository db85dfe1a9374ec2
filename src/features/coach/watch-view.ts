// Where a viewer stands in a line of moves, and where each of the watch page's controls leads.
import { type Game, goTo, lastTurn, playLine, positionOf, withoutRedo } from '../../engine/game.ts';
import type { LegalMove } from '../../engine/moves.ts';
import { expandMove } from '../../engine/supermove.ts';
import { type GameLink, linkQuery } from '../../formats/game-link.ts';

export interface Frame {
  readonly link: GameLink;
  /** How many single-card steps of the move after the cursor are already made. */
  readonly part: number;
  readonly cardByCard: boolean;
  readonly playing: boolean;
}

export interface FrameView {
  /** The game as far as it is shown, with nothing to redo. */
  readonly shown: Game;
  readonly lastMove?: LegalMove;
  /** Of the move after the cursor. */
  readonly steps: number;
  readonly atStart: boolean;
  readonly atEnd: boolean;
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

export function nextFrame(frame: Frame): Frame {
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

const play = (frame: Frame): Frame => ({ ...frame, playing: !isAtEnd(frame) });

/** `on` is the next frame while playing. Any other control pauses. */
const CONTROLS = new Map<string, (frame: Frame) => Frame>([
  ['first', (frame) => at(frame, 0)],
  ['back', previousFrame],
  ['next', nextFrame],
  ['last', (frame) => at(frame, Infinity)],
  ['play', play],
  ['on', (frame) => play(nextFrame(frame))],
]);

/** The frame that a query names, after the control in its `go`. A value that makes no sense is left out. */
export function readFrame(link: GameLink, query: URLSearchParams): Frame {
  const part = Number(query.get('part'));
  const isPart = Number.isInteger(part) && part > 0 && part < stepsAhead(link.game).length;
  const frame = { link, part: isPart ? part : 0, cardByCard: query.get('cards') === 'on', playing: false };
  return CONTROLS.get(query.get('go') ?? '')?.(frame) ?? frame;
}

/** The query that `readFrame` reads back, without the `?`. */
export const frameQuery = ({ link, part, cardByCard, playing }: Frame): string =>
  [linkQuery(link), part > 0 && `part=${part}`, cardByCard && 'cards=on', playing && 'go=play']
    .filter(Boolean)
    .join('&');

export function frameView(frame: Frame): FrameView {
  const { game } = frame.link;
  const steps = stepsAhead(game);
  const played = playLine(game, steps.slice(0, frame.part), false);
  const shown = played.ok ? played.value : withoutRedo(game);
  return {
    shown,
    lastMove: lastTurn(shown)?.move,
    steps: steps.length,
    atStart: shown.cursor === 0,
    atEnd: isAtEnd(frame),
  };
}
