declare namespace App {
  /** The services come from `server/services.ts`, and the middleware adds what it reads from the request. */
  type Given = import('./server/services.ts').Services &
    import('./platform/visit.ts').Visit &
    import('./ui/locales.ts').Wording &
    import('./features/settings/preferences.ts').WithPreferences;

  interface Locals extends Given {
    /** The page's pattern with no language, for the log and the metrics. */
    route: string;
    /** The address of the one script of every page with a board. */
    boardScript: string;
  }
}

// For the linter, which cannot read these files from TypeScript. `astro check` uses their real types.
declare module '*.astro' {
  const component: import('astro').AstroInstance['default'];
  export default component;
}
