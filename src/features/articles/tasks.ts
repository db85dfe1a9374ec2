import { type Game, newGame, positionOf } from '../../engine/game.ts';
import { type Move, parseMove } from '../../engine/moves.ts';
import { exampleOf, lineOf, required } from './examples.ts';
import { type Figure, type TaskDefinition, TASKS } from './task-list.ts';

export interface ExampleTask extends Pick<TaskDefinition, 'goal' | 'preface'> {
  readonly name: string;
  readonly start: Game;
  readonly way: readonly Move[] | undefined;
}

/** A figure with no task is a fault in the article, so this throws. */
export function taskNameOf(example: string, figure: Figure): string {
  const name = `${example}-${figure}`;
  required(TASKS[name], `the task ${name}`);
  return name;
}

/** `from` is the article to go back to, without its slash. */
export const examplePath = (name: string, from: string): string =>
  `/learn/example?task=${name}${from && `&from=${from}`}`;

export function exampleTask(name: string): ExampleTask | undefined {
  if (!Object.hasOwn(TASKS, name)) return undefined;
  const { goal, way, start, preface } = TASKS[name] as TaskDefinition;
  const example = name.replace(/-[a-z]+$/, '');
  const { game } = start === 'line' ? lineOf(example, 'wins').end : exampleOf(example).link;
  return {
    name,
    goal,
    preface,
    start: newGame(game.rules, start === 'deal' ? game.start : positionOf(game)),
    way: way?.split(' ').map((text) => required(parseMove(text), `the move ${text}`)),
  };
}
