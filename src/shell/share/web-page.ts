// "Download as a web page": the site's template, with a level or a pack in it.
import { levelName } from '../../formats/json-values.ts';
import type { Pack } from '../../formats/pack.ts';
import { PACK_SLOT, TEMPLATE_FILE, writeWebPage } from '../../formats/web-page.ts';
import type { LevelFile } from '../../kernel/game.ts';
import { InputError } from '../../kernel/problems.ts';
import { notify } from '../../platform/notices.ts';
import { downloadLevel } from './level-file.ts';

/** Throws an InputError. A host may answer for a missing file with some other page. */
async function fetchTemplate(): Promise<string> {
  const template = await fetch(TEMPLATE_FILE).then(
    (response) => response.text(),
    () => '',
  );
  if (template.includes(PACK_SLOT)) return template;
  throw new InputError(`The web page cannot be made: the site's ${TEMPLATE_FILE} did not load.`);
}

/** Takes a level, or a pack as `packFile` gives it. */
export async function downloadWebPage(file: LevelFile): Promise<void> {
  const pack = 'levels' in file ? (file as LevelFile & Pack) : { levels: [file] };
  const name = levelName(file, '').trim() || 'Untitled';
  downloadLevel(name, writeWebPage(await fetchTemplate(), { ...pack, name }), 'html');
  notify('Send this one file, or put it on any site. It plays with no network.');
}
