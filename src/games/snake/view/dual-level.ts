// A walled board made fit for dual play, where the default starts would face a wall.
import type { LevelFile } from '../../../kernel/game.ts';
import { levelSchema } from '../rules/schema.ts';

/** The squares between a snake's tail and the edge behind it. */
const GAP_BEHIND = 3;

/** The columns left of the middle that are clear from edge to edge, as are their neighbours and their mirror images. */
function clearLanes(map: readonly string[]): number[] {
  const last = map[0].length - 1;
  /** Off the board is not clear. */
  const isClear = (x: number): boolean => map.every((row) => row[x] + row[last - x] === '..');
  const left = Array.from({ length: Math.floor(last / 2) }, (_, x) => x);
  return left.filter((x) => [x - 1, x, x + 1].every(isClear));
}

/**
 * The level with each snake at one end of a clear lane, as near the middle of its half as can be.
 * The starts are half a turn apart, as the shipped boards look the same that way round.
 */
export function dualLevel(file: LevelFile): LevelFile {
  const { map } = levelSchema.parse(file);
  const lanes = map ? clearLanes(map) : [];
  if (!map || lanes.length === 0) return { ...file, mode: 'dual' };
  const right = map[0].length - 1;
  const [lane] = lanes.sort((a, b) => Math.abs(a - right / 4) - Math.abs(b - right / 4));
  const second = [2, 1, 0].map((length) => [right - lane, GAP_BEHIND + length]);
  const first = second.map(([x, y]) => [right - x, map.length - 1 - y]);
  return { ...file, mode: 'dual', snakes: [{ body: first }, { body: second }] };
}
