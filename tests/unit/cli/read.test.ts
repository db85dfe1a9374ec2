import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readTextOrPicture } from '../../../src/cli/board-input.ts';
import { parseCard } from '../../../src/engine/cards.ts';
import { dealPosition } from '../../../src/engine/deals.ts';
import { positionOf } from '../../../src/engine/game.ts';
import { FREECELL } from '../../../src/engine/rules.ts';
import { writeBoard } from '../../../src/formats/board-text/write.ts';
import { carelessGame } from '../../support/careless.ts';
import { scratchFolder } from '../../support/folders.ts';
import { drawTable } from '../../support/pictures.ts';
import { freecell } from '../../support/run-freecell.ts';

const UNDER_WAY = positionOf(carelessGame(617, FREECELL, 6).game);

async function saved(picture) {
  const file = join(scratchFolder(onTestFinished), 'screenshot');
  writeFileSync(file, await picture.toBuffer());
  return file;
}

test('a text is printed in the standard form, with the deal that it came from', async () => {
  const { status, stdout } = await freecell(['read', '-', '--json'], writeBoard(UNDER_WAY).toLowerCase());
  expect([status, JSON.parse(stdout)]).toEqual([
    0,
    { board: writeBoard(UNDER_WAY), deal: 617, doubtful: [] },
  ]);
});

test('a certain picture is solved', async () => {
  const file = await saved(drawTable(dealPosition(617, FREECELL)).webp());
  const { status, stdout } = await freecell(['solve', file, '--json']);
  expect([status, JSON.parse(stdout)]).toMatchObject([0, { deal: 617, verdict: 'winnable' }]);
});

test('a doubtful picture is shown by read, and gets no verdict from solve', async () => {
  const suitless = ['AD', 'AH'].map(parseCard);
  const file = await saved(drawTable(dealPosition(5_000_000_000, FREECELL), { suitless }).png());
  const read = await freecell(['read', file, '--json']);
  const { board, ...rest } = JSON.parse(read.stdout);
  expect([read.status, rest]).toEqual([0, { deal: null, doubtful: ['AD', 'AH'] }]);
  expect(await freecell(['solve', file])).toEqual({
    status: 2,
    stdout: board,
    stderr: expect.stringContaining('in doubt: AD AH'),
  });
});

test('the options give a picture its rules, and a game under way starts no deal', async () => {
  const bytes = await drawTable(UNDER_WAY).png().toBuffer();
  expect((await readTextOrPicture(bytes, { cells: '6' })).value).toMatchObject({
    rules: { cells: 6 },
    deal: null,
    origin: 617,
  });
  expect((await readTextOrPicture(bytes, { cells: '0' })).error).toMatch(
    /in cells, but this game has 0 cells/,
  );
});

test('a refusal names its cause', async () => {
  const corner = () => drawTable(UNDER_WAY).extract({ left: 0, top: 0, width: 200, height: 200 });
  const refusalOf = async (bytes) => (await readTextOrPicture(bytes, {})).error;
  expect(await refusalOf(await corner().gif().toBuffer())).toContain('a PNG, JPEG or WebP');
  expect(await refusalOf(await corner().png().toBuffer())).toContain('No FreeCell table found');
  expect(await refusalOf(Buffer.from('good morning'))).toContain('No cards were found');
  expect(await refusalOf(Buffer.from('KS '.repeat(5000)))).toContain('too long');
});
