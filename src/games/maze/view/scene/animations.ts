// Short animations over the board: the moving parts that effects are made of.
import type { Point } from '../../../../grid/square.ts';
import type { Batch, SpriteLook } from '../../../../platform/graphics/batch.ts';
import type { Scene } from '../../../../platform/graphics/scene.ts';
import type { Tweens } from '../../../../platform/graphics/tweens.ts';
import { reducedMotion } from '../../../../platform/settings.ts';
import { drawText } from './art.ts';
import { Lights } from './lights.ts';

const FIREBALL_FRAMES = 5;

type Look = Omit<SpriteLook, 'x' | 'y'>;

/** Something that has left the world in the last turn, and is shown until its end comes. */
interface Ghost {
  look: Look;
  /** Its middle at a time. Times are in seconds from the turn's start. */
  path(time: number): Point;
  until: number;
  isFlat?: boolean;
}

export class Animations {
  /** The effects of the last turn whose time has yet to come. */
  #waiting: { time: number; play(): void }[] = [];
  #ghosts: Ghost[] = [];
  readonly #tweens: Tweens;
  readonly #sprites: Batch;
  /** Beneath the figures. */
  readonly #floor: Batch;
  readonly #lights: Lights;

  /** They have layers of their own, which are rewritten on every frame. */
  constructor(scene: Scene) {
    this.#tweens = scene.addTweens();
    this.#lights = new Lights(scene.stage, 15);
    this.#floor = scene.addBatch({ order: 0.2 });
    this.#sprites = scene.addBatch({ order: 20 });
  }

  /** Once a frame, with the seconds since the last turn began. At Infinity, that turn is over. */
  draw(time: number): void {
    for (const layer of [this.#sprites, this.#floor, this.#lights]) layer.clear();
    this.catchUp(time);
    for (const { look, path, isFlat } of this.#ghosts)
      (isFlat ? this.#floor : this.#sprites).add({ ...look, ...path(time) });
    this.#tweens.draw();
  }

  /** Starts the effects that are due by a time of the last turn, and ends the ghosts. */
  catchUp(time: number): void {
    const due = this.#waiting.filter((effect) => effect.time <= time);
    this.#waiting = this.#waiting.filter((effect) => effect.time > time);
    this.#ghosts = this.#ghosts.filter(({ until }) => until > time);
    for (const effect of due) effect.play();
  }

  /** Drops what is left of the last turn. */
  clear(): void {
    this.#waiting = [];
    this.#ghosts = [];
  }

  /** Has an effect start at a time of the turn. A new turn starts it at once. */
  at(time: number, play: () => void): void {
    this.#waiting.push({ time, play });
  }

  /** Shows something that has left the world, along its last path. */
  ghost(ghost: Ghost): void {
    this.#ghosts.push(ghost);
  }

  /** A ring that grows or closes between two radii. Delays are in seconds. */
  ripple(place: Point, tint: string, from: number, to: number, delay = 0): void {
    if (reducedMotion.peek()) return;
    this.#tweens.add(delay, 0.45, (done) => {
      const radius = to + (from - to) * (1 - done) ** 3;
      const strength = to > from ? (1 - done) ** 2 : Math.min(done * 2, (1 - done) * 4, 1);
      this.#lights.add({ shape: 'ring', ...place, radius, tint, strength });
    });
  }

  /** It has a white core. With reduced motion there is none. */
  flash(place: Point, tint: string, radius: number): void {
    if (reducedMotion.peek()) return;
    this.#tweens.add(0, 0.35, (done) => {
      const fading = (1 - done) ** 2;
      const light = { shape: 'flash', ...place, radius, tint, strength: fading * 0.9 } as const;
      this.#lights.add(light);
      this.#lights.add({ ...light, radius: radius * 0.4, tint: '#ffffff', strength: fading * 1.4 });
    });
  }

  /** Has something rise a little and fade, as when it is picked up. */
  lift(look: Look, { x, y }: Point): void {
    this.#tweens.add(0, 0.3, (done) => {
      const rise = reducedMotion.peek() ? 0 : 0.7 * done;
      this.#sprites.add({
        ...look,
        x,
        y: y - rise,
        width: 0.94 - 0.4 * done,
        alpha: 1 - done * done,
      });
    });
  }

  /** A spark that flies from one place to another. */
  dart(from: Point, to: Point, tint: string): void {
    if (reducedMotion.peek()) return;
    this.#tweens.add(0, 0.22, (done) => {
      const place = { x: from.x + (to.x - from.x) * done, y: from.y + (to.y - from.y) * done };
      this.#lights.add({ shape: 'flash', ...place, radius: 0.55, tint, strength: 1.6 });
    });
  }

  /** Fades something out where it lay. */
  fade(look: Look, place: Point): void {
    this.#tweens.add(0, 0.6, (done) => {
      this.#floor.add({ ...look, ...place, alpha: Math.min(1, 3 - 3 * done), glow: 0 });
    });
  }

  /** Has something fall away from the eye, turning as it goes. */
  drop(look: Look, place: Point): void {
    this.#tweens.add(0, 0.35, (done) => {
      const rotation = reducedMotion.peek() ? 0 : done * done;
      const falling = { width: 0.94 * (1 - done * done), rotation };
      this.#sprites.add({ ...look, ...place, ...falling, alpha: 1 - done / 2, glow: 0 });
    });
  }

  /** Rolls a sprite up to the top of its square, like a shutter. */
  rollUp(look: Look, { x, y }: Point): void {
    this.#tweens.add(0, 0.3, (done) => {
      const height = 0.94 * (1 - done * done);
      this.#sprites.add({ ...look, x, y: y - (0.94 - height) / 2, width: 0.94, height, glow: 0 });
    });
  }

  /** Fills one square. With reduced motion it is a dim, still ring. */
  fireball(place: Point, delay: number): void {
    const rotation = (Math.floor(Math.random() * 4) * Math.PI) / 2;
    this.#tweens.add(delay, 0.5, (done) => {
      const frame = reducedMotion.peek() ? 3 : Math.floor(done * FIREBALL_FRAMES);
      const alpha = reducedMotion.peek() ? 0.7 * (1 - done) : 1;
      this.#sprites.add({ sprite: `fireball.${frame}`, ...place, rotation, alpha });
    });
  }

  /** Points or shots gained, which rise and fade over a shadow. */
  floatText(text: string, { x, y }: Point): void {
    this.#tweens.add(0.08, 0.8, (done) => {
      const rise = reducedMotion.peek() ? 0.6 : 0.9 - 0.6 * (1 - done) ** 3;
      const look = { x, y: Math.max(0.1, y - rise), alpha: Math.min(1, 4 - 4 * done) };
      drawText(this.#sprites, text, { ...look, x: x + 0.05, y: look.y + 0.05, tint: 0 }, 0.3);
      drawText(this.#sprites, text, look, 0.3);
    });
  }
}
