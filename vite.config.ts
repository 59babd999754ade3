// Builds the static site, which works from any host and sub-path.
import { defineConfig, type Rolldown } from 'vite';
import { appPlugin } from './scripts/app-plugin.ts';
import { levelsPlugin } from './scripts/levels-plugin.ts';
import { licencesPlugin } from './scripts/licences-plugin.ts';
import { BUILD_TARGET } from './scripts/oldest-browsers.ts';
import { threePlugin } from './scripts/three-plugin.ts';
import { templatePlugin } from './scripts/web-page-plugin.ts';

/** The packages that only a stylesheet imports. */
export const STYLE_PACKAGES = ['@fontsource/press-start-2p'];

/** Whether a module loads whenever the one whose path ends in `entry` does. */
function loadsWith(entry: string, id: string, context: Rolldown.ChunkingContext): boolean {
  const importers = new Set([id]);
  for (const each of importers)
    for (const importer of context.getModuleInfo(each)?.importers ?? []) importers.add(importer);
  return [...importers].some((each) => each.endsWith(entry));
}

/** The chunk of a maze module that its rules or its view always load. Its late parts would split these up. */
function mazeChunkOf(id: string, context: Rolldown.ChunkingContext): string | undefined {
  if (!/(src\/games|assets)\/maze\//.test(id)) return undefined;
  if (loadsWith('/maze/rules/game.ts', id, context)) return 'maze-rules';
  return loadsWith('/maze/view/view.ts', id, context) ? 'maze-view' : undefined;
}

/** A few large chunks compress better than many small ones. A module goes to the first that wants it. */
const CHUNKS = [
  { name: 'shell', tags: ['$initial' as const] },
  // Apart from the graphics, which use it, so that rules load without Three.js.
  { name: 'grid', test: /src[\\/]grid[\\/]/ },
  { name: 'graphics', test: /(node_modules[\\/]three|src[\\/]platform[\\/]graphics)[\\/]/ },
  { name: mazeChunkOf, debugName: 'maze', includeDependenciesRecursively: false },
];

export default defineConfig({
  base: './',
  logLevel: process.argv.includes('build') ? 'warn' : 'info',
  plugins: [
    threePlugin(),
    levelsPlugin(),
    licencesPlugin(STYLE_PACKAGES),
    templatePlugin(),
    appPlugin(),
  ],
  worker: { format: 'es' },
  build: {
    outDir: 'dist/site',
    target: BUILD_TARGET,
    chunkSizeWarningLimit: 700,
    rolldownOptions: { output: { codeSplitting: { groups: CHUNKS } } },
  },
});
