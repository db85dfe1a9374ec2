export { applyIntents } from './apply.ts';
export { default as Controls } from './Controls.astro';
export { applyGesture, type Autoplay, type Step } from './intents.ts';
export { default as Keys } from './Keys.astro';
export { narrate } from './narrate.ts';
export { IMPASSES, statusView, type Impasse, type StatusView } from './status-view.ts';
export { default as Status } from './Status.astro';
export type { Mark } from './table-view.ts';
export { default as Table } from './Table.astro';
