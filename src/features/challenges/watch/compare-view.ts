import type { Card } from '../../../engine/cards.ts';
import { goTo, moveCount, positionOf } from '../../../engine/game.ts';
import type { Position } from '../../../engine/position.ts';
import { analysisPath, watchPath } from '../../../formats/paths.ts';
import { capitalise } from '../../../ui/format.ts';
import type { Side } from './handle-compare.ts';

interface SideView {
  readonly name: string;
  readonly total: string;
  readonly position: Position;
  readonly moved: readonly Card[];
  readonly caption: string;
  readonly watchPath: string;
  readonly analysisPath: string;
}

interface StepView {
  readonly name: 'first' | 'back' | 'next' | 'last';
  readonly icon: 'first' | 'step-back' | 'step-forward' | 'last';
  readonly path: string;
  readonly isIdle: boolean;
}

export interface CompareView {
  readonly progress: string;
  readonly sides: readonly SideView[];
  readonly steps: readonly StepView[];
}

/** The games keep step by the move counter, so a card that goes home for nothing takes no step of its own. */
function sideView(t: Messages, { name, isOwn, link }: Side, move: number): SideView {
  const { turns } = link.game;
  const game = goTo(link.game, turns.findLastIndex((turn) => turn.moveCount <= move) + 1);
  const made = move > 0 ? turns.find((turn) => turn.moveCount === move)?.move : undefined;
  const home = positionOf(game).foundations.reduce((sum, rank) => sum + rank);
  const fromStart = { ...link, game: goTo(link.game, 0) };
  return {
    name: name || (isOwn ? t.compare.you : t.compare.unnamed),
    total: t.names.moves(moveCount(link.game)),
    position: positionOf(game),
    moved: made ? [made.card] : [],
    caption: `${made ? `${capitalise(t.narration.moved(made))} ` : ''}${t.compare.home(home)}`,
    watchPath: watchPath(fromStart),
    analysisPath: analysisPath(fromStart),
  };
}

export function compareView(t: Messages, id: string, sides: readonly Side[], asked: number): CompareView {
  const last = Math.max(...sides.map(({ link }) => moveCount(link.game)));
  const move = Math.min(asked, last);
  const step = (name: StepView['name'], icon: StepView['icon'], to: number): StepView => {
    const query = new URLSearchParams([...sides.map(({ entry }) => ['entry', entry]), ['move', String(to)]]);
    return { name, icon, path: `/challenge/${id}/watch?${query.toString()}`, isIdle: to === move };
  };
  return {
    progress: t.coach.watch.progress(move, last),
    sides: sides.map((side) => sideView(t, side, move)),
    steps: [
      step('first', 'first', 0),
      step('back', 'step-back', Math.max(move - 1, 0)),
      step('next', 'step-forward', Math.min(move + 1, last)),
      step('last', 'last', last),
    ],
  };
}
