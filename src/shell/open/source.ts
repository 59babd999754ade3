// A level file that a player has brought, with any files that came with it, such as a map's tileset.
import { foldCase } from '../../formats/nearest.ts';
import { writePack } from '../../formats/pack.ts';
import { readIfPack } from '../../formats/read-campaign.ts';
import { readLevel } from '../../formats/read-level.ts';
import type { Level, ReadLinked, ReadOptions } from '../../formats/reading.ts';
import { decodeText } from '../../formats/text.ts';
import type { LevelFile } from '../../kernel/game.ts';
import { bytesOf } from '../../platform/files.ts';
import { gameList } from '../game-list.ts';

export interface Source {
  text: string;
  /** The file's name, or words such as "pasted text". */
  name: string;
  /** All the files that were dropped or picked with it. */
  files?: readonly File[];
}

/** What Tiled keeps beside a map: tilesets, their pictures, templates and project files. */
const SIDE_FILE = /\.(?:tsx|tsj|tx|tj|world|tiled-\w+|png|jpe?g|gif|bmp|webp)$/i;

/** A tileset may also be saved as plain `.json` or `.xml`, so those are looked into. */
async function isSideFile(file: File): Promise<boolean> {
  if (SIDE_FILE.test(file.name)) return true;
  const head = await file.slice(0, 2 ** 20).text();
  return /<tileset\b|"tilecount"|"tileset"/.test(head) && !/<map\b|"layers"/.test(head);
}

/** The files of a drop that may be levels themselves, in their order. */
export async function withoutSideFiles(files: readonly File[]): Promise<File[]> {
  const side = await Promise.all(files.map(isSideFile));
  return files.filter((_, index) => !side[index]);
}

/** Throws an InputError if the file is too large, or is not text. */
export async function sourceOf(file: File, files: readonly File[]): Promise<Source> {
  return { text: await decodeText(await bytesOf(file)), name: file.name, files };
}

/** A browser gives no folders, so a link is matched by its last name alone. */
export function linkedAmong(files: readonly File[] = []): ReadLinked {
  return async (link) => {
    const wanted = foldCase(link.split(/[/\\]/).at(-1)!);
    const file = files.findLast(({ name }) => foldCase(name) === wanted);
    return file && bytesOf(file).catch(() => undefined);
  };
}

/** A file that needs a choice comes back as a guess, for `previewIfGuessed`. Throws an InputError. */
export function readSource(source: Source, options: Partial<ReadOptions> = {}): Promise<Level> {
  const { text, name, files } = source;
  const { catalogue } = gameList;
  const readLinked = linkedAmong(files);
  return readLevel(text, { name, catalogue, readLinked, preview: true, ...options });
}

/** A Sokoban collection as the text of a pack; nothing for a file that is none, or cannot be read. */
export async function asPackText({ text, name }: Source): Promise<string | undefined> {
  const options = { name, catalogue: gameList.catalogue, unplayable: 'warn' } as const;
  const campaign = await readIfPack(text, options).catch(() => undefined);
  return campaign && writePack({ name: stemOf(name), ...campaign.pack, levels: campaign.levels });
}

/** A file's name without its ending. */
export function stemOf(name: string): string {
  return name.replace(/\.\w+$/, '');
}

/** Gives a level with no name that of its file, without the ending. */
export function namedAfter({ name }: Source, { file }: Level): LevelFile {
  return { name: stemOf(name), ...file };
}
