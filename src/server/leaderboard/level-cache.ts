// The shipped levels as they are on disk, read at most once every few seconds.
import { messageOf } from '../../kernel/problems.ts';
import { shippedLevels } from '../shipped.ts';
import type { ShippedLevels } from './boards.ts';

const MAX_AGE_MS = 5000;

/** A fault in the server's own levels is not the caller's, so it must not stay an InputError. */
function throwAsInternal(error: unknown): never {
  throw new Error(messageOf(error));
}

/** Callers that come while a game's levels are being read share that read. */
export function cachedLevels(folder: string): ShippedLevels {
  const cache = new Map<string, ReturnType<ShippedLevels>>();
  return (game) => {
    if (!cache.has(game.id)) {
      cache.set(game.id, shippedLevels(game, folder).catch(throwAsInternal));
      setTimeout(() => cache.delete(game.id), MAX_AGE_MS).unref();
    }
    return cache.get(game.id)!;
  };
}
