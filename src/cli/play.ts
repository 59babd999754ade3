// `voltmaze play`: serves the game and its leaderboard, and opens the browser.
import { homedir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { InvalidArgumentError, type Command } from 'commander';

interface PlayOptions {
  port?: number;
  host: string;
  data?: string;
}

// This module lies two folders deep, both as source and when built.
const ROOT = path.join(path.dirname(fileURLToPath(import.meta.url)), '..', '..');

/** The port number in `text`. Throws commander's error if it is not one. */
function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('It must be a whole number from 0 to 65535.');
}

/** Shows `address` in the default browser, if there is one. */
async function openBrowser(address: string): Promise<void> {
  try {
    const { default: open } = await import('open');
    (await open(address)).on('error', () => undefined);
  } catch {
    console.error('No browser could be opened; visit the address above.');
  }
}

/** Serves the game with `options` until the process is stopped. */
async function play({ host, port, data }: PlayOptions): Promise<void> {
  const { startServer } = await import('../server/server.ts');
  const folders = {
    site: path.join(ROOT, 'dist', 'site'),
    levels: path.join(ROOT, 'levels'),
    data: path.resolve(data ?? path.join(homedir(), '.voltmaze')),
  };
  const address = await startServer({ host, port, folders, warn: console.error });
  console.log(`Voltmaze is at ${address} (Ctrl+C stops it)`);
  if (process.stdout.isTTY) await openBrowser(address);
}

/** Adds `play` to `program`, as its default command. */
export function addPlayCommand(program: Command): void {
  program
    .command('play', { isDefault: true })
    .description('serve the game and its leaderboard, and open the browser')
    .option('--port <N>', 'the port; 0 takes any (default: 4180, or the next free one)', readPort)
    .option('--host <H>', 'the address to listen on', '127.0.0.1')
    .option('--data <DIR>', "the leaderboard's folder (default: .voltmaze in your home folder)")
    .action(play);
}
