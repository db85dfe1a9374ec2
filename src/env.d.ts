declare namespace App {
  /** The services come from `server/services.ts`, and the middleware adds what it reads from the request. */
  type Given = import('./server/services.ts').Services &
    import('./platform/visit.ts').Visit &
    import('./ui/locales.ts').Wording &
    import('./features/settings/preferences.ts').Preferring;

  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- Astro declares it as an interface
  interface Locals extends Given {}
}

// For the linter, which cannot read these files from TypeScript. `astro check` uses their real types.
declare module '*.astro' {
  const component: import('astro').AstroInstance['default'];
  export default component;
}
