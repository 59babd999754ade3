// Builds the voltmaze command, with everything bundled but the packages that are installed with it.
import { chmod } from 'node:fs/promises';
import { defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };
import { licencesPlugin } from './scripts/licences-plugin.ts';

export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  ssr: {
    noExternal: true,
    external: Object.keys({ ...manifest.dependencies, ...manifest.optionalDependencies }),
    resolve: { mainFields: ['module', 'main'] },
  },
  build: {
    ssr: true,
    outDir: 'dist/cli',
    target: 'node20',
    rolldownOptions: {
      input: [
        'src/cli/voltmaze.ts',
        'src/cli/worker.ts',
        'src/server/leaderboard/verifier-worker.ts',
      ],
      // Chunks lie beside the entry, so that each is as far from levels/ as its source is.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
  plugins: [
    licencesPlugin(),
    { name: 'executable', writeBundle: () => chmod('dist/cli/voltmaze.js', 0o755) },
  ],
});
