import { expect, test } from 'vitest';
import { readSolutionText } from '../../../src/formats/solution-text.ts';

const read = (text) => {
  const { notation, deal } = readSolutionText(text).value;
  return [deal, notation.trim().split(/\s+/).join(' ')];
};

test.each([
  ['3a 32 7b', [undefined, '3a 32 7b']],
  ['Game #617\r\n\r\n3a 32\r\n7b', [617, '3a 32 7b']],
  ['#11,982 by a friend\n3a', [11982, '3a']],
  [
    '$ fc-solve -m -snx\n-=-=-=-=-=-=\n\n3a 78v6\n\nThis game is solveable.\nTotal number of states checked is 9.',
    [undefined, '3a 78v6'],
  ],
  [
    'Move a card from stack 2 to freecell 0\n====================\nMove a card from freecell 0 to the foundations',
    [undefined, '3a ah'],
  ],
])('%j gives its deal and its moves', (text, expected) => {
  expect(read(text)).toEqual(expected);
});

test('the output of a failed search is refused as such', () => {
  expect(readSolutionText('I could not solve this game.').error).toEqual({ code: 'not-solved' });
});
