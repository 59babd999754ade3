// Watching levels on disk, and telling the page each time that they are saved.
import { stat } from 'node:fs/promises';
import { Hono } from 'hono';
import { streamSSE, type SSEStreamingApi } from 'hono/streaming';
import { LIVE_ROUTE, type LevelNews } from '../formats/level-news.ts';
import { describeProblem, messageOf } from '../kernel/problems.ts';
import { levelFilesIn, type Campaign } from './shipped.ts';

/** Looking, unlike the system's notices, also works on network drives and for files saved by a rename. */
const LOOK_EVERY_MS = 120;

/** Levels that can be read again. */
export interface LevelSource {
  /** Their file or folder. */
  path: string;
  /** Throws an InputError. */
  read(): Promise<Campaign & { mode: string }>;
}

/** Text that changes whenever a level file in `target` does. */
async function stampOf(target: string): Promise<string> {
  const files = await levelFilesIn(target).catch(() => []);
  const stats = await Promise.all(files.map((file) => stat(file).catch(() => undefined)));
  return JSON.stringify([files, stats.map((each) => [each?.size, each?.mtimeMs, each?.ctimeMs])]);
}

/** What there is to tell of `source` as it is now. */
async function newsOf(source: LevelSource): Promise<LevelNews> {
  try {
    const { game, mode, levels, pack, warnings } = await source.read();
    const message = warnings.map(describeProblem).join('\n');
    return { source: source.path, campaign: { game: game.id, mode, levels, pack }, message };
  } catch (error) {
    return { source: source.path, message: messageOf(error) };
  }
}

/** Writes the news of `source` to `stream`, at once and after each save, until the page leaves. */
async function follow(source: LevelSource, stream: SSEStreamingApi): Promise<void> {
  let told: string | undefined;
  let before = await stampOf(source.path);
  while (!stream.aborted) {
    const stamp = await stampOf(source.path);
    // Only a stamp that is seen twice counts, so that no file is read while it is half written.
    if (stamp === before && stamp !== told) {
      told = stamp;
      await stream.writeSSE({ data: JSON.stringify(await newsOf(source)) });
    }
    before = stamp;
    await stream.sleep(LOOK_EVERY_MS);
  }
}

/** The route that streams the news of `sources`, as server-sent events. */
export function liveRoutes(sources: readonly LevelSource[]): Hono {
  return new Hono().get(`/${LIVE_ROUTE}`, (c) =>
    streamSSE(c, async (stream) => {
      await Promise.all(sources.map((source) => follow(source, stream)));
    }),
  );
}
