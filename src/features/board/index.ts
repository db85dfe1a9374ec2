export { applyIntents } from './apply.ts';
export { default as BoardScript } from './BoardScript.astro';
export { default as Control } from './Control.astro';
export { default as Counters } from './Counters.astro';
export { default as Keys } from './Keys.astro';
export { default as Marks } from './Marks.astro';
export { default as Stage } from './Stage.astro';
export { default as Stepper } from './Stepper.astro';
export * from './shared.ts';
