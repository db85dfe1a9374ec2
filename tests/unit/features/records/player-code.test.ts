import { expect, test } from 'vitest';
import {
  isPlayerCode,
  newPlayerCode,
  parsePlayerCode,
  playerId,
} from '../../../../src/features/records/player-code.ts';
import { groupedCode } from '../../../../src/features/record-page/record-view.ts';

const CODE = 'DMP1W82FJDM256V5PG0C';

test('a released code keeps its place in the database', () => {
  expect(playerId(CODE)).toBe('nChOAgDZv5_CqND65HJMvw');
});

test('new codes are valid, and differ', () => {
  const codes = Array.from({ length: 100 }, newPlayerCode);
  expect(new Set(codes.filter(isPlayerCode)).size).toBe(100);
});

test.each([
  groupedCode(CODE),
  ' dmp1 w82f jdm2 56v5 pg0c\n',
  'DMPl–W82F–JDM2–56U5–PGOC',
  '\u200fDMPI-W82F-JDM2-56V5-PG0C.',
])('%j is read as the code', (typed) => expect(parsePlayerCode(typed)).toEqual({ ok: true, value: CODE }));

test('a refusal names its cause', () => {
  expect(parsePlayerCode('DMP1').error).toEqual({ code: 'code-length', length: 4, expected: 20 });
  expect(parsePlayerCode('שלום').error).toEqual({ code: 'code-character', character: 'ש' });
});
