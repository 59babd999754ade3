// What the solver needs to know of the maze. It has no code for any trait.
import { STILL } from '../../../grid/direction.ts';
import type { Solving } from '../../../kernel/game.ts';
import { BY_ROBOT } from './components.ts';
import { layoutOf, levelNumberOf } from './layout.ts';
import { chanceIn } from './puzzle.ts';
import { playerOf, shotsOf } from './queries.ts';
import { reduceClocks } from './vars.ts';
import type { MazeWorld } from './world.ts';

/** Clears the last steps, the spare lives, who fired a shot that spares nobody, and the clocks' excess. */
function normalize(world: MazeWorld): void {
  const { Step, Player, Shot } = world.components;
  const { rules } = world.level;
  Step.direction.fill(STILL);
  Player.lives[playerOf(world)] = 1;
  for (const shot of shotsOf(world)) {
    if (!rules.friendlyFire || Shot.owner[shot] !== BY_ROBOT) Shot.shooter[shot] = 0;
  }
  reduceClocks(world.vars, rules);
}

export const solving: Solving<MazeWorld> = {
  // With no ammo the two do the same, and the first that is tried is the one that a hint names.
  moves: ['up', 'down', 'left', 'right', 'wait', 'fire'],
  failure: 'player-hit',
  chanceIn: (level, place) => chanceIn(level, layoutOf(level), levelNumberOf(level, place)),
  normalize,
};
