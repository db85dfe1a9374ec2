export const LOCALES = ['en', 'nl', 'he'] as const;

export type Locale = (typeof LOCALES)[number];

/** How a page speaks its reader's language. */
export interface Wording {
  readonly locale: Locale;
  readonly t: Messages;
  /** A path such as `/rules`, under this page's language. */
  readonly href: (path: string) => string;
}

/** Each language's name for itself. */
export const LANGUAGE_NAMES: Readonly<Record<Locale, string>> = {
  en: 'English',
  nl: 'Nederlands',
  he: 'עברית',
};

export const directionOf = (locale: Locale): 'ltr' | 'rtl' => (locale === 'he' ? 'rtl' : 'ltr');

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
