// Builds the template of a pack's own web page: one HTML file with all that it needs inside.
import { defineConfig } from 'vite';
import { licencesPlugin } from './scripts/licences-plugin.ts';
import { BUILD_TARGET } from './scripts/oldest-browsers.ts';
import { threePlugin } from './scripts/three-plugin.ts';
import { webPagePlugins } from './scripts/web-page-plugin.ts';
import { STYLE_PACKAGES } from './vite.config.ts';

export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  plugins: [threePlugin(), licencesPlugin(STYLE_PACKAGES), webPagePlugins()],
  // Plain scripts, since a page on disk or in a sandbox may not start a module as a worker.
  worker: { format: 'iife', rolldownOptions: { output: { codeSplitting: false } } },
  build: {
    outDir: 'dist/page',
    target: BUILD_TARGET,
    assetsInlineLimit: Infinity,
    cssCodeSplit: false,
    modulePreload: false,
    reportCompressedSize: false,
    chunkSizeWarningLimit: Infinity,
    rolldownOptions: {
      input: 'src/web-page.ts',
      // Only Vite's helper for preloading reads it, and there is nothing to preload.
      transform: { define: { 'import.meta': '{}' } },
      output: { format: 'iife', codeSplitting: false },
    },
  },
});
