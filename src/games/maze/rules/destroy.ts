// The end of a robot or a piece, and a hit on the player, whichever system causes it.
import type { Point } from '../../../grid/square.ts';
import { BIT } from './components.ts';
import { about, removePiece } from './entities.ts';
import { cue, emit, happened, type Cause } from './events.ts';
import { has } from './queries.ts';
import type { MazeWorld } from './world.ts';

/** Reports and removes a robot or a piece. One that explodes is left for the blast system. */
export function destroy(world: MazeWorld, eid: number, cause: Cause): void {
  const { id, x, y } = about(world, eid);
  const type = has(world, eid, BIT.Robot) ? 'robot-died' : 'piece-destroyed';
  emit(world, { type, id, cause, x, y });
  if (has(world, eid, BIT.Explodes)) world.exploding.push({ id, x, y });
  removePiece(world, eid);
}

/** Reports the first hit of a turn. What it costs is for scoring to say. */
export function hitPlayer(world: MazeWorld, cause: Cause, { x, y }: Point): void {
  if (happened(world, 'player-hit')) return;
  emit(world, { type: 'player-hit', cause });
  cue(world, { type: 'hit', x, y, cause });
}
