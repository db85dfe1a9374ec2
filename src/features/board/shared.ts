// What other features use of the board both on the server and in the browser.
export { applyGesture, type Autoplay, type Step } from './intents.ts';
export { type BoardWords, narrate, sayMove, sayWonIn } from './narrate.ts';
export { statusView, type StatusView, type Steps } from './status-view.ts';
export { lastMoveMarks, type Mark } from './table-view.ts';
