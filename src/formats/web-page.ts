// A pack as a web page of its own: putting it into the built template, and finding it there again.
import type { LevelFile } from '../kernel/game.ts';
import { writePack, type Pack } from './pack.ts';

/** The template's name among the site's files. It is no `.html`, which some hosts rewrite. */
export const TEMPLATE_FILE = 'web-page.txt';

/** What the template has in place of a title and a pack. */
export const PACK_SLOT = '<!-- the pack -->';

/** The ids of the elements that hold the pack's JSON and the licence notices. */
export const PAGE_IDS = { pack: 'voltmaze-pack', licences: 'voltmaze-licences' } as const;

const PACK_TAG = `<script type="application/json" id="${PAGE_IDS.pack}">`;

/** Makes any text safe between two HTML tags. */
export function escapeHtml(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
}

/** Leaves out what is for the author alone: the answer, and a path on their disk. */
function published({ solution: _solution, $schema: _schema, ...file }: LevelFile): LevelFile {
  return file;
}

/** One HTML file that plays the pack. Its JSON has no `<`, so nothing in it can end its element. */
export function writeWebPage(template: string, pack: Pack & { name: string }): string {
  const json = writePack({ ...pack, levels: pack.levels.map(published) });
  const title = `<title>${escapeHtml(pack.name)}</title>`;
  const data = `${PACK_TAG}${json.replaceAll('<', '\\u003c')}</script>`;
  return template.replace(PACK_SLOT, () => `${title}\n${data}`);
}

/** The text of the pack in a page that `writeWebPage` made; nothing for any other text. */
export function packInWebPage(text: string): string | undefined {
  const start = /^\s*<!doctype html/i.test(text) ? text.indexOf(PACK_TAG) : -1;
  if (start < 0) return undefined;
  const [json] = text.slice(start + PACK_TAG.length).split('</script>', 1);
  return json.replaceAll(/\\(?:\\|u003c)/g, (escape) => (escape === '\\\\' ? escape : '<'));
}
