// Shipped levels that were mended after a release, without starting their ranking afresh.
import { rulesVersionOf, type Game, type LevelFile } from '../kernel/game.ts';
import { mixText } from '../kernel/random.ts';
import { sortedJson } from './json-values.ts';

/** What tells one ranking of a mode from another. */
export interface Edition {
  rulesVersion: number;
  levels: readonly LevelFile[];
}

/** Overdrive's room 9, where a gate could shut the player in. The same release changed a rule. */
const MENDED = { mapChecksum: 3_086_040_118, rulesVersion: 2 };
const RELEASED = {
  rulesVersion: 1,
  map: [
    '#################',
    '#....KK.R.KK.R..#',
    '#.R..BB...BB..Z.#',
    '#..=.BB.2.BB.T...',
    '#..C.G..C..H.....',
    '#P...BB...BB..R..',
    '#..C.BB.C.BB.Z..#',
    '#..=.BB.2RBB..R.#',
    '#R...KK.T.KK.R..#',
    '#################',
  ],
};

/** Overdrive's checksum as it was released, by that of its sorted JSON. Its keys now come in another order. */
const RELEASED_CHECKSUMS: Record<number, number> = { 2_011_652_002: 1_453_112_449 };

/** The number by which the scores on a device name their levels. It depends on the order of the keys. */
export function storedChecksum(levels: readonly LevelFile[]): number {
  const released = RELEASED_CHECKSUMS[mixText(sortedJson(levels)) >>> 0];
  return released ?? mixText(JSON.stringify(levels)) >>> 0;
}

/** A number that stands for a map. */
function checksumOf(map: unknown): number {
  return mixText(JSON.stringify(map ?? '')) >>> 0;
}

/** The edition in whose ranking a run of these levels stands: a mended one counts as the released one. */
export function rankedAs(game: Game, levels: readonly LevelFile[]): Edition {
  const rulesVersion = rulesVersionOf(game, levels);
  const drawings = [MENDED.mapChecksum, checksumOf(RELEASED.map)];
  const place = levels.findIndex(({ map }) => drawings.includes(checksumOf(map)));
  if (place < 0 || rulesVersion !== MENDED.rulesVersion) return { rulesVersion, levels };
  const released = levels.with(place, { ...levels[place], map: RELEASED.map });
  return { rulesVersion: RELEASED.rulesVersion, levels: released };
}
