// How the articles write the survey's figures.
import type { Sample } from '../../../survey/results.ts';
import { leftToRight } from '../../../ui/format.ts';
import type { Locale } from '../../../ui/locales.ts';

/** Other people's counts of the winnable deals among Microsoft's first 32,000, by cells. /statistics credits them. */
export const PUBLISHED_WINNABLE: Readonly<Record<number, number>> = {
  0: 69,
  2: 25_381,
  3: 31_801,
  4: 31_999,
};

/** The wider half of Wilson's 95% interval. The textbook margin would be nil for a sample with no losses. */
export function marginOf({ size, won }: Sample): number {
  const z = 1.96;
  const share = won / size;
  const spread = z * Math.sqrt((share * (1 - share)) / size + (z / (2 * size)) ** 2);
  return (spread + (Math.abs(0.5 - share) * z * z) / size) / (1 + (z * z) / size);
}

export const decimal = (locale: Locale, value: number): string =>
  value.toLocaleString(locale, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** With as many decimals as it takes for "nearly all" not to read 100%, nor "hardly any" 0%. */
export function percent(locale: Locale, share: number): string {
  const gap = 100 * Math.min(share, 1 - share);
  const digits = gap > 0 ? Math.max(1, Math.ceil(-Math.log10(gap))) : 0;
  return share.toLocaleString(locale, {
    style: 'percent',
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}

export const margin = (locale: Locale, sample: Sample): string =>
  leftToRight(`±${percent(locale, marginOf(sample))}`);
