// Builds the static site, which works from any host and sub-path.
import { defineConfig } from 'vite';
import { appPlugin } from './scripts/app-plugin.ts';
import { levelsPlugin } from './scripts/levels-plugin.ts';
import { licencesPlugin } from './scripts/licences-plugin.ts';

/** Newer syntax is rewritten for these. public/check-browser.js turns older ones away. */
const OLDEST_BROWSERS = ['chrome111', 'edge111', 'firefox121', 'safari16.4', 'ios16.4'];

export default defineConfig({
  base: './',
  logLevel: process.argv.includes('build') ? 'warn' : 'info',
  plugins: [levelsPlugin(), licencesPlugin(['@fontsource/press-start-2p']), appPlugin()],
  worker: { format: 'es' },
  build: { outDir: 'dist/site', target: OLDEST_BROWSERS, chunkSizeWarningLimit: 700 },
});
