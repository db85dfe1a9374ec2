import { join } from 'node:path';
import { packageFile } from '../../src/platform/package-files.ts';
import { run, testInstalled } from '../support/installed.ts';

testInstalled(async (scratch) => {
  const name = await run(packageFile(), 'npm', 'pack', '--silent', '--pack-destination', scratch);
  return join(scratch, name.trim());
});
