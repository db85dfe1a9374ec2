export { applyIntent } from './apply.ts';
export { authorshipAfter, takeOver, type Authorship } from './intents.ts';
export { celebrate } from './script/animate.ts';
export { type Board, type BoardOptions } from './script/board.ts';
export { all, byId, hasSetting, setAttributes, setText, showOnly, wordsWith } from './script/elements.ts';
export { returnToTable } from './script/focus.ts';
export { mountBoard } from './script/mount.ts';
export { mountStepper } from './script/stepper.ts';
export * from './shared.ts';
