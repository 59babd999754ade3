// The end of a level.
import { finish } from '../../../../kernel/world.ts';
import { POINTS, toTicks } from '../tuning.ts';
import { bossOf, type ShooterSystem } from '../world.ts';

export const judge: ShooterSystem = {
  name: 'judge',
  summary:
    'Ends the level: lost with the last life, won when its time is over and no boss is left.',
  run(world) {
    if (world.components.Ship.lives[world.ship] === 0) return finish(world, 'lost');
    const lastTick = Math.max(toTicks(world.level.seconds), world.bossTick);
    if (world.tick < lastTick || bossOf(world) !== undefined) return;
    world.score += POINTS.level;
    finish(world, 'won');
  },
};
