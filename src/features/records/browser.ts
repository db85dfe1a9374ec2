export { sittingFields, type Sitting } from './report.ts';
export { NOT_SAVED, NO_CONNECTION, deliver, outbox, putInOutbox } from './script/outbox.ts';
