// What a player sees of the field: shapes, how they move, and the warnings. Nothing that is to come.
import { positionOf } from '../../../../grid/position.ts';
import type { Point } from '../../../../grid/square.ts';
import { hasComponent } from '../../../../kernel/ecs.ts';
import { hostileBeams, type Beam } from '../beams.ts';
import type { Box } from '../geometry.ts';
import { onField } from '../collision.ts';
import { BEAMS } from '../tuning.ts';
import { entitiesWhere, type ShooterWorld } from '../world.ts';

/** A shape that moves by `dx`, `dy` a tick. */
export interface MovingBox extends Box {
  dx: number;
  dy: number;
}

/** A shape that hurts from tick `from` to tick `until`, counted from now. */
export interface Threat extends MovingBox {
  from: number;
  until: number;
}

export interface Sight {
  ship: Point;
  threats: Threat[];
  /** What can be shot down. */
  targets: MovingBox[];
  pickups: MovingBox[];
}

/** A round body is taken as its bounding box. */
function movingBoxOf({ components }: ShooterWorld, eid: number): MovingBox {
  const { Position, Velocity, Body } = components;
  return {
    x: Position.x[eid],
    y: Position.y[eid],
    dx: Velocity.x[eid],
    dy: Velocity.y[eid],
    halfWidth: Body.halfWidth[eid],
    halfHeight: Body.halfHeight[eid],
  };
}

/** One that weaves is taken as taller, and level. */
function bodyThreat(world: ShooterWorld, eid: number): Threat {
  const { x, y, dx, dy, halfWidth, halfHeight } = movingBoxOf(world, eid);
  const threat = { x, y, dx, dy, halfWidth, halfHeight, from: 0, until: Infinity };
  if (!hasComponent(world, eid, world.components.Weave)) return threat;
  return { ...threat, y: y + dy * 8, dy: 0, halfHeight: halfHeight + 10 + Math.abs(dy) * 8 };
}

/** It starts at the end of the warning, with two ticks to spare at each end. */
function beamThreat(world: ShooterWorld, beam: Beam): Threat {
  const { x, y, halfWidth, halfHeight, wait, burn } = beam;
  const dx = world.components.Velocity.x[beam.eid];
  const until = wait + (burn || BEAMS[beam.type].burn) + 2;
  return { x, y, dx, dy: 0, halfWidth, halfHeight, from: Math.max(0, wait - 2), until };
}

/** Only what is on the field now. */
export function see(world: ShooterWorld): Sight {
  const { Hazard, Health, Pickup } = world.components;
  const bodies = entitiesWhere(world, Hazard, onField).map((eid) => bodyThreat(world, eid));
  return {
    ship: positionOf(world, world.ship),
    threats: bodies.concat(hostileBeams(world).map((beam) => beamThreat(world, beam))),
    targets: entitiesWhere(world, Health, onField).map((eid) => movingBoxOf(world, eid)),
    pickups: entitiesWhere(world, Pickup, onField).map((eid) => movingBoxOf(world, eid)),
  };
}
