import { byLocale, LANGUAGES, type Locale } from './locales.ts';

/** `#` in a form stands for the number. Hebrew has a form for two. */
export type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>> & { readonly other: string };

/** A number with its name, as a tile. */
export interface Figure {
  readonly id: string;
  readonly name: string;
  readonly value: string;
  /** What it counts. */
  readonly help: string;
}

/** What sentences need. */
export interface Grammar {
  readonly number: (value: number) => string;
  readonly plural: (count: number, forms: PluralForms) => string;
  readonly and: (items: readonly string[]) => string;
  readonly or: (items: readonly string[]) => string;
}

export interface Formats extends Grammar {
  /** It never rounds up to 100%. */
  readonly percent: (share: number) => string;
  /** With its sign, and at most one decimal. */
  readonly signed: (value: number) => string;
  /** Dates are in UTC, as the daily deal is. */
  readonly date: (date: Date) => string;
  readonly month: (date: Date) => string;
  readonly weekday: (date: Date) => string;
  /** Counted from Sunday. */
  readonly firstWeekday: number;
}

export function grammarOf(locale: Locale): Grammar {
  const numbers = new Intl.NumberFormat(locale);
  const plurals = new Intl.PluralRules(locale);
  const all = new Intl.ListFormat(locale, { type: 'conjunction' });
  const any = new Intl.ListFormat(locale, { type: 'disjunction' });
  return {
    number: (value) => numbers.format(value),
    plural: (count, forms) =>
      (forms[plurals.select(count)] ?? forms.other).replace('#', numbers.format(count)),
    and: (items) => all.format(items),
    or: (items) => any.format(items),
  };
}

function formatsOf(locale: Locale): Formats {
  const dates = (options: Intl.DateTimeFormatOptions) => (date: Date) =>
    date.toLocaleDateString(LANGUAGES[locale].tag, { ...options, timeZone: 'UTC' });
  return {
    ...grammarOf(locale),
    percent: (share) =>
      (share < 1 ? Math.min(share, 0.999) : share).toLocaleString(locale, {
        style: 'percent',
        maximumFractionDigits: 1,
      }),
    signed: (value) => value.toLocaleString(locale, { signDisplay: 'exceptZero', maximumFractionDigits: 1 }),
    date: dates({ dateStyle: 'long' }),
    month: dates({ month: 'long', year: 'numeric' }),
    weekday: dates({ weekday: LANGUAGES[locale].weekday }),
    firstWeekday: LANGUAGES[locale].firstWeekday,
  };
}

export const FORMATS = /* @__PURE__ */ byLocale(formatsOf);

/** Puts each value in the place of its `{name}`. Words that a script needs are written so, since a page carries only text. */
export const fill = (words: string, values: Readonly<Record<string, string | number | undefined>>): string =>
  words.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Keeps notation or a negative number in its own order inside a right-to-left sentence. */
export const leftToRight = (text: string | number): string => `\u2066${text}\u2069`;

/** Text that a user typed keeps its own direction, and leaves that of the sentence around it alone. */
export const isolated = (text: string): string => `\u2068${text}\u2069`;

/** Shortens what a user typed, for quoting in a message. Half a character is replaced. */
export const excerpt = (text: string): string =>
  text.length > 40 ? `${text.slice(0, 40).replace(/\p{Cs}/gu, '\uFFFD')}…` : text;

/** Such as 3:07. It reads the same in every language here. */
export function minutesAndSeconds(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
