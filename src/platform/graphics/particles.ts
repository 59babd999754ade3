// Sparks that the GPU flies and fades by itself, in one draw call.
import type { Point } from '../../grid/square.ts';
import { packColour, type Colour } from './colour.ts';
import { Quads } from './quads.ts';
import { pixelsOf, sizeOf, type Sheet } from './sheet.ts';
import type { Stage } from './stage.ts';

/** What the sparks of one effect share. Lengths are in the game's units, times in seconds. */
export interface ParticleMotion extends Point {
  /** A spark's side. */
  size: number;
  /** How far the fastest spark gets, slowing as it goes. */
  reach: number;
  /** How long the longest lasts (0.6). */
  life?: number;
  delay?: number;
  /** How far they sink meanwhile. */
  fall?: number;
}

export interface Burst extends ParticleMotion {
  count: number;
  colours: readonly Colour[];
  /** The middle of the fan, in radians clockwise from the right, and its width (all round). */
  direction?: number;
  spread?: number;
}

const CAPACITY = 4096;

const VERTEX = `
out vec4 tone;
void main() {
  float age = (time - span.x) / span.y, left = 1. - age;
  vec2 centre = path.xy + path.zw * (1. - left * left * left) + vec2(0., span.z * age * age);
  float side = age < 0. || age > 1. ? 0. : span.w * min(1., .35 + left);
  gl_Position = place(centre + (corner - .5) * side);
  vec3 hot = mix(unpack(paint.x), vec3(1.), max(0., .7 - age * 5.));
  tone = vec4(hot, .6) * min(1., left * 2.2);
}`;
const FRAGMENT = 'in vec4 tone;\nvoid main() { colour = tone; }';

/** Past 4,096 sparks, the oldest make way. */
export class Particles extends Quads {
  readonly #stage: Stage;
  #next = 0;
  #until = 0;

  /** By default they are drawn above every other layer. */
  constructor(stage: Stage, order = 100) {
    const attributes = ['path', 'span', 'paint'];
    super(stage, { attributes, vertex: VERTEX, fragment: FRAGMENT }, order);
    this.#stage = stage;
    stage.beforeRender.add(() => this.alive || this.clear());
  }

  /** Whether any spark is still to be seen. */
  get alive(): boolean {
    return this.#stage.time < this.#until;
  }

  /** The next spark starts the buffer again. */
  clear(): void {
    super.clear();
    this.#next = this.#until = 0;
  }

  /** Throws sparks from one point, taking the colours in turn. */
  burst(burst: Burst): void {
    const { count, colours, direction = 0, spread = 2 * Math.PI } = burst;
    for (let i = 0; i < count; i++) {
      const angle = direction + (Math.random() - 0.5) * spread;
      this.#emit(burst, burst, angle, colours[i % colours.length]);
    }
  }

  /** Blows a sprite into its pixels. A tint replaces their colours. */
  shatter(sheet: Sheet, name: string, motion: ParticleMotion, tint?: Colour): void {
    const { width, height } = sizeOf(sheet, name);
    for (const pixel of pixelsOf(sheet, name)) {
      const dx = pixel.x + 0.5 - width / 2;
      const dy = pixel.y + 0.5 - height / 2;
      const from = { x: motion.x + dx * motion.size, y: motion.y + dy * motion.size };
      this.#emit(motion, from, Math.atan2(dy, dx) + Math.random() - 0.5, tint ?? pixel.colour);
    }
  }

  /** One spark, with a random share of the reach and the life. */
  #emit(motion: ParticleMotion, from: Point, angle: number, colour: Colour): void {
    const reach = motion.reach * (0.2 + 0.8 * Math.random());
    const birth = this.#stage.time + (motion.delay ?? 0);
    const life = (motion.life ?? 0.6) * (0.55 + 0.45 * Math.random());
    const path = [from.x, from.y, Math.cos(angle) * reach, Math.sin(angle) * reach];
    const span = [birth, life, motion.fall ?? 0, motion.size];
    this.put([...path, ...span, packColour(colour)], this.#next++ % CAPACITY);
    this.#until = Math.max(this.#until, birth + life);
  }
}
