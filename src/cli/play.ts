// `voltmaze play`: serves the game and its leaderboard, and opens the browser.
import type { Command } from 'commander';
import type { LevelSource } from '../server/live-reload.ts';
import type { PlayerSource } from '../server/player-routes.ts';
import { LEVELS_DIR, SITE_DIR } from '../server/shipped.ts';
import { chooseLevels } from './choose-levels.ts';
import { playerOption, wholeNumberFrom, withDataFolder, withHints } from './options.ts';
import { printError, printWarnings } from './output.ts';
import { findPlayerModule } from './player-module.ts';
import { RemotePlayer } from './remote-player.ts';

interface PlayOptions {
  port?: number;
  host: string;
  data: string;
  trustProxy?: boolean;
  player?: string;
}

/** A machine with no browser is no error. */
async function openBrowser(address: string): Promise<void> {
  try {
    const { default: open } = await import('open');
    (await open(address)).on('error', () => undefined);
  } catch {
    console.error('No browser could be opened; visit the address above.');
  }
}

/** Reads the levels once now, so that a bad file stops the command with an InputError. */
async function sourceOf(target: string, command: Command): Promise<LevelSource> {
  const first = await chooseLevels(target, command);
  printWarnings(first.warnings);
  return {
    path: first.path,
    read: async (onLink) => (target === '-' ? first : chooseLevels(target, command, onLink)),
  };
}

/** Throws an InputError if there is no such file. A fault in its code is shown on the page. */
async function playerSourceOf(file: string): Promise<PlayerSource> {
  await findPlayerModule(file);
  return { path: file, start: () => new RemotePlayer(file) };
}

/** Returns once the server is listening, which keeps the process alive. */
async function play(target: string | undefined, _: unknown, command: Command): Promise<void> {
  const { data, player: file, ...options } = command.opts<PlayOptions>();
  if (file !== undefined) target ??= 'maze';
  const live = target === undefined ? undefined : await sourceOf(target, command);
  const player = file === undefined ? undefined : await playerSourceOf(file);
  const { startServer } = await import('../server/server.ts');
  const folders = { site: SITE_DIR, levels: LEVELS_DIR, data };
  const address = await startServer({ ...options, folders, live, player, warn: printError });
  console.log(`Voltmaze is at ${address} (Ctrl+C stops it)`);
  if (process.stdout.isTTY) await openBrowser(address);
}

/** Adds `play`, which is also the default command. */
// oxlint-disable-next-line max-lines-per-function -- one list of options
export function addPlayCommand(program: Command): void {
  const readPort = wholeNumberFrom(0, 65_535);
  const command = program
    .command('play', { isDefault: true })
    .description('serve the game and its leaderboard, and open the browser')
    .argument(
      '[level]',
      'a level file, a pack or a folder of levels, to open and to reload when saved',
    )
    .option('--port <N>', 'the port; 0 takes any (default: 4180, or the next free one)', readPort)
    .option('--host <H>', 'the address to listen on', '127.0.0.1')
    .option('--trust-proxy', "take each caller's address from a proxy's X-Forwarded-For header")
    .addOption(playerOption().conflicts('trustProxy'))
    .action(play);
  withHints(withDataFolder(command));
}
