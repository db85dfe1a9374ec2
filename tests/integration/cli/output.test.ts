import { spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { packageFile } from '../../../src/platform/package-files.ts';
import { send } from '../../support/http.ts';
import { startSite } from '../../support/site.ts';
import { scratchFolder } from '../../support/folders.ts';
import { startFreecell } from '../../support/run-freecell.ts';

vi.setConfig({ testTimeout: 60_000 });

const FREECELL = [process.execPath, packageFile('src/cli/main.ts')];
const inShell = (line: string) =>
  spawnSync('sh', ['-c', line, 'sh', ...FREECELL], { cwd: scratchFolder(onTestFinished), encoding: 'utf8' });

test('a closed pipe changes no exit status', async () => {
  const losses = join(scratchFolder(onTestFinished), 'losses.txt');
  writeFileSync(losses, '1 1a\n'.repeat(50_000));
  for (const [args, status] of [
    [['verify', losses], 1],
    [['verify', '1', '1a'], 1],
    [['solve', '1..32000'], 0],
  ]) {
    const { child, finished } = startFreecell(args);
    child.stdout.destroy();
    expect(await finished, args.join(' ')).toMatchObject({ status, stderr: '' });
  }
});

test('a fault that no command foresees gets one line', () => {
  const fault = 'data:text/javascript,process.once("beforeExit",()=>{throw new Error("Out of luck")})';
  expect(inShell(`"$1" --import '${fault}' "$2" deal 1`)).toMatchObject({
    status: 2,
    stderr: 'error: Out of luck\n',
  });
});

describe.runIf(existsSync('/dev/full'))('on a full disk', () => {
  test.each(['deal 1', 'solve 1', 'solve 1..50 --json', 'verify 1 1a', '--help'])('%s says so', (args) => {
    expect(inShell(`"$@" ${args} >/dev/full`)).toMatchObject({
      status: 2,
      stderr: 'error: Cannot write the output: the disk is full.\n',
    });
  });

  test('a refusal keeps its status', () => {
    expect(inShell('"$@" deal none 2>/dev/full').status).toBe(2);
  });

  test('the site goes on without its log', async () => {
    const site = await startSite({ LOG_LEVEL: 'debug' }, [
      'sh',
      '-c',
      'exec "$@" serve 2>/dev/full',
      'sh',
      ...FREECELL,
    ]);
    onTestFinished(async () => void (await site.stop()));
    for (const path of ['/play?deal=1', '/healthz']) expect((await send(site.url, path)).status).toBe(200);
  });
});
