// `voltmaze play`: serves the game and its leaderboard, and opens the browser.
import path from 'node:path';
import type { Command } from 'commander';
import type { LevelSource } from '../server/live-reload.ts';
import { LEVELS_DIR } from '../server/shipped.ts';
import { chooseLevels } from './choose-levels.ts';
import { wholeNumberFrom, withDataFolder, withHints } from './options.ts';
import { printError, printWarnings } from './output.ts';

interface PlayOptions {
  port?: number;
  host: string;
  data: string;
  trustProxy?: boolean;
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

/** Returns once the server is listening, which keeps the process alive. */
async function play(target: string | undefined, _: unknown, command: Command): Promise<void> {
  const { data, ...options } = command.opts<PlayOptions>();
  const live = target === undefined ? undefined : await sourceOf(target, command);
  const { startServer } = await import('../server/server.ts');
  const folders = { site: path.join(LEVELS_DIR, '../dist/site'), levels: LEVELS_DIR, data };
  const address = await startServer({ ...options, folders, live, warn: printError });
  console.log(`Voltmaze is at ${address} (Ctrl+C stops it)`);
  if (process.stdout.isTTY) await openBrowser(address);
}

/** Adds `play`, which is also the default command. */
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
    .action(play);
  withHints(withDataFolder(command));
}
