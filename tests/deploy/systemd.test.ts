import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { packageFile } from '../../src/platform/package-files.ts';
import { scratchFolder } from '../support/folders.ts';

test("systemd accepts the manual's unit, and rates it as well confined", () => {
  const folder = scratchFolder(onTestFinished);
  const unit = join(folder, 'freecell@4321.service');
  const text = readFileSync(packageFile('docs/freecell@.service'), 'utf8');
  writeFileSync(unit, text.replace('/srv/freecell/current/bin/freecell', process.execPath));
  const analyse = (...args) => spawnSync('systemd-analyze', [...args, unit], { encoding: 'utf8' });
  // It only warns of a setting that it does not know.
  expect(analyse('verify')).toMatchObject({ status: 0, stderr: expect.not.stringContaining('freecell') });
  expect(analyse('security', '--offline=true', '--threshold=20').status).toBe(0);
});
