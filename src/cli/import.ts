// `voltmaze import`: converts any file that Voltmaze reads to a level file, and a folder to a pack.
import path from 'node:path';
import type { Command } from 'commander';
import { checkLevelCount, writePack } from '../formats/pack.ts';
import type { Campaign } from '../formats/read-pack.ts';
import type { Hints } from '../formats/reading.ts';
import { writeLevel } from '../formats/write-level.ts';
import { catalogue } from '../games/rules.ts';
import { LEVEL_FORMAT } from '../kernel/level-fields.ts';
import { kindOf } from '../server/disk.ts';
import { readLevelPath } from '../server/shipped.ts';
import { withHints } from './options.ts';
import { writeOutput, printWarnings } from './output.ts';

/** A folder's pack is named after it. Its levels stay as they are, so that it plays as the folder does. */
async function converted(target: string, { game, levels, pack }: Campaign): Promise<string> {
  if (pack) return writePack({ ...pack, levels });
  if ((await kindOf(target)) === 'folder') {
    checkLevelCount(levels.length, target);
    return writePack({ name: path.basename(path.resolve(target)), levels });
  }
  const { $schema, ...keys } = levels[0];
  return writeLevel({ $schema, format: LEVEL_FORMAT, game: game.id, ...keys });
}

/** A map that cannot be played yet is still converted, with a warning. */
async function importPath(
  target: string,
  { output = '-', ...hints }: Hints & { output?: string },
): Promise<void> {
  const campaign = await readLevelPath(target, catalogue, { ...hints, unplayable: 'warn' });
  printWarnings(campaign.warnings);
  await writeOutput(output, (await converted(target, campaign)).trimEnd());
}

/** The command takes the same hints as those that play a level. */
export function addImportCommand(program: Command): void {
  withHints(program.command('import'))
    .description(
      'convert a grid, a list of lists, a Tiled map, a Sokoban board or a snake backup to a level file, or a folder or a Sokoban collection to a pack',
    )
    .argument('<file>', 'the file or folder to convert; - reads standard input')
    .option('-o, --output <file>', 'where to write it (default: standard output)')
    .action(importPath);
}
