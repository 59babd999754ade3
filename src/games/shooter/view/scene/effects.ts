// What follows an event for a moment: sparks, fireballs, shakes and hit flashes.
import type { Point } from '../../../../grid/square.ts';
import type { GameEvent } from '../../../../kernel/world.ts';
import type { Particles } from '../../../../platform/graphics/particles.ts';
import type { Scene } from '../../../../platform/graphics/scene.ts';
import type { Stage } from '../../../../platform/graphics/stage.ts';
import { reducedMotion } from '../../../../platform/settings.ts';
import { BOSS, type PowerUp } from '../../rules/tuning.ts';
import { BOSS_PIXEL, PIXEL, POWER_COLOURS, SHEET } from './art.ts';
import type { Lights } from './lights.ts';

interface Blast extends Point {
  radius: number;
  colour: string;
  shape: 'fire' | 'ring';
  /** When it starts, on the stage's clock. */
  born: number;
}

const FIRE = ['#ffe45e', '#ff9a3c', '#ff4560'];
const BLAST_SECONDS = 0.45;
const MOST_BLASTS = 48;
/** A hit flash fades in `fade` seconds, and a thing flashes once in `rest` seconds at most. */
const FLASH = { fade: 0.16, rest: 0.34 };
/** The radius of each kind's fireball, if it is not the usual one. */
const RADII: Record<string, number> = { enemy: 20, tank: 130, mine: 150, weakPoint: 170, wall: 90 };
/** The sprite that each kind breaks into, if it is not of the same name. */
const DEBRIS: Record<string, string> = { asteroid: 'asteroid0', weakPoint: 'core' };

export class Effects {
  readonly #stage: Stage;
  readonly #particles: Particles;
  #blasts: Blast[] = [];
  /** When each serial number last flashed. */
  readonly #flashes = new Map<number, number>();

  /** Shares the scene's particles. */
  constructor({ stage, particles }: Scene) {
    this.#stage = stage;
    this.#particles = particles;
  }

  /** Whether any effect is still to be seen. */
  get alive(): boolean {
    return this.#particles.alive || this.#blasts.length > 0;
  }

  /** Drops every effect. */
  clear(): void {
    this.#particles.clear();
    this.#blasts = [];
    this.#flashes.clear();
  }

  /** How white an entity is from a recent hit, from 0 to 1. */
  flashOf(serial: number): number {
    const age = this.#stage.time - (this.#flashes.get(serial) ?? -Infinity);
    return Math.max(0, 0.85 - age / FLASH.fade);
  }

  /** Takes cues as well as events. */
  add(event: GameEvent): void {
    const at = { x: event.x as number, y: event.y as number };
    if (event.type === 'destroyed') this.#explode(at, event.what as string);
    if (event.type === 'hurt') this.#explode(at, 'ship');
    if (event.type === 'damaged') this.#flash(at, event.serial as number);
    if (event.type === 'blocked') this.#ricochet(at);
    if (event.type === 'collected') this.#collect(at, event.what as PowerUp);
    if (event.type === 'fired' && event.weapon === 'beam') this.#stage.shake(12);
  }

  /** The fireballs. A player who asks for less motion gets rings. */
  draw(lights: Lights): void {
    const now = this.#stage.time;
    this.#blasts = this.#blasts.filter(({ born }) => now - born < BLAST_SECONDS);
    for (const blast of this.#blasts.filter(({ born }) => born <= now)) {
      const left = 1 - (now - blast.born) / BLAST_SECONDS;
      const { radius, colour } = blast;
      const shape = reducedMotion.peek() ? 'ring' : blast.shape;
      lights.round(blast, radius * (1.15 - 0.7 * left ** 3), { shape, colour, strength: left });
    }
  }

  /** The delay is in seconds. Beyond the limit, new blasts are dropped. */
  #blast(blast: Omit<Blast, 'born'>, delay = 0): void {
    if (this.#blasts.length >= MOST_BLASTS) return;
    this.#blasts.push({ ...blast, born: this.#stage.time + delay });
  }

  /** The sprite shatters in a fireball, and a large one shakes the field. */
  #explode(at: Point, what: string): void {
    if (what === 'boss') return this.#explodeBoss(at);
    const radius = what === 'ship' ? 190 : (RADII[what] ?? 70);
    const motion = { ...at, size: PIXEL, reach: radius * 1.7, life: 0.5 + radius / 250 };
    this.#particles.shatter(SHEET, DEBRIS[what] ?? what, motion);
    this.#particles.burst({ ...motion, size: 8, count: radius / 6, colours: FIRE });
    this.#blast({ ...at, radius, shape: 'fire', colour: what === 'ship' ? '#2f9bff' : '#ff7a2c' });
    if (radius > 100) this.#stage.shake(radius / 11);
  }

  /** It falls apart while blasts run over it. */
  #explodeBoss(at: Point): void {
    for (let n = 0; n < 18; n++) {
      const x = at.x + Math.sin(n * 2.4) * BOSS.halfWidth;
      const y = at.y + Math.cos(n * 4.1) * BOSS.halfHeight;
      this.#blast({ x, y, radius: 150 + n * 7, shape: 'fire', colour: FIRE[1 + (n % 2)] }, n * 0.1);
    }
    const motion = { ...at, size: BOSS_PIXEL, reach: 520, life: 3.2 };
    this.#particles.shatter(SHEET, 'boss', motion);
    this.#blast({ ...at, radius: 1400, shape: 'ring', colour: FIRE[0] }, 1.9);
    this.#stage.shake(30);
  }

  /** A hit's sparks, and a flash unless the entity has just had one. */
  #flash(at: Point, serial: number): void {
    const now = this.#stage.time;
    this.#ricochet(at);
    for (const [key, time] of this.#flashes) if (now - time > FLASH.rest) this.#flashes.delete(key);
    if (!reducedMotion.peek() && !this.#flashes.has(serial)) this.#flashes.set(serial, now);
  }

  /** A few sparks, back the way that the shot came. */
  #ricochet(at: Point): void {
    const fan = { direction: Math.PI, spread: 2.4, colours: ['#ffffff', '#6ff3ff'] };
    this.#particles.burst({ ...at, ...fan, count: 6, size: 5, reach: 70, life: 0.3 });
  }

  /** A ring and sparks in the power-up's colour. */
  #collect(at: Point, power: PowerUp): void {
    const colour = POWER_COLOURS[power];
    this.#particles.burst({ ...at, count: 28, size: 8, reach: 170, colours: [colour, '#ffffff'] });
    this.#blast({ ...at, radius: 120, shape: 'ring', colour });
    if (power === 'bomb') this.#stage.shake(20);
  }
}
