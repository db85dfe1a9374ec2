// Other programs' screenshots, in the folder that REFERENCE names. Their positions are model-labelled.
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { sum } from '../../src/picture/numbers.ts';
import { readPicture } from '../../src/picture/read-picture.ts';
import { judge, screenshotsIn } from '../support/pictures.ts';

const { REFERENCE } = process.env;

/** Drawn by lot, and not looked at while the reader was made. Never tune the reader on them. */
const KEPT_APART = ['01-msc-pc.png', '07-xp-cards.jpg', '10-pysol.png', '11-pysol.png', '12-kpatience.png'];

describe.runIf(REFERENCE)('screenshots of other programs', () => {
  const results = [];
  const right = () => results.filter(({ outcome }) => outcome.startsWith('right'));
  beforeAll(async () => {
    for (const { name, picture, position } of screenshotsIn(join(REFERENCE, 'screenshots'))) {
      const { value } = await readPicture(picture);
      results.push({ name, reading: value, outcome: judge(value, position) });
    }
  }, 600_000);

  test('no board is wrong with nothing marked', () => {
    expect(results).toHaveLength(28);
    expect(results.filter(({ outcome }) => outcome === 'wrong').map(({ name }) => name)).toEqual([]);
  });

  test('nearly all are read whole', () => {
    expect(right().length).toBeGreaterThanOrEqual(27);
    expect(right().filter(({ name }) => KEPT_APART.includes(name))).toHaveLength(5);
  });

  test('right boards have few marks', () => {
    expect(sum(right().map(({ reading }) => reading.doubtful.length))).toBeLessThanOrEqual(30);
  });

  test('the deals that the pictures show in their titles are named', () => {
    expect(Object.fromEntries(results.map(({ name, reading }) => [name, reading?.deal]))).toMatchObject({
      '05-win7-cards.png': 25_159,
      '36-windows-xp.png': 18_410,
      '38-windows-xp.png': 18_410,
    });
  });
});
