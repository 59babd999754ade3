// Finding on disk the files that a level file refers to, such as a Tiled map's tilesets.
import { stat } from 'node:fs/promises';
import path from 'node:path';
import type { ReadLinked } from '../formats/reading.ts';
import { readBytes } from './disk.ts';

/** A map may come from a stranger, so it cannot have any other kind of file opened. */
const TILESET = /\.(?:tsx|tsj|json|xml)$/i;

/** Gives nothing for what is missing, unreadable, too large or not a plain file. */
async function readIfThere(file: string): Promise<Uint8Array | undefined> {
  const found = await stat(file).catch(() => undefined);
  return found?.isFile() ? readBytes(file).catch(() => undefined) : undefined;
}

/** Hears of each path at which a linked file is looked for, whether or not it is there. */
export type OnLink = (file: string) => void;

/** Follows a relative link from the file's folder, and failing that looks for the name right beside it. */
export function linkedFilesOf(file: string, onLink?: OnLink): ReadLinked {
  const folder = path.dirname(file);
  return async (link) => {
    if (!TILESET.test(link)) return undefined;
    const steps = link.split(/[/\\]/);
    for (const place of [path.join(folder, ...steps), path.join(folder, steps.at(-1)!)]) {
      onLink?.(place);
      const bytes = await readIfThere(place);
      if (bytes) return bytes;
    }
    return undefined;
  };
}
