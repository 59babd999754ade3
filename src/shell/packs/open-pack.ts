// Opening a pack that a player brings: as one file, or as several that make one.
import { byFileName } from '../../formats/file-names.ts';
import { checkLevelCount, writePack } from '../../formats/pack.ts';
import { readCampaign, readIfPack, readInOrder } from '../../formats/read-campaign.ts';
import { mayBePack, type Campaign } from '../../formats/read-pack.ts';
import type { ReadOptions } from '../../formats/reading.ts';
import { formatCount } from '../../kernel/limits.ts';
import { describeProblem } from '../../kernel/problems.ts';
import { bytesOf } from '../../platform/files.ts';
import { notify } from '../../platform/notices.ts';
import { gameList } from '../game-list.ts';
import { preview } from '../open/preview-state.ts';
import { linkedAmong, stemOf, type Source } from '../open/source.ts';
import { screen, show } from '../screen.ts';
import { shellFor } from '../load-game.ts';
import { enterPack } from './enter.ts';
import { storePack, type StoredPack } from './store.ts';

/** Whether what is opened goes to the editor. */
function isEditing(): boolean {
  return screen.peek().name === 'editor';
}

/** The editor takes levels that cannot be played yet. */
function optionsFor(name: string): ReadOptions {
  return { name, catalogue: gameList.catalogue, unplayable: isEditing() ? 'warn' : undefined };
}

/** Adds a pack to this device's, and enters it. */
async function playPack(pack: StoredPack): Promise<void> {
  const { game, name, levels } = pack;
  const [shell] = await Promise.all([shellFor(game), storePack(pack)]);
  const started = await enterPack(shell, levels);
  if (started) notify(`Added to Packs: ${name}, ${formatCount(levels.length, 'level')}`);
}

/** Plays a pack, or in the editor makes it the draft: as it was written, if it has a `text`. */
async function openPack(campaign: Campaign, name: string, text?: string): Promise<void> {
  const { game, levels, warnings, pack } = campaign;
  const named = { game: game.id, levels, ...pack, name: pack?.name?.trim() || name };
  if (!isEditing()) await playPack(named);
  else show({ name: 'editor', shell: await shellFor(game.id), draft: text ?? writePack(named) });
  if (warnings.length > 0) notify(describeProblem(warnings[0]));
}

/** Opens a text if it is a pack, and says whether it did. A bad one throws, or is left for the editor to mend. */
export async function openIfPack({ text, name, files }: Source): Promise<boolean> {
  const reading = readIfPack(text, optionsFor(name));
  const campaign = await (isEditing() ? reading.catch(() => undefined) : reading);
  const asWritten = mayBePack(text) ? text : undefined; // a Sokoban collection is converted
  if (campaign) await openPack(campaign, files ? stemOf(name) : 'Untitled pack', asWritten);
  return campaign !== undefined;
}

/** A level that has no name gets its file's. `all` may hold a map's tilesets. */
async function readMember(file: File, place: number, all: readonly File[]): Promise<Campaign> {
  const options = { ...optionsFor(file.name), place, readLinked: linkedAmong(all) };
  const campaign = await readCampaign(await bytesOf(file), options);
  if (campaign.pack) return campaign;
  return { ...campaign, levels: [{ name: stemOf(file.name), ...campaign.levels[0] }] };
}

/** Makes one pack of level files, in name order. Throws an InputError with the problems of them all. */
export async function openAsPack(files: readonly File[], all: readonly File[]): Promise<void> {
  preview.value = undefined;
  checkLevelCount(files.length);
  const now = screen.peek();
  if (now.name === 'editor')
    return (await import('../editor/sources.ts')).editFiles(files, all, now.shell);
  const sorted = files.toSorted((a, b) => byFileName(a.name, b.name));
  const campaign = await readInOrder(sorted, (file, place) => readMember(file, place, all));
  checkLevelCount(campaign.levels.length);
  await openPack(campaign, `${stemOf(sorted[0].name)} and ${files.length - 1} more`);
}
