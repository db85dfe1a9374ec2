// Fetched only when something waits, because it brings htmx.
import { request } from '../../../ui/script/request.ts';
import { postOutbox } from './post-outbox.ts';

export const sendWaiting = (): Promise<number | undefined> =>
  postOutbox(
    async (fields) =>
      (await request({ url: '/fragments/board', fields, parts: ['remarks'], isCurrent: () => false })).status,
  );
