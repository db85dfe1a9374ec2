// The answer to "which of these is your board?" travels with the form, and holds only for the text that it was given for.
import { hash } from 'node:crypto';
import type { ReadOptions } from '../../formats/board-text/read.ts';
import { LAYOUT_NAMES } from '../../formats/board-text/report.ts';

type Choice = Pick<ReadOptions, 'layout' | 'cells'>;

/** Browsers change a text box's line breaks. */
const hashOf = (text: string): string => hash('sha256', text.replace(/\r\n?/g, '\n')).slice(0, 8);

export const choiceCode = (text: string, { layout, cells }: Choice): string =>
  [hashOf(text), layout, cells].join('.');

export function parseChoice(text: string, code: string): Choice {
  const [hashed, name, cells = ''] = code.split('.');
  if (hashed !== hashOf(text)) return {};
  const layout = LAYOUT_NAMES.find((each) => each === name);
  return {
    ...(layout && { layout }),
    ...(/^[0-8]$/.test(cells) && { cells: Number(cells) }),
  };
}
