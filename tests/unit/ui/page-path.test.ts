import { expect, test } from 'vitest';
import { pagePath } from '../../../src/ui/frame/navigation.ts';

test.each([
  ['/', '/'],
  ['/he', '/'],
  ['/nl/rules/', '/rules'],
  ['/deals/617?x=1', '/deals/617'],
  ['/nl//elsewhere.example', '/elsewhere.example'],
])('the path of %s is %s', (address, path) => {
  expect(pagePath(new URL(`http://localhost${address}`))).toBe(path);
});
