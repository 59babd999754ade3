// Puts beside a bundle the licences of all that is in it, as licences.txt.
import { readFileSync } from 'node:fs';
import type { Plugin, Rolldown } from 'vite';

const FILE_NAME = 'licences.txt';

/** The Mozilla Public License asks that those who get the code are told where its source is. */
const BITECS_SOURCE =
  'The source of bitECS, unchanged, is at https://github.com/NateTheGreatt/bitECS.';

/** In the form of the notices that Vite gathers. */
function noticeOf(name: string): string {
  const { version, license } = JSON.parse(
    readFileSync(`node_modules/${name}/package.json`, 'utf8'),
  );
  const text = readFileSync(`node_modules/${name}/LICENSE`, 'utf8').trim();
  return `## ${name} - ${version} (${license})\n\n${text}\n`;
}

/** Adds what Vite cannot find by itself to the file that it has written. */
function complete(bundle: Rolldown.OutputBundle, unseen: readonly string[]): void {
  const asset = bundle[FILE_NAME] as Rolldown.OutputAsset;
  asset.source = [asset.source, ...unseen.map(noticeOf), `${BITECS_SOURCE}\n`].join('\n');
}

/** The Vite plugin. Vite finds the packages that scripts import; `unseen` are those that only styles do. */
export function licencesPlugin(unseen: readonly string[] = []): Plugin {
  return {
    name: 'voltmaze-licences',
    config: () => ({ build: { license: { fileName: FILE_NAME } } }),
    generateBundle: { order: 'post', handler: (_options, bundle) => complete(bundle, unseen) },
  };
}
