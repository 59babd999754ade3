// Has the music follow the danger: it quickens at once, and calms down only after a while.
import type { Song } from '../../../../platform/audio/song.ts';
import type { MazeWorld } from '../../rules/world.ts';
import { dangerIn, type Danger } from './danger.ts';
import { MUSIC } from './music.ts';

const RISING: readonly Danger[] = ['clear', 'calm', 'wary', 'cornered', 'hunted'];
/** The music stays tense for this many turns after the danger has eased. */
const LINGER_TURNS = 4;

/** A function that gives the music for a `world`; `afresh` forgets the turns before. */
export function createMusicSelector(): (world: MazeWorld, afresh: boolean) => Song | undefined {
  let recent: number[] = [];
  return (world, afresh) => {
    if (world.status !== 'playing') return undefined;
    const danger = dangerIn(world);
    const before = afresh || danger === 'clear' ? [] : recent.slice(-LINGER_TURNS);
    recent = [...before, RISING.indexOf(danger)];
    return MUSIC[RISING[Math.max(...recent)]];
  };
}
