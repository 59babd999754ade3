// Makes the site an app that can be installed and played offline: its manifest and service worker.
import type { Plugin } from 'vite';
import { VitePWA, type ManifestOptions } from 'vite-plugin-pwa';

const GROUND = '#04030c';

/** Every address is relative, so that the app works under any path. */
const manifest: Partial<ManifestOptions> = {
  name: 'Voltmaze',
  short_name: 'Voltmaze',
  description: 'A neon arcade of five games, led by a turn-based robot maze.',
  categories: ['games'],
  start_url: './',
  scope: './',
  display: 'standalone',
  background_color: GROUND,
  theme_color: GROUND,
  icons: [
    { src: 'icons/any-192.png', sizes: '192x192', type: 'image/png' },
    { src: 'icons/any-512.png', sizes: '512x512', type: 'image/png' },
    { src: 'icons/maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
  ],
};

/** The worker has a build of its own, which does not take the site's level of logging. */
const quiet: Plugin = { name: 'quiet', config: () => ({ logLevel: 'warn' }) };

/** The Vite plugins. src/shell/offline.ts registers the worker that they build. */
export function appPlugin(): Plugin[] {
  return VitePWA({
    manifest,
    strategies: 'injectManifest',
    srcDir: 'src',
    filename: 'service-worker.ts',
    injectRegister: false,
    includeManifestIcons: false,
    injectManifest: {
      globPatterns: ['**/*'],
      rollupFormat: 'iife',
      buildPlugins: { vite: [quiet] },
    },
  });
}
