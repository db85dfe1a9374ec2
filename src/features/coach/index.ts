export { askCoach, type CoachAnswer, reminder } from './ask.ts';
export { default as Ask } from './Ask.astro';
export { default as CoachNote } from './CoachNote.astro';
export { default as CoachOptions } from './CoachOptions.astro';
export { default as CoachWin } from './CoachWin.astro';
export { default as LiveVerdict } from './LiveVerdict.astro';
export { findMoreCells } from './more-cells.ts';
export { default as MoreCellsLink } from './MoreCells.astro';
export { coachView, type CoachView } from './notes-view.ts';
