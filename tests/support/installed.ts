import { execFile } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { dealPosition } from '../../src/engine/deals.ts';
import { FREECELL } from '../../src/engine/rules.ts';
import { scriptedWin } from './scripted-games.ts';
import { form } from './http.ts';
import { drawTable } from './pictures.ts';
import { Visitor } from './visitor.ts';
import { removeFolder, scratchFolder } from './folders.ts';
import { startSite } from './site.ts';

export async function run(cwd: string, program: string, ...args: string[]) {
  return (await promisify(execFile)(program, args, { cwd })).stdout;
}

const snapshot = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).map(
    (name) => `${name} ${statSync(join(folder, name)).mtimeMs}`,
  );

/** Installs the package outside the checkout, from whatever `source` names, and uses it. */
export function testInstalled(source: (scratch: string) => Promise<string> | string) {
  const prefix = scratchFolder();
  const freecell = join(prefix, 'bin/freecell');
  beforeAll(async () => {
    await run(
      prefix,
      'npm',
      'install',
      '--global',
      '--install-links',
      '--prefer-offline',
      '--prefix',
      prefix,
      await source(prefix),
    );
  }, 600_000);
  afterAll(() => removeFolder(prefix));

  test('it serves a game, gives a hint, and keeps the record outside the package', async () => {
    const before = snapshot(prefix);
    const site = await startSite({}, [freecell, 'serve']);
    onTestFinished(async () => void (await site.stop()));
    const player = new Visitor(site.url);

    const page = await player.send('/play?deal=1');
    const files = page.text.match(/\/_astro\/[^"]+/g)!;
    for (const path of [
      ...files,
      '/',
      '/he/rules',
      '/statistics',
      '/statistics.csv',
      '/deals/617',
      '/daily',
    ]) {
      expect((await player.send(path)).status, path).toBeLessThan(400);
    }
    // Outside the survey, so that the answer has to come from a worker thread.
    expect((await player.send('/play?deal=7654321', form({ do: 'hint' }))).text).toMatch(
      /data-hint="\w\w-\w"/,
    );
    await player.play(scriptedWin(1));

    expect(await player.results()).toEqual(['1 won']);
    expect(existsSync(join(site.data, 'freecell/records.sqlite'))).toBe(true);
    expect(snapshot(prefix)).toEqual(before);
    expect(site.output.stderr).not.toContain('"error"');
  });

  test('its other commands work, worker threads included', async () => {
    const lines = (await run(prefix, freecell, 'solve', '11981..11982', '--json')).trim().split('\n');
    expect(lines.map((line) => JSON.parse(line).verdict)).toEqual(['winnable', 'unwinnable']);
    expect(await run(prefix, freecell, 'deal', '1')).toContain('JD KD 2S 4C 3S 6D 6S');
    await run(prefix, freecell, 'survey', '1..1', '--effort', '10', '--dir', 'survey');
    expect(await run(prefix, freecell, 'verify', 'survey')).toMatch(/\d/);
  });

  test('it reads a picture, with the decoder and the weights that it was installed with', async () => {
    await drawTable(dealPosition(617, FREECELL)).toFile(join(prefix, 'table.png'));
    expect(JSON.parse(await run(prefix, freecell, 'read', 'table.png', '--json')).deal).toBe(617);
  });
}
