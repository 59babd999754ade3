// Builds the static site, which works from any host and sub-path.
import { defineConfig } from 'vite';
import { levelsPlugin } from './scripts/levels-plugin.ts';

export default defineConfig({
  base: './',
  publicDir: false,
  logLevel: process.argv.includes('build') ? 'warn' : 'info',
  plugins: [levelsPlugin()],
  worker: { format: 'es' },
  build: { outDir: 'dist/site', target: 'es2023', chunkSizeWarningLimit: 700 },
});
