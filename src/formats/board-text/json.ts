import type { Line } from './lines.ts';

/** A card, a pile or a set of piles in words, with a dash where there is nothing. */
function words(value: unknown): string {
  if (typeof value === 'number' || typeof value === 'string') return `${value}` || '-';
  if (typeof value !== 'object' || value === null) return '-';
  return (Array.isArray(value) ? value : Object.entries(value)).map(words).join(' ') || '-';
}

function linesOf([key, value]: [string, unknown]): string[] {
  if (!/^(?:columns|tableau|cascades)$/i.test(key) || !Array.isArray(value))
    return [`${key}: ${words(value)}`];
  return value.map((column) => `: ${words(column)}`);
}

/** The lines that a text stands for, if it is JSON. Each has the number of the line with its first card. */
export function expandJson(text: string, lines: readonly Line[]): Line[] | undefined {
  try {
    const value = JSON.parse(/^\s*[[{]/.test(text) ? text : '') as object;
    const texts = Array.isArray(value) ? value.map(words) : Object.entries(value).flatMap(linesOf);
    return texts.map((text) => {
      const card = `"${/\b\w\w\b/.exec(text)?.[0]}"`;
      return { text, number: lines.find((line) => line.text.includes(card))?.number ?? 1 };
    });
  } catch {
    return undefined;
  }
}
