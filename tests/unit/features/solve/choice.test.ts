import { expect, test } from 'vitest';
import { choiceCode, parseChoice } from '../../../../src/features/solve/choice.ts';

test('a choice holds for its own text, whatever the line breaks, and for no other', () => {
  const choice = { layout: 'top-rows', cells: 0 };
  const code = choiceCode('AS\nKD', choice);
  expect(parseChoice('AS\r\nKD', code)).toEqual(choice);
  expect(parseChoice('AS\nKH', code)).toEqual({});
  expect(parseChoice('AS', choiceCode('AS', {}))).toEqual({});
});
