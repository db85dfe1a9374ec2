// Fetched only when something waits, because it brings htmx.
import { request } from '../../../ui/script/request.ts';
import { deliver } from './deliver.ts';

export const handIn = (): Promise<number | undefined> =>
  deliver(
    async (fields) =>
      (await request({ url: '/fragments/board', fields, parts: ['remarks'], isCurrent: () => false })).status,
  );
