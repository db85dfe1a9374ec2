// This installs the last commit, not the working tree.
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { packageFile } from '../../src/platform/package-files.ts';
import { run, testInstalled } from '../support/installed.ts';
import { scratchFolder } from '../support/folders.ts';

const url = `git+${pathToFileURL(packageFile())}`;

testInstalled(() => url);

test('a global install that npm would break is refused, with the cure', async () => {
  const prefix = scratchFolder(onTestFinished);
  await expect(
    run(prefix, 'npm', 'install', '--global', '--loglevel=error', '--prefix', prefix, url),
  ).rejects.toThrow('add --install-links');
});
