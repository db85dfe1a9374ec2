export { sittingFields, type Sitting } from './report.ts';
export { LAST_PLAYED, NOT_SAVED, deliver, outbox, putInOutbox, stored } from './script/outbox.ts';
