// Where beams are. They are no entities: each is the reach of the ship, a cannon or the boss.
import type { Box } from './geometry.ts';
import { BEAM_TYPES, BEAMS, FIELD, LASER, SHIP, type BeamType } from './tuning.ts';
import { entitiesWith, type ShooterWorld } from './world.ts';

/** A hostile beam that burns, or that is warned of. */
export interface Beam extends Box {
  type: BeamType;
  /** The entity that fires it. */
  eid: number;
  /** The ticks until it fires; 0 while it burns. */
  wait: number;
  /** The ticks that it has left to burn; 0 during the warning. */
  burn: number;
}

/** From the ship's nose to the right edge, whether or not the laser is on. */
export function laserBox({ components: { Position }, ship }: ShooterWorld): Box {
  const halfWidth = Math.max(0, FIELD.width - Position.x[ship] - SHIP.nose) / 2;
  return {
    x: FIELD.width - halfWidth,
    y: Position.y[ship],
    halfWidth,
    halfHeight: LASER.halfHeight,
  };
}

/** Writes into the given box and returns it, so that a tick makes no garbage. */
export function beamBox(world: ShooterWorld, eid: number, box: Box): Box {
  const { Position, Emitter } = world.components;
  const upright = BEAM_TYPES[Emitter.type[eid]] === 'cannon';
  box.x = upright ? Position.x[eid] : Position.x[eid] / 2;
  box.y = FIELD.height / 2;
  box.halfWidth = upright ? BEAMS.cannon.half : box.x;
  box.halfHeight = upright ? box.y : BEAMS.beam.half;
  return box;
}

/** True during the warning too. */
export function isBeamActive({ components: { Emitter } }: ShooterWorld, eid: number): boolean {
  return Emitter.burn[eid] > 0 || Emitter.wait[eid] <= BEAMS[BEAM_TYPES[Emitter.type[eid]]].warning;
}

/** Those that burn or are warned of, oldest first. */
export function hostileBeams(world: ShooterWorld): Beam[] {
  const { Emitter } = world.components;
  const lit = entitiesWith(world, Emitter).filter((eid) => isBeamActive(world, eid));
  return lit.map((eid) => {
    const burn = Emitter.burn[eid];
    const box = beamBox(world, eid, { x: 0, y: 0, halfWidth: 0, halfHeight: 0 });
    const type = BEAM_TYPES[Emitter.type[eid]];
    return { type, ...box, eid, burn, wait: burn > 0 ? 0 : Emitter.wait[eid] };
  });
}
