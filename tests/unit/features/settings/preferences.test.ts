import { expect, test } from 'vitest';
import { parsePreferences, preferencesCookie } from '../../../../src/features/settings/preferences.ts';

test('the released cookie keeps its meaning', () => {
  const cookie =
    'autoplay-off.tap-move.deck-four.hand-left.theme-dark.clock-on.shortcuts-off.verdict-on.level-hard';
  expect(parsePreferences(cookie)).toMatchObject({
    autoplay: 'off',
    tap: 'move',
    deck: 'four',
    hand: 'left',
    theme: 'dark',
    clock: 'on',
    shortcuts: 'off',
    verdict: 'on',
    level: 'hard',
  });
  expect(parsePreferences(preferencesCookie(parsePreferences(cookie)))).toEqual(parsePreferences(cookie));
});

test('what cannot be read falls back to its default, and the rest stands', () => {
  expect(parsePreferences('theme-pink.deck-four.smell-on..-.hand')).toEqual({
    ...parsePreferences(),
    deck: 'four',
  });
  expect(parsePreferences()).toMatchObject({ autoplay: 'safe', tap: 'select', theme: 'auto', clock: 'off' });
});
