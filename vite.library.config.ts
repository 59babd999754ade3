// Builds the library as one module with no imports, so that it runs in Node, a page or a worker.
import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';
import { licencesPlugin } from './scripts/licences-plugin.ts';
import { catalogue } from './src/games/rules.ts';
import { shippedLevels } from './src/server/shipped.ts';

const LEVELS_MODULE = 'virtual:shipped-levels';
const TYPES = ['voltmaze.d.ts', 'states.d.ts'];

/** The source of the module that src/library/shipped-levels.d.ts declares. */
async function levelsModule(): Promise<string> {
  const shipped: Record<string, unknown> = {};
  for (const [id, load] of Object.entries(catalogue))
    shipped[id] = await shippedLevels(await load());
  return `export default JSON.parse(${JSON.stringify(JSON.stringify(shipped))});`;
}

const libraryPlugin: Plugin = {
  name: 'voltmaze-library',
  resolveId: (id) => (id === LEVELS_MODULE ? `\0${id}` : undefined),
  load: (id) => (id === `\0${LEVELS_MODULE}` ? levelsModule() : undefined),
  generateBundle() {
    for (const fileName of TYPES) {
      this.emitFile({ type: 'asset', fileName, source: readFileSync(`src/library/${fileName}`) });
    }
  },
};

export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  build: {
    lib: { entry: 'src/library/index.ts', formats: ['es'], fileName: 'voltmaze' },
    outDir: 'dist/library',
    target: 'es2023',
    minify: false,
    rolldownOptions: { output: { codeSplitting: false } },
  },
  plugins: [libraryPlugin, licencesPlugin()],
});
