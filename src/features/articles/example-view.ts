import { positionOf, stateOf } from '../../engine/game.ts';
import { cardsFrom } from '../../engine/position.ts';
import { boardLink, playPath } from '../../formats/game-link.ts';
import { cardToken } from '../../ui/deck/indices.ts';
import type { ExampleReply } from './handle-example.ts';
import type { ExampleTask } from './tasks.ts';

export interface ExampleView {
  readonly title: string;
  readonly preface: string;
  /** With each card as `{6H}`. */
  readonly goal: string;
  readonly verdict: string | undefined;
  readonly backPath: string;
  /** As a board with no number, an example never counts. */
  readonly playOnPath: string | undefined;
}

function aimOf({ goals }: Messages['articles']['task'], { goal, start }: ExampleTask): string {
  if (goal.kind === 'finish' || goal.kind === 'empty-column') return goals[goal.kind];
  if (goal.kind !== 'carry') return goals[goal.kind](cardToken(goal.card));
  return goals.carry(cardsFrom(start.start, goal.card).map(cardToken).join(' '), goal.to);
}

export function exampleView(t: Messages, { example, article, game, outcome }: ExampleReply): ExampleView {
  const words = t.articles.task;
  const { rules } = game;
  const state = stateOf(game);
  const miss = state === 'stuck' ? t.narration.stuck : words.missed;
  return {
    title: rules.game === 'freecell' ? words.title : `${words.title}: ${t.names.games[rules.game]}`,
    preface: example.preface ? words.prefaces[example.preface] : '',
    goal: words.sentence(aimOf(words, example), example.goal.within),
    verdict: outcome === 'open' ? undefined : outcome === 'met' ? words.met : miss,
    backPath: `/${article ?? ''}#try-${example.name}`,
    playOnPath: state === 'playing' ? playPath(boardLink(positionOf(game), rules)) : undefined,
  };
}
