// What stored recordings, saves and rankings need of today's rules. Nothing else here knows of older releases.
import type { LevelFile } from '../../../kernel/game.ts';
import type { MazeWorld } from './world.ts';

/** Version 2 changed only levels with a goal other than `clear`, so the others keep their rankings. */
export function rulesVersion(levels: readonly LevelFile[]): number {
  const goals = levels.map(({ rules }) => (rules as { goal?: string } | undefined)?.goal);
  return goals.every((goal = 'clear') => goal === 'clear') ? 1 : 2;
}

/** Under version 1, a player who lost a life reappeared on a random square whatever the goal. */
export function alwaysReappearsAtRandom(world: MazeWorld): boolean {
  return world.olderRules === 1;
}
