declare namespace App {
  interface Locals {
    locale: import('./ui/locales.ts').Locale;
    t: import('./server/messages.ts').Messages;
    /** A path such as `/rules`, under this page's language. */
    href: (path: string) => string;
    preferences: import('./features/settings/preferences.ts').Preferences;
  }
}

// For the linter, which cannot read these files from TypeScript. `astro check` uses their real types.
declare module '*.astro' {
  const component: import('astro').AstroInstance['default'];
  export default component;
}
