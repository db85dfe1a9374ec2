import { CELLS_LABEL, FOUNDATIONS_LABEL } from './labels.ts';
import type { Line } from './lines.ts';

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** A card, a pile or a set of piles in words, with a dash where there is nothing. */
function words(value: unknown): string {
  if (!isObject(value))
    return typeof value === 'number' || (typeof value === 'string' && value) ? `${value}` : '-';
  if (Array.isArray(value)) return value.map(words).join(', ') || '-';
  const { rank, value: face, suit, cards } = value as Record<string, unknown>;
  if (suit !== undefined && (rank ?? face)) return `${words(rank ?? face)} ${words(suit)}`;
  return words(
    cards ??
      Object.entries(value).map(([key, part]: [string, unknown]) => (/^\d$/.test(key) ? part : [key, part])),
  );
}

function linesOf(value: unknown, key = ''): string[] {
  const name = key.replace(/[\W_]|^(?:open|num(?:ber)?(?:_?of)?)|count$/gi, '').replace(/piles$/i, 's');
  if (CELLS_LABEL.test(name))
    return [typeof value === 'number' ? `FreeCell, ${value} cells` : `Cells: ${words(value)}`];
  if (FOUNDATIONS_LABEL.test(name)) return [`Foundations: ${words(value)}`];
  if (!isObject(value)) return typeof value === 'string' ? value.split('\n') : [`${key} is ${words(value)}`];
  if (!Array.isArray(value)) return Object.entries(value).flatMap(([inner, part]) => linesOf(part, inner));
  const isPile = (part: unknown): boolean =>
    Array.isArray(part) || (isObject(part) ? 'cards' in part : /\w\w[ ,]+\w\w\b/.test(String(part)));
  if (!value.some(isPile)) return [`${key && `${key}: `}${words(value)}`];
  const label = /^rows$/i.test(key) ? 'Row: ' : /col|casc|tabl|stack|pile/i.test(key) ? ': ' : '';
  return value.map((pile) => label + words(pile));
}

/** Puts the lines that it stands for in place of a text's JSON, however that was indented. */
export function expandJson(lines: readonly Line[]): Line[] | undefined {
  const first = lines.findIndex(({ text }) => /^\s*[[{]/.test(text));
  const last = lines.findLastIndex(({ text }) => /[\]}]\s*$/.test(text));
  const source = lines.slice(first, last + 1);
  try {
    const texts = linesOf(JSON.parse(source.map(({ text }) => text).join('\n')));
    const lineOf = (text: string): number => {
      const card = `"${/\b\w\w\b/.exec(text)?.[0]}"`;
      return (source.find((line) => line.text.includes(card)) ?? source[0])?.number ?? 1;
    };
    if (texts.length > 80) return undefined;
    return lines.toSpliced(first, source.length, ...texts.map((text) => ({ text, number: lineOf(text) })));
  } catch {
    return undefined;
  }
}
