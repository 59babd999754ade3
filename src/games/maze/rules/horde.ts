// The levels that Horde and the benchmark play.
import type { LevelFile } from '../../../kernel/game.ts';

const SQUARES_PER_ROBOT = 10;

/** A square field that is a tenth robots and a hundredth walls. */
export function hordeLevel(robots: number): LevelFile {
  const side = Math.ceil(Math.sqrt(robots * SQUARES_PER_ROBOT));
  const scatter = { width: side, height: side, wallChance: 0.01 };
  return { format: 1, game: 'maze', name: 'Horde', scatter, robots };
}

const YARD_PIECES = {
  O: 'barrel',
  T: 'tank',
  ':': 'mine',
  '>': 'belt',
  '<': { like: 'belt', facing: 'left' },
  '^': { like: 'belt', facing: 'up' },
  V: { like: 'belt', facing: 'down' },
};
const YARD_SHARES = { O: 0.012, T: 0.01, ':': 0.001, '>': 0.003, '<': 0.003, '^': 0.003, V: 0.003 };

/** The same field as a scrap yard. A tenth of its robots are tanks, and its mines set the barrels off. */
export function yardLevel(robots: number): LevelFile {
  const horde = hordeLevel(robots);
  const scatter = { ...(horde.scatter as object), shares: YARD_SHARES };
  return {
    ...horde,
    name: 'Scrap yard',
    scatter,
    pieces: YARD_PIECES,
    robots: Math.round(0.9 * robots),
  };
}
