export { type Goal, judge } from './goal.ts';
export { hintToWin } from './handle-hint.ts';
export { handInPuzzles, puzzleProgress, PUZZLES_COOKIE } from './handle-progress.ts';
export { handleTask, type TaskReply, type TaskVisit } from './handle-task.ts';
export { hintAlong, marksOf, type TaskHint } from './hint.ts';
export { default as HintText } from './HintText.astro';
export { default as TaskBoard } from './TaskBoard.astro';
