// `voltmaze bundle`: makes one HTML file that plays a level or a pack, with no server and no network.
import { readFile, realpath } from 'node:fs/promises';
import path from 'node:path';
import type { Command } from 'commander';
import { levelName } from '../formats/json-values.ts';
import { checkLevelCount } from '../formats/pack.ts';
import { TEMPLATE_FILE, writeWebPage } from '../formats/web-page.ts';
import { InputError } from '../kernel/problems.ts';
import { SITE_DIR } from '../server/shipped.ts';
import { chooseLevels, gameIdOf, type Choice } from './choose-levels.ts';
import { withHints } from './options.ts';
import { printWarnings, writeVerbatim } from './output.ts';

/** A shipped mode's name, the pack's, a lone level's, or else that of the file or folder. */
function titleOf({ game, mode, levels, pack, path: source }: Choice, isShipped: boolean): string {
  const own = pack?.name?.trim() || (levels.length === 1 && levelName(levels[0], '').trim());
  const shipped = isShipped && game.modes.find(({ id }) => id === mode);
  if (shipped) return `${game.title}: ${shipped.label}`;
  return own || (source === '-' ? game.title : path.parse(path.resolve(source)).name);
}

/** Throws an InputError if the build has not made it. */
function readTemplate(): Promise<string> {
  return readFile(path.join(SITE_DIR, TEMPLATE_FILE), 'utf8').catch(() => {
    throw new InputError(`${SITE_DIR} has no ${TEMPLATE_FILE}; run "npm run build" first`);
  });
}

/** A page has neither solutions nor comments, so it may replace the levels' own file only if that is a page. */
async function refuseToReplace(source: string, output: string): Promise<void> {
  const [from, to] = await Promise.all([source, output].map((f) => realpath(f).catch(() => '')));
  if (!from || from !== to || /\.html?$/i.test(output)) return;
  throw new InputError([
    { file: output, message: 'the levels are in this file; give -o game.html' },
  ]);
}

/** Writes nothing unless every level can be played. */
async function bundle(
  target: string,
  options: { output: string },
  command: Command,
): Promise<void> {
  const choice = await chooseLevels(target, command);
  const { levels, pack, warnings } = choice;
  checkLevelCount(levels.length, target);
  await refuseToReplace(choice.path, options.output);
  printWarnings(warnings);
  const name = titleOf(choice, (await gameIdOf(target)) !== undefined);
  const page = writeWebPage(await readTemplate(), { ...pack, name, levels });
  await writeVerbatim(options.output, page);
}

/** The command takes the same hints as those that play a level. */
export function addBundleCommand(program: Command): void {
  withHints(program.command('bundle'))
    .description('make one HTML file that plays a level or a pack, with no server and no network')
    .argument('<level>', "a level file, a folder, a pack, or a game's name")
    .requiredOption('-o, --output <file>', 'where to write it, such as game.html')
    .option('--mode <id>', "with a game's name: which of its modes, such as puzzles")
    .action(bundle);
}
