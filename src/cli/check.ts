// `voltmaze check`: reports every problem in each level.
import path from 'node:path';
import type { Command } from 'commander';
import type { Hints } from '../formats/reading.ts';
import { catalogue } from '../games/rules.ts';
import { InputError } from '../kernel/problems.ts';
import { LEVELS_DIR, readLevelPath } from '../server/shipped.ts';
import { gameIdOf } from './choose-levels.ts';
import { withHints } from './options.ts';
import { printError, printText, printWarnings } from './output.ts';

/** The paths that `target` stands for: itself, or for a game's id those of its modes. */
async function pathsOf(target: string): Promise<string[]> {
  const id = await gameIdOf(target);
  if (!id) return [target];
  const { modes } = await catalogue[id]();
  return [...new Set(modes.map((mode) => path.join(LEVELS_DIR, mode.path)))];
}

/** Checks the file or folder `target`, read by `hints`, and says how it fared. */
async function checkPath(target: string, hints: Hints): Promise<void> {
  try {
    const { game, levels, warnings } = await readLevelPath(target, catalogue, hints);
    printWarnings(warnings);
    await printText(
      `${target}: ok, ${levels.length} ${game.id} level${levels.length > 1 ? 's' : ''}`,
    );
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    printError(error.message);
    process.exitCode = 1;
  }
}

/** Adds `check` to `program`. */
export function addCheckCommand(program: Command): void {
  withHints(program.command('check'))
    .description('report every problem in each level')
    .argument('<level...>', "level files, folders of them, or games' names")
    .action(async (targets: string[], hints: Hints) => {
      for (const target of targets) {
        for (const each of await pathsOf(target)) await checkPath(each, hints);
      }
    });
}
