// Short animations over the board: the moving parts that effects are made of.
import type { Point } from '../../../../grid/square.ts';
import { Batch, type SpriteLook } from '../../../../platform/graphics/batch.ts';
import type { Scene } from '../../../../platform/graphics/scene.ts';
import { along } from '../../../../platform/graphics/squares.ts';
import type { Stage } from '../../../../platform/graphics/stage.ts';
import { reducedMotion } from '../../../../platform/settings.ts';
import { drawText } from './art.ts';
import { Lights } from './lights.ts';

export const GLIDE_SECONDS = 0.1;

const FIREBALL_FRAMES = 5;

type Look = Omit<SpriteLook, 'x' | 'y'>;

interface Clip {
  start: number;
  seconds: number;
  /** Adds its sprites and lights, when it is `done` of the way through. */
  draw(done: number): void;
}

export class Animations {
  readonly #stage: Stage;
  readonly #sprites: Batch;
  /** Beneath the figures. */
  readonly #floor: Batch;
  readonly #lights: Lights;
  #clips: Clip[] = [];

  /** Clips have layers of their own, which are rewritten on every frame. */
  constructor(scene: Scene) {
    this.#stage = scene.stage;
    this.#lights = new Lights(scene.stage, 15);
    this.#floor = scene.addBatch({ order: 0.2 });
    this.#sprites = scene.addBatch({ order: 20 });
  }

  /** Draws this frame of each clip. Returns whether any is under way. */
  draw(): boolean {
    const now = this.#stage.time;
    this.#sprites.clear();
    this.#floor.clear();
    this.#lights.clear();
    this.#clips = this.#clips.filter(({ start, seconds }) => now < start + seconds);
    for (const clip of this.#clips)
      if (now >= clip.start) clip.draw((now - clip.start) / clip.seconds);
    return this.#clips.length > 0;
  }

  /** Ends every clip. */
  clear(): void {
    this.#clips = [];
  }

  /** A ring of `tint` at `place` that goes from the radius `from` to `to`, after `delay` seconds. */
  ripple(place: Point, tint: string, from: number, to: number, delay = 0): void {
    if (reducedMotion.peek()) return;
    this.#add(delay, 0.45, (done) => {
      const radius = to + (from - to) * (1 - done) ** 3;
      const strength = to > from ? (1 - done) ** 2 : Math.min(done * 2, (1 - done) * 4, 1);
      this.#lights.add({ shape: 'ring', ...place, radius, tint, strength });
    });
  }

  /** A flash of `tint` that lights `radius` round `place`, after `delay` seconds. */
  flash(place: Point, tint: string, radius: number, delay = 0): void {
    if (reducedMotion.peek()) return;
    this.#add(delay, 0.35, (done) => {
      const fading = (1 - done) ** 2;
      this.#lights.add({ shape: 'flash', ...place, radius, tint, strength: fading * 0.9 });
      this.#lights.add({
        shape: 'flash',
        ...place,
        radius: radius * 0.4,
        tint: '#ffffff',
        strength: fading * 1.4,
      });
    });
  }

  /** Shows `look`, which has left the world, on its last step: in `direction`, to `place`. */
  lastStep(look: Look, place: Point, direction: number): void {
    this.#add(0, GLIDE_SECONDS, (done) => {
      this.#sprites.add({ ...look, ...along(place, direction, done - 1) });
    });
  }

  /** Shows something that has left the world, and after the glide fades it out where it lay. */
  fade(look: Look, place: Point): void {
    this.#add(0, 0.6, (done) => {
      this.#floor.add({ ...look, ...place, alpha: Math.min(1, 3 - 3 * done), glow: 0 });
    });
  }

  /** After the glide, has something fall away from the eye, turning as it goes. */
  drop(look: Look, place: Point): void {
    this.#add(GLIDE_SECONDS, 0.35, (done) => {
      const falling = {
        width: 0.94 * (1 - done * done),
        rotation: reducedMotion.peek() ? 0 : done * done,
      };
      this.#sprites.add({ ...look, ...place, ...falling, alpha: 1 - done / 2, glow: 0 });
    });
  }

  /** Rolls a sprite up to the top of its square, like a shutter. */
  rollUp(look: Look, { x, y }: Point): void {
    this.#add(0, 0.3, (done) => {
      const height = 0.94 * (1 - done * done);
      this.#sprites.add({ ...look, x, y: y - (0.94 - height) / 2, width: 0.94, height, glow: 0 });
    });
  }

  /** Fills one square with fire, after `delay` seconds. With reduced motion it is a dim, still ring. */
  fireball(place: Point, delay: number): void {
    const rotation = (Math.floor(Math.random() * 4) * Math.PI) / 2;
    this.#add(delay, 0.5, (done) => {
      const frame = reducedMotion.peek() ? 3 : Math.floor(done * FIREBALL_FRAMES);
      const alpha = reducedMotion.peek() ? 0.7 * (1 - done) : 1;
      this.#sprites.add({ sprite: `fireball.${frame}`, ...place, rotation, alpha });
    });
  }

  /** Floats `text` up from `place`, with a shadow. */
  float(text: string, { x, y }: Point): void {
    this.#add(0.18, 0.8, (done) => {
      const rise = reducedMotion.peek() ? 0.6 : 0.9 - 0.6 * (1 - done) ** 3;
      const look = { x, y: Math.max(0.1, y - rise), alpha: Math.min(1, 4 - 4 * done) };
      drawText(this.#sprites, text, { ...look, x: x + 0.05, y: look.y + 0.05, tint: 0 }, 0.3);
      drawText(this.#sprites, text, look, 0.3);
    });
  }

  /** Runs `draw` for `seconds`, after `delay`. */
  #add(delay: number, seconds: number, draw: Clip['draw']): void {
    this.#clips.push({ start: this.#stage.time + delay, seconds, draw });
  }
}
