export type { MoreCells } from '../../survey/more-cells.ts';
export { askCoach, type CoachAnswer, reminder } from './ask.ts';
export { default as Analyse } from './Analyse.astro';
export { default as CoachNote } from './CoachNote.astro';
export { default as WatchForm } from './WatchForm.astro';
export { default as LiveVerdict } from './LiveVerdict.astro';
export { default as MoreCellsLink } from './MoreCells.astro';
export { findMoreCells } from './more-cells.ts';
export { coachView, type CoachView } from './notes-view.ts';
