import { dayOf } from '../../../survey/days.ts';
import { gameTitle } from '../../../ui/game-title.ts';
import { sayMove } from '../../board/shared.ts';
import { mistakeView } from '../../coach/shared.ts';
import { openingLink } from '../../records/shared.ts';
import type { PuzzleView } from '../puzzles/puzzle-view.ts';
import type { MistakeReply } from './handle-mistake.ts';

function answerTo(t: Messages, reply: MistakeReply): Pick<PuzzleView, 'verdict' | 'links' | 'marks'> {
  const { mine, puzzles } = t;
  const { verdict, hint, kept, now, solverRefusal, task } = reply;
  const retry = [{ label: puzzles.retry, path: task.path }];
  if (solverRefusal)
    return {
      verdict: { tone: 'hint', lead: '', text: t.findings.refused(solverRefusal) },
      links: retry,
      marks: [],
    };
  if (hint)
    return {
      verdict: { tone: 'hint', lead: puzzles.hintLead, text: sayMove(t, hint) },
      links: [],
      marks: [{ kind: 'good', card: hint.card, to: hint.to }],
    };
  if (verdict === 'unknown')
    return {
      verdict: { tone: 'hint', lead: mine.undecided, text: mine.undecidedHelp },
      links: retry,
      marks: [],
    };
  if (verdict === 'unwinnable') {
    const { did = '', needed = '', marks = [] } = reply.mistake ? mistakeView(t, reply.mistake) : {};
    return {
      verdict: { tone: 'wrong', lead: puzzles.wrong.loses, text: `${did} ${needed}` },
      links: retry,
      marks: marks.filter(({ kind }) => kind === 'goal'),
    };
  }
  if (!verdict) return { links: [], marks: [] };
  const when = reply.isUnsaved
    ? mine.notKept
    : kept.dueAt === null
      ? mine.isLearnt
      : mine.comesBack(dayOf(kept.dueAt) - dayOf(now));
  const label = reply.nextPath === '/practice/mine' ? mine.title : mine.next;
  return {
    verdict: { tone: 'right', lead: puzzles.right.lead, text: `${puzzles.right.trap} ${when}` },
    links: [{ label, path: reply.nextPath }],
    marks: [],
  };
}

export const ownMistakeView = (t: Messages, reply: MistakeReply): PuzzleView => ({
  title: t.mine.title,
  task: t.mine.task,
  source: t.mine.source(gameTitle(t, openingLink(reply.kept)), reply.moveNumber),
  ...answerTo(t, reply),
});
