// The shipped levels as they are on disk, read at most once every few seconds.
import { messageOf } from '../../kernel/problems.ts';
import { shippedLevels } from '../shipped.ts';
import type { ShippedLevels } from './boards.ts';

const FRESH_MS = 5000;

/** Throws `error`, a fault in the server's own levels, as one that is not the caller's. */
function blameServer(error: unknown): never {
  throw new Error(messageOf(error));
}

/** A reader of the shipped levels in `folder`. */
export function recentLevels(folder: string): ShippedLevels {
  const recent = new Map<string, ReturnType<ShippedLevels>>();
  return (game) => {
    if (!recent.has(game.id)) {
      recent.set(game.id, shippedLevels(game, folder).catch(blameServer));
      setTimeout(() => recent.delete(game.id), FRESH_MS).unref();
    }
    return recent.get(game.id)!;
  };
}
