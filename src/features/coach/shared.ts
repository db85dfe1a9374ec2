// The coach's pure parts, for code that runs where templates cannot: on a thread, or on the command line.
export { type Mistake, MISTAKE_KINDS, type MistakeKind, mistakeOf } from './mistake.ts';
export { mistakeView, type MistakeView } from './mistake-view.ts';
export { positionsByMove, REVIEW_JOB, reviewOf, firstRealMove } from './review.ts';
