// The end of a robot or a piece, and a hit on the player, whichever system causes it.
import type { Point } from '../../../grid/square.ts';
import { hasComponent } from '../../../kernel/ecs.ts';
import { about, removePiece } from './entities.ts';
import { cue, emit, type Cause } from './events.ts';
import { noteDestroyed } from './reactions/triggers.ts';
import type { MazeWorld } from './world.ts';

/** Reports and removes a robot or a piece. One that explodes is left for the blast system. */
export function destroy(world: MazeWorld, eid: number, cause: Cause): void {
  const { Robot, Explodes } = world.components;
  const { id, x, y } = about(world, eid);
  const type = hasComponent(world, eid, Robot) ? 'robot-died' : 'piece-destroyed';
  emit(world, { type, id, cause, x, y });
  if (hasComponent(world, eid, Explodes)) world.turn.exploding.push({ id, x, y });
  noteDestroyed(world, eid);
  removePiece(world, eid);
}

/** Reports the first hit of a turn. What it costs is for scoring to say. */
export function hitPlayer(world: MazeWorld, cause: Cause, { x, y }: Point): void {
  if (world.turn.isHit) return;
  world.turn.isHit = true;
  emit(world, { type: 'player-hit', cause });
  cue(world, { type: 'hit', x, y, cause });
}
