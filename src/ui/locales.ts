interface Language {
  /** Its name for itself. */
  readonly name: string;
  /** With its region, for dates and for previews in a chat. */
  readonly tag: string;
  readonly direction: 'ltr' | 'rtl';
  /** Counted from Sunday. */
  readonly firstWeekday: number;
  readonly weekday: 'short' | 'narrow';
}

/** A language is a row here, its folder in `content`, and a file of its name beside each `en.ts`. */
export const LANGUAGES = {
  en: { name: 'English', tag: 'en-GB', direction: 'ltr', firstWeekday: 1, weekday: 'short' },
  nl: { name: 'Nederlands', tag: 'nl-NL', direction: 'ltr', firstWeekday: 1, weekday: 'short' },
  he: { name: 'עברית', tag: 'he-IL', direction: 'rtl', firstWeekday: 0, weekday: 'narrow' },
} satisfies Record<string, Language>;

export type Locale = keyof typeof LANGUAGES;

export const LOCALES = /* @__PURE__ */ Object.keys(LANGUAGES) as Locale[];

export const byLocale = <Value>(make: (locale: Locale) => Value): Readonly<Record<Locale, Value>> =>
  Object.fromEntries(LOCALES.map((locale) => [locale, make(locale)])) as Record<Locale, Value>;

/** How a page speaks its reader's language. */
export interface Wording {
  readonly locale: Locale;
  readonly t: Messages;
  /** A path such as `/rules`, under this page's language. */
  readonly href: (path: string) => string;
}

/** Puts a path such as `/play?deal=1` under its language's prefix. English has none. */
export function localPath(locale: Locale, path: string): string {
  return locale === 'en' ? path : `/${locale}${path.replace(/^\/(?=$|[?#])/, '')}`;
}

/** The inverse of `localPath`, for a path with no query. */
export function splitLocale(pathname: string): { locale: Locale; path: string } {
  const locale = LOCALES.find((candidate) => candidate !== 'en' && pathname.split('/')[1] === candidate);
  return locale
    ? { locale, path: pathname.slice(locale.length + 1) || '/' }
    : { locale: 'en', path: pathname };
}
