// `voltmaze import`: converts any file that Voltmaze reads to a level file.
import type { Command } from 'commander';
import { readLevel } from '../formats/read-level.ts';
import type { Hints } from '../formats/reading.ts';
import { writeLevel } from '../formats/write-level.ts';
import { catalogue } from '../games/rules.ts';
import { LEVEL_FORMAT } from '../kernel/level-fields.ts';
import { readBytes } from '../server/disk.ts';
import { linkedFilesOf } from '../server/linked-files.ts';
import { withHints } from './options.ts';
import { deliver, printWarnings } from './output.ts';

/** A map that cannot be played yet is still converted, with a warning. */
async function importFile(
  name: string,
  { output = '-', ...hints }: Hints & { output?: string },
): Promise<void> {
  const readLinked = linkedFilesOf(name);
  const options = { ...hints, name, catalogue, readLinked, unplayable: 'warn' } as const;
  const { game, file, warnings } = await readLevel(await readBytes(name), options);
  printWarnings(warnings);
  const { $schema, ...keys } = file;
  const text = writeLevel({ $schema, format: LEVEL_FORMAT, game: game.id, ...keys });
  await deliver(output, text.trimEnd());
}

/** The command takes the same hints as those that play a level. */
export function addImportCommand(program: Command): void {
  withHints(program.command('import'))
    .description('convert a grid, a list of lists, a Tiled map or a snake backup to a level file')
    .argument('<file>', 'the file to convert; - reads standard input')
    .option('-o, --output <file>', 'where to write it (default: standard output)')
    .action(importFile);
}
