// The script of every page with a board, in every language. Only play is in this file; other pages fetch their part.
import { startPlaying } from '../../features/play/script/play.ts';

const PAGES: Readonly<Record<string, () => Promise<{ start(): void }>>> = {
  analysis: () => import('../../features/analysis/script/analysis.ts'),
  compare: () => import('../../features/challenges/compare/script/compare.ts'),
  learn: () => import('../../features/practice/learn/script/learn.ts'),
  shell: () => import('../../features/play/script/shell.ts'),
  solve: () => import('../../features/solve/script/solve.ts'),
  task: () => import('../../features/practice/script/task.ts'),
  watch: () => import('../../features/coach/watch/script/watch.ts'),
};

const load = PAGES[document.getElementById('words')?.dataset.page ?? ''];
if (load) void load().then((page) => page.start());
else startPlaying();
