import { LANGUAGES, type Locale, localPath } from '../../ui/locales.ts';

/** One app in every language, by its `id`. It starts in the language of the page from which it was installed. */
export const appManifest = (locale: Locale, { site }: Messages): object => ({
  name: site.name,
  description: site.promise,
  lang: locale,
  dir: LANGUAGES[locale].direction,
  id: '/',
  scope: '/',
  start_url: localPath(locale, '/'),
  display: 'standalone',
  background_color: '#1a6248',
  theme_color: '#0f4131',
  icons: [
    { src: '/favicon.svg', type: 'image/svg+xml', sizes: 'any' },
    { src: '/icon-192.png', type: 'image/png', sizes: '192x192' },
    { src: '/icon-512.png', type: 'image/png', sizes: '512x512', purpose: 'any maskable' },
  ],
});
