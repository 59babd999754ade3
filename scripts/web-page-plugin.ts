// Turns a build of src/web-page.ts into the one file that `voltmaze bundle` puts a pack into.
import { existsSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Plugin, Rolldown } from 'vite';
import { escapeHtml, PACK_SLOT, PAGE_IDS, TEMPLATE_FILE } from '../src/formats/web-page.ts';

/** Where vite.page.config.ts writes it. */
const BUILT_TEMPLATE = `dist/page/${TEMPLATE_FILE}`;

/** Parts that load late and that a pack's own page never asks for, each with the code that stands in. */
const LEFT_OUT: [RegExp, string][] = [
  [/\/(editor\/(editor|pane)|open\/preview|horde\/(benchmark|timings))\.tsx$/, 'export {}'],
  [/\/shell\/(open\/open|live-reload)\.ts$/, 'export {}'],
  // It opens no file but an export, which is UTF-8.
  [/\/formats\/file-type\.ts$/, 'export const checkFileType = () => {}'],
  [/\/formats\/bytes\.ts$/, 'export const decodeBytes = (b) => new TextDecoder().decode(b)'],
];

const STAND_IN = '\0stand-in ';

const NEW_WORKER = /new Worker\(\s*new URL\('([^']+)', import\.meta\.url\),\s*{[^}]*},?\s*\)/g;

/** Has each worker's code kept inside the script that starts it. */
function inlineWorkers(code: string): string {
  const imports: string[] = [];
  const body = code.replaceAll(NEW_WORKER, (_, entry: string) => {
    imports.push(`import InlineWorker${imports.length} from '${entry}?worker&inline';`);
    return `new InlineWorker${imports.length - 1}()`;
  });
  return imports.join('') + body;
}

/** A script that unpacks `code` and runs it. Packed, the code takes under half the room. */
function packedScript(code: string): string {
  return `(async () => {
  const bytes = Uint8Array.from(atob('${gzipSync(code).toString('base64')}'), (c) => c.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
  const text = await new Response(stream).text();
  document.body.append(Object.assign(document.createElement('script'), { text }));
})();`;
}

/** The content of the build's one file with that ending. */
function built(bundle: Rolldown.OutputBundle, ending: string): string {
  const file = Object.values(bundle).find(({ fileName }) => fileName.endsWith(ending))!;
  return file.type === 'chunk' ? file.code : String(file.source);
}

/** The site's page, with the build's files in place of those that it links to. */
function templateOf(bundle: Rolldown.OutputBundle): string {
  const [top, middle, end] = readFileSync('index.html', 'utf8')
    .replaceAll(/ *<(link|script|meta name="description").*\n/g, '')
    .split(/<title>.*<\/title>|(?=<\/body>)/);
  const icon = encodeURIComponent(readFileSync('assets/shell/icon.svg', 'utf8'));
  return `${top}${PACK_SLOT}
<link rel="icon" href="data:image/svg+xml,${icon}">
<style>${built(bundle, '.css')}</style>${middle}
<pre id="${PAGE_IDS.licences}" hidden>${escapeHtml(built(bundle, 'licences.txt'))}</pre>
<script>${readFileSync('public/check-browser.js', 'utf8')}</script>
<script>${packedScript(built(bundle, '.js'))}</script>
${end}`;
}

/** Trims the source before it is bundled. Only an `import()` gets a stand-in, so no other can break. */
const sourcePlugin: Plugin = {
  name: 'voltmaze-web-page-source',
  enforce: 'pre',
  async resolveId(source, importer, { kind }) {
    if (kind !== 'dynamic-import') return undefined;
    const id = (await this.resolve(source, importer))?.id ?? '';
    const index = LEFT_OUT.findIndex(([path]) => path.test(id));
    return index < 0 ? undefined : STAND_IN + index;
  },
  load(id) {
    if (id.endsWith('/poster.svg')) return 'export default ""'; // only menus show them
    return id.startsWith(STAND_IN) ? LEFT_OUT[Number(id.slice(STAND_IN.length))][1] : undefined;
  },
  transform: { filter: { id: /\.tsx?$/, code: 'new Worker(' }, handler: inlineWorkers },
};

/** The Vite plugins for vite.page.config.ts. They come after `licencesPlugin`. */
export function webPagePlugins(): Plugin[] {
  /** Replaces all that was built with the one file. */
  function join(this: Rolldown.PluginContext, _: unknown, bundle: Rolldown.OutputBundle): void {
    const source = templateOf(bundle);
    for (const name of Object.keys(bundle)) delete bundle[name];
    this.emitFile({ type: 'asset', fileName: TEMPLATE_FILE, source });
  }
  return [
    sourcePlugin,
    { name: 'voltmaze-web-page', generateBundle: { order: 'post', handler: join } },
  ];
}

/** The Vite plugin that gives the site the template as it was last built, if it has been. */
export function templatePlugin(): Plugin {
  /** Nothing before `npm run build:page`. */
  const read = (): Buffer | false => existsSync(BUILT_TEMPLATE) && readFileSync(BUILT_TEMPLATE);
  return {
    name: 'voltmaze-template',
    configureServer({ middlewares }) {
      middlewares.use(`/${TEMPLATE_FILE}`, (_request, response) => response.end(read() || ''));
    },
    generateBundle() {
      const source = read();
      if (source) this.emitFile({ type: 'asset', fileName: TEMPLATE_FILE, source });
    },
  };
}
