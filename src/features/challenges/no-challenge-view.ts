import { problemText } from './challenge-view.ts';
import type { NoChallengeReply } from './handle-challenge.ts';

export interface NoChallengeView {
  readonly title: string;
  readonly text: string;
  readonly way: { readonly path: string; readonly label: string };
}

export function noChallengeView(t: Messages, reply: NoChallengeReply): NoChallengeView {
  const words = t.challenge;
  const play = { path: '/play', label: t.site.playGame };
  switch (reply.kind) {
    case 'how-to':
      return { title: words.title, text: words.howTo, way: play };
    case 'unknown':
    case 'removed':
      return { ...words[reply.kind], way: play };
    case 'down':
      return {
        title: words.title,
        text: words.problems.unavailable,
        way: { path: reply.path, label: words.again },
      };
    case 'not-made': {
      const text = problemText(t, reply.problem, reply.limits);
      return { title: words.notMade, text, way: { path: reply.path, label: words.backToGame } };
    }
  }
}
