import { expect, test } from 'vitest';
import { describeError } from '../../../src/platform/log.ts';

test('a logged error keeps its cause, and loses passwords, queries and extra fields', () => {
  const error = Object.assign(new Error('No postgres://ann:hunter@2@db/games for /record?code=hunter2'), {
    code: 'ECONNREFUSED',
    client: { password: 'hunter2' },
  });
  const described = describeError(error);
  expect(described).toMatchObject({
    code: 'ECONNREFUSED',
    message: 'No postgres://ann:***@db/games for /record?***',
  });
  expect(JSON.stringify(described)).not.toContain('hunter');
});
