import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { tooNewInScript, tooNewInStyles } from './too-new.ts';

/** What a supported browser may lack, grouped by the reason why that does no harm. */
const HARMLESS = [
  // Methods of ours and of htmx's that share a name with a new one.
  /^\.(draw|run|fetch|number|createHTML|createScript)\(\)$/,
  // htmx looks before it uses these, or catches the failure.
  /replaceSync|adoptedStyleSheets|parseHTMLUnsafe|window\.navigation|moveBefore|startViewTransition/,
  // The Share button is shown only where there is a share sheet, and Copy stands beside it.
  /^(navigator\.share|\.share\(\))$/,
  // Called only where the element has it.
  /^\.hidePopover\(\)$/,
  // The build adds a fallback, and without-popover.css is one.
  /^(color-mix\(\)|user-select|text-size-adjust|:popover-open)$/,
  // Meant for one engine, for a mouse, or for forced colours.
  /^:?-(webkit|moz)-|^(cursor|resize|forced-color-adjust)\b/,
  // Polish. What a page needs with JavaScript off is in without-script.css.
  /^(@page|break-after|text-wrap|field-sizing|\(scripting:enabled\))/,
];

test.each([
  ['js', tooNewInScript],
  ['css', tooNewInStyles],
])('the built %s uses nothing that a supported browser needs and lacks', (extension, tooNewIn) => {
  const files = globSync(`dist/client/**/*.${extension}`);
  expect(files.length).toBeGreaterThan(5);
  const faults = files.flatMap((file) =>
    tooNewIn(readFileSync(file, 'utf8'))
      .filter((name) => !HARMLESS.some((pattern) => pattern.test(name)))
      .map((name) => `${name} in ${file}`),
  );
  expect(faults).toEqual([]);
});

test.each([
  'a.toWellFormed()',
  'AbortSignal.any([])',
  'Map.groupBy(a,b)',
  '/(?<=a)b/',
  'requestIdleCallback(a)',
])('the check finds %s', (script) => expect(tooNewInScript(script)).not.toEqual([]));

test.each([
  'a{color:light-dark(red,blue)}',
  'a{& b{color:red}}',
  'a{text-decoration:underline 1px}',
  'a{content:"b"/""}',
  '@media (width<1px){a{color:red}}',
])('the check finds %s', (styles) => expect(tooNewInStyles(styles)).not.toEqual([]));
