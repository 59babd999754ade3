// Refusing at once what Node's heap could not hold, since V8 would abort with no useful word.
import { getHeapStatistics } from 'node:v8';
import type { Game, LevelFile } from '../kernel/game.ts';
import { formatNumber } from '../kernel/limits.ts';
import { InputError } from '../kernel/problems.ts';

const MIB = 2 ** 20;

/** What the command takes by itself, with the part of the heap's limit that holds only new objects. */
const BASE_BYTES = 80 * MIB;

/** The heap that an entity takes, as measured: in play, and when the state is printed too. */
const ENTITY_BYTES = { play: 52, state: 190 };

/** Goes by the largest level. Printing the `state` takes more than playing. Throws an InputError. */
export function requireMemory(game: Game, levels: readonly LevelFile[], state = false): void {
  const entities = levels.reduce((most, file, index) => {
    const size = game.sizeOf?.(game.schema.parse(file), index + 1);
    return Math.max(most, size?.entities ?? 0);
  }, 0);
  const bytes = entities * ENTITY_BYTES[state ? 'state' : 'play'];
  const limit = getHeapStatistics().heap_size_limit;
  if (bytes < MIB || BASE_BYTES + bytes <= limit) return;
  const needed = Math.ceil((BASE_BYTES + bytes) / MIB / 64) * 64;
  throw new InputError(
    `this level's ${formatNumber(entities)} entities need about ${formatNumber(needed)} MiB of memory, ` +
      `and Node may use ${formatNumber(Math.floor(limit / MIB))} MiB; ` +
      `give it more by setting NODE_OPTIONS=--max-old-space-size=${needed}`,
  );
}
