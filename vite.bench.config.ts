// Bundles the benchmarks, so that they time the code as it ships, with no loader in between.
import { defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };

export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  ssr: {
    noExternal: true,
    external: [
      ...Object.keys({ ...manifest.dependencies, ...manifest.optionalDependencies }),
      '@playwright/test',
      'vite',
    ],
    resolve: { mainFields: ['module', 'main'] },
  },
  build: {
    ssr: true,
    outDir: 'dist/bench',
    target: 'node20',
    rolldownOptions: {
      input: ['bench/main.ts', 'bench/maze/memory-probe.ts', 'bench/maze/solver-probe.ts'],
      output: { chunkFileNames: '[name]-[hash].js' },
      // The suites import at once the games that the catalogue loads on demand.
      checks: { ineffectiveDynamicImport: false },
    },
  },
});
