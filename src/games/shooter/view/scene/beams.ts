// Draws the laser, the hostile beams with their warnings, and shock waves.
import { positionOf } from '../../../../grid/position.ts';
import { query } from '../../../../kernel/ecs.ts';
import { hostileBeams, laserBox, type Beam } from '../../rules/beams.ts';
import { BEAMS, BOMB } from '../../rules/tuning.ts';
import type { ShooterWorld } from '../../rules/world.ts';
import { POWER_COLOURS } from './art.ts';
import type { Lights } from './lights.ts';

const HOSTILE = '#ff2f55';

/** A hatched lane that brightens until it fires, then the beam itself. */
function drawHostile(lights: Lights, beam: Beam): void {
  const upright = beam.type === 'cannon';
  if (beam.burn > 0)
    return lights.fill(beam, { shape: 'beam', colour: HOSTILE, strength: 1, upright });
  const strength = 1 - (0.6 * beam.wait) / BEAMS[beam.type].warning;
  lights.fill(beam, { shape: 'warning', colour: '#ffb13c', strength, upright });
}

/** With a ball of light at the ship's nose. */
function drawLaser(lights: Lights, world: ShooterWorld, lag: number): void {
  const { Velocity } = world.components;
  const box = laserBox(world);
  const light = { colour: POWER_COLOURS.laser, strength: 1 };
  box.x -= Velocity.x[world.ship] * lag;
  box.y -= Velocity.y[world.ship] * lag;
  lights.fill(box, { shape: 'beam', ...light });
  lights.round({ x: box.x - box.halfWidth + 8, y: box.y }, 38, { shape: 'ball', ...light });
}

/** `lag` is the share of a tick by which the picture trails the world. */
export function drawBeams(lights: Lights, world: ShooterWorld, lag: number): void {
  const { Powers, Velocity, Shockwave } = world.components;
  for (const beam of hostileBeams(world)) {
    drawHostile(lights, { ...beam, x: beam.x - Velocity.x[beam.eid] * lag });
  }
  if (Powers.laser[world.ship] > 0 && world.status === 'playing') drawLaser(lights, world, lag);
  for (const eid of query(world, [Shockwave])) {
    const radius = Shockwave.radius[eid] - BOMB.speed * lag;
    const light = { colour: POWER_COLOURS.bomb, strength: 0.75 - (0.5 * radius) / BOMB.reach };
    lights.round(positionOf(world, eid), radius, { shape: 'ring', ...light });
  }
}
