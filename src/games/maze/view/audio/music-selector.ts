// Has the music follow the danger: it quickens at once, and calms down only after a while.
import { positionOf } from '../../../../grid/position.ts';
import { distance } from '../../../../grid/square.ts';
import type { Song } from '../../../../platform/audio/song.ts';
import { robotsOf } from '../../rules/queries.ts';
import { hunterOf } from '../../rules/systems/hunter.ts';
import type { MazeWorld } from '../../rules/world.ts';
import { sectorMusic } from '../descent/music.ts';
import { hostileShotsNearby, playerSquare, robotsNearby } from '../nearby.ts';
import { MUSIC } from './music.ts';

/** From the least to the most. */
const DANGERS = ['clear', 'calm', 'wary', 'cornered', 'hunted'] as const;
/** A robot or a hostile shot counts for as many squares as it is within this distance. */
const NEAR = 7;
const WARY_FROM = 3;
const CORNERED_FROM = 10;
/** The music stays tense for this many turns after the danger has eased. */
const LINGER_TURNS = 4;

/** The Hunter outweighs everything else. */
function dangerIn(world: MazeWorld): (typeof DANGERS)[number] {
  if (hunterOf(world) !== undefined) return 'hunted';
  if (robotsOf(world).length === 0) return 'clear';
  const threats = [...robotsNearby(world), ...hostileShotsNearby(world)];
  const gaps = threats.map((threat) => distance(positionOf(world, threat), playerSquare(world)));
  const pressure = gaps.reduce((sum, gap) => sum + Math.max(0, NEAR - gap), 0);
  if (pressure >= CORNERED_FROM) return 'cornered';
  return pressure >= WARY_FROM ? 'wary' : 'calm';
}

/** Call its function once a turn. With `afresh` it forgets the turns before. */
export function createMusicSelector(): (world: MazeWorld, afresh: boolean) => Song | undefined {
  let recent: number[] = [];
  return (world, afresh) => {
    if (world.status !== 'playing') return undefined;
    const danger = dangerIn(world);
    if (world.level.drawn && danger !== 'hunted') return sectorMusic(world.level.drawn);
    const before = afresh || danger === 'clear' ? [] : recent.slice(-LINGER_TURNS);
    recent = [...before, DANGERS.indexOf(danger)];
    return MUSIC[DANGERS[Math.max(...recent)]];
  };
}
