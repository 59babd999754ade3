// Shipped levels that were mended after a release, without starting their ranking afresh.
import { rulesVersionOf, type Game, type LevelFile } from '../kernel/game.ts';
import { mixText } from '../kernel/random.ts';
import { sortedJson } from './json-values.ts';

/** What tells one ranking of a mode from another. */
export interface Edition {
  rulesVersion: number;
  levels: readonly LevelFile[];
}

/** The release that mended them also changed a rule. */
const RULES_VERSIONS = { released: 1, mended: 2 };

/** Each map as it was released, with the checksum of the map that replaced it. */
const REDRAWN = [
  // Overdrive's room 9, where a gate could shut the player in.
  {
    mended: 3_086_040_118,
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
  },
  // Its room 10, which few got through except by the lost life that carried them past the robots.
  {
    mended: 2_974_211_659,
    map: [
      '#################',
      '#.*..B..R.K...R.#',
      '#....B....K..R..#',
      '#......O..K.....#',
      '#....B....R..T...',
      '#P.*.K..*..R.O.R.',
      '#....B....R..T...',
      '#......O..K.....#',
      '#....B....K..R..#',
      '#.*..B..R.K...R.#',
      '#################',
    ],
  },
];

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

/** The released map of a level that has been mended, whichever of the two it has. */
function releasedMap({ map }: LevelFile): string[] | undefined {
  const checksum = checksumOf(map);
  return REDRAWN.find((each) => [each.mended, checksumOf(each.map)].includes(checksum))?.map;
}

/** The edition in whose ranking a run of these levels stands: a mended one counts as the released one. */
export function rankedAs(game: Game, levels: readonly LevelFile[]): Edition {
  const rulesVersion = rulesVersionOf(game, levels);
  const maps = levels.map(releasedMap);
  if (!maps.some(Boolean) || rulesVersion !== RULES_VERSIONS.mended)
    return { rulesVersion, levels };
  const released = levels.map((level, i) => (maps[i] ? { ...level, map: maps[i] } : level));
  return { rulesVersion: RULES_VERSIONS.released, levels: released };
}
