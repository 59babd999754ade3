// Watching levels on disk, and telling the page each time that they are saved.
import { unwatchFile, watchFile } from 'node:fs';
import { stat } from 'node:fs/promises';
import path from 'node:path';
import { watch, type FSWatcher } from 'chokidar';
import { Hono } from 'hono';
import { streamSSE, type SSEStreamingApi } from 'hono/streaming';
import { isLevelFileName } from '../formats/file-names.ts';
import { LIVE_ROUTE, type LevelUpdate } from '../formats/level-update.ts';
import type { Campaign } from '../formats/read-pack.ts';
import type { PlayerInfo } from '../formats/served-player.ts';
import { describeProblem, messageOf } from '../kernel/problems.ts';
import type { OnLink } from './linked-files.ts';
import { isFromThisMachine } from './player-routes.ts';

/** Polling, unlike the system's notices, also works on network drives and in containers. */
const POLLING = { usePolling: true, interval: 60, binaryInterval: 60 };
/** Files are read once they have not changed for this long, so that none is half written. */
const DEBOUNCE_MS = 150;

/** Levels that can be read again. */
export interface LevelSource {
  /** Their file or folder. */
  path: string;
  /** Throws an InputError. */
  read(onLink: OnLink): Promise<Campaign & { mode: string }>;
}

/** Watches from the folder above, so that a level file or folder may be deleted and made again. */
function watchLevels(fileOrFolder: string): FSWatcher {
  const target = path.resolve(fileOrFolder);
  const parent = path.dirname(target);
  /** Chokidar's paths have forward slashes, on Windows too. */
  const ignored = (found: string): boolean => {
    const file = path.resolve(found);
    const isMember = path.dirname(file) === target && isLevelFileName(path.basename(file));
    return !isMember && file !== target && file !== parent;
  };
  return watch(parent, { ...POLLING, ignored, ignoreInitial: true });
}

/** Gives a function that watches one more linked file, which need not exist yet, until the page leaves. */
function watchLinks(stream: SSEStreamingApi, onChange: () => void): OnLink {
  const files = new Set<string>();
  stream.onAbort(() => files.forEach((file) => unwatchFile(file, onChange)));
  return (file) => {
    if (stream.aborted || files.has(file)) return;
    files.add(file);
    watchFile(file, { interval: POLLING.interval }, onChange);
  };
}

/** The levels as they are now, or what is wrong with them. Never rejects. */
async function readUpdate(source: LevelSource, onLink: OnLink): Promise<LevelUpdate> {
  try {
    const { game, mode, levels, pack, warnings } = await source.read(onLink);
    const message = warnings.map(describeProblem).join('\n');
    return { source: source.path, campaign: { game: game.id, mode, levels, pack }, message };
  } catch (error) {
    return { source: source.path, message: messageOf(error) };
  }
}

/** Has the module's file watched too. */
async function playerInfo(file: string, onLink: OnLink): Promise<PlayerInfo> {
  onLink(path.resolve(file));
  const found = await stat(file).catch(() => undefined);
  return { name: path.basename(file), version: found?.mtimeMs ?? 0 };
}

/** Sends the levels at once and after each save, in order, until the page leaves. */
// oxlint-disable-next-line max-lines-per-function -- its two callbacks share the timer and the queue
function sendOnSave(source: LevelSource, stream: SSEStreamingApi, playerFile?: string): void {
  let sent = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  /** Waits for the read before, which may be slower. */
  const send = (): void => {
    sent = sent.then(async () => {
      const player = playerFile && (await playerInfo(playerFile, onLink));
      const update = { ...(await readUpdate(source, onLink)), player };
      await stream.writeSSE({ data: JSON.stringify(update) });
    });
  };
  /** Sends once the saving has paused. */
  const sendSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(send, DEBOUNCE_MS);
  };
  const onLink = watchLinks(stream, sendSoon);
  const watcher = watchLevels(source.path);
  watcher.on('ready', send).on('all', sendSoon).on('error', console.error);
  stream.onAbort(() => watcher.close());
}

/** The route that streams levels as server-sent events. Files are watched only while a page listens. */
export function liveRoutes(sources: readonly LevelSource[], playerFile?: string): Hono {
  return new Hono().get(`/${LIVE_ROUTE}`, (c) =>
    streamSSE(c, (stream) => {
      const ownPlayer = playerFile && isFromThisMachine(c) ? playerFile : undefined;
      for (const source of sources) sendOnSave(source, stream, ownPlayer);
      return new Promise((resolve) => stream.onAbort(resolve));
    }),
  );
}
