// What follows an event for a moment: sparks, fireballs, shakes, hit flashes and rising words.
import { clamp, type Point } from '../../../../grid/square.ts';
import type { GameEvent } from '../../../../kernel/world.ts';
import { reducedMotion } from '../../../../platform/settings.ts';
import { BOSS, FIELD, type PowerUp } from '../../rules/tuning.ts';
import { BOSS_PIXEL, PIXEL, POWER_COLOURS, SHEET } from './art.ts';
import type { ShooterScene } from './scene.ts';

interface Blast extends Point {
  radius: number;
  colour: string;
  shape: 'fire' | 'ring';
}

const FIRE = ['#ffe45e', '#ff9a3c', '#ff4560'];
/** A hit flash fades in `fade` seconds, and a thing flashes once in `rest` seconds at most. */
const FLASH = { fade: 0.16, rest: 0.34 };
/** The radius of each kind's fireball, if it is not the usual one. */
const RADII: Record<string, number> = { enemy: 20, tank: 130, mine: 150, weakPoint: 170, wall: 90 };
/** The sprite that each kind breaks into, if it is not of the same name. */
const DEBRIS: Record<string, string> = { asteroid: 'asteroid0', weakPoint: 'core' };
/** A label keeps this far from the edges of the field, and rises as far. */
const MARGIN = 56;

/** Takes cues as well as events. */
export function playEffect(scene: ShooterScene, event: GameEvent): void {
  const { type, what, points } = event;
  const at = { x: event.x as number, y: event.y as number };
  if (type === 'destroyed') explode(scene, at, what as string);
  if (type === 'hurt') explode(scene, at, 'ship');
  if (type === 'damaged') flash(scene, event.serial as number);
  if (type === 'damaged' || type === 'blocked') ricochet(scene, at);
  if (type === 'collected') collect(scene, at, what as PowerUp);
  if (type === 'fired' && event.weapon === 'beam') scene.stage.shake(12);
  if (points) floatText(scene, at, `${points as number}`, '#fff3c4');
}

/** How white an entity is from a recent hit, from 0 to 1. */
export function flashOf({ stage, flashes }: ShooterScene, serial: number): number {
  return Math.max(0, 0.85 - (stage.time - (flashes.get(serial) ?? -Infinity)) / FLASH.fade);
}

/** Not for an entity that has just flashed. */
function flash({ stage: { time }, flashes }: ShooterScene, serial: number): void {
  for (const [key, since] of flashes) if (time - since > FLASH.rest) flashes.delete(key);
  if (!reducedMotion.peek() && !flashes.has(serial)) flashes.set(serial, time);
}

/** The delay is in seconds. A player who asks for less motion gets rings in place of fire. */
function addBlast({ blasts, lights }: ShooterScene, blast: Blast, delay = 0): void {
  blasts.add(delay, 0.45, (done) => {
    const shape = reducedMotion.peek() ? 'ring' : blast.shape;
    const radius = blast.radius * (1.15 - 0.7 * (1 - done) ** 3);
    lights.round(blast, radius, { shape, colour: blast.colour, strength: 1 - done });
  });
}

/** It rises and fades. The sheet must have a `glyph-` sprite for each letter. */
function floatText(scene: ShooterScene, at: Point, text: string, tint: string, size = 1): void {
  const x = clamp(at.x, MARGIN, FIELD.width - MARGIN);
  const y = clamp(at.y - 30, MARGIN + 20, FIELD.height);
  scene.labels.add(0, 0.9, (done) => {
    const left = 1 - done;
    const look = { x, y: y - MARGIN * (1 - left * left), tint, alpha: Math.min(1, left * 3) };
    scene.letters.text(text, { ...look, width: 3 * PIXEL * size }, 4 * PIXEL * size);
  });
}

/** The sprite shatters in a fireball, and a large one shakes the field. */
function explode(scene: ShooterScene, at: Point, what: string): void {
  if (what === 'boss') return explodeBoss(scene, at);
  const radius = what === 'ship' ? 190 : (RADII[what] ?? 70);
  const motion = { ...at, size: PIXEL, reach: radius * 1.7, life: 0.5 + radius / 250 };
  scene.particles.shatter(SHEET, DEBRIS[what] ?? what, motion);
  scene.particles.burst({ ...motion, size: 8, count: radius / 6, colours: FIRE });
  addBlast(scene, {
    ...at,
    radius,
    shape: 'fire',
    colour: what === 'ship' ? '#2f9bff' : '#ff7a2c',
  });
  if (radius > 100) scene.stage.shake(radius / 11);
}

/** It falls apart while blasts run over it. */
function explodeBoss(scene: ShooterScene, at: Point): void {
  for (let n = 0; n < 18; n++) {
    const x = at.x + Math.sin(n * 2.4) * BOSS.halfWidth;
    const y = at.y + Math.cos(n * 4.1) * BOSS.halfHeight;
    const colour = FIRE[1 + (n % 2)];
    addBlast(scene, { x, y, radius: 150 + n * 7, shape: 'fire', colour }, n * 0.1);
  }
  scene.particles.shatter(SHEET, 'boss', { ...at, size: BOSS_PIXEL, reach: 520, life: 3.2 });
  addBlast(scene, { ...at, radius: 1400, shape: 'ring', colour: FIRE[0] }, 1.9);
  scene.stage.shake(30);
}

/** A few sparks, back the way that the shot came. */
function ricochet({ particles }: ShooterScene, at: Point): void {
  const fan = { direction: Math.PI, spread: 2.4, colours: ['#ffffff', '#6ff3ff'] };
  particles.burst({ ...at, ...fan, count: 6, size: 5, reach: 70, life: 0.3 });
}

/** A ring, sparks and the power-up's name, in its colour. */
function collect(scene: ShooterScene, at: Point, power: PowerUp): void {
  const colour = POWER_COLOURS[power];
  scene.particles.burst({ ...at, count: 28, size: 8, reach: 170, colours: [colour, '#ffffff'] });
  addBlast(scene, { ...at, radius: 120, shape: 'ring', colour });
  floatText(scene, at, power, colour, 1.5);
  if (power === 'bomb') scene.stage.shake(20);
}
