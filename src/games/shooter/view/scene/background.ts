// The backdrop: a nebula, a planet and layers of stars, each passing at its own speed.
import { Color, DataTexture, LinearFilter, RedFormat, RepeatWrapping } from 'three';
import { roll } from '../../../../kernel/random.ts';
import type { Batch } from '../../../../platform/graphics/batch.ts';
import { Quads } from '../../../../platform/graphics/quads.ts';
import type { Scene } from '../../../../platform/graphics/scene.ts';
import { FIELD, toTicks } from '../../rules/tuning.ts';
import type { ShooterWorld } from '../../rules/world.ts';

/** By theme: the nebula's thin and thick colours, and the planet's tint. */
const SKIES: Readonly<Record<number, readonly [number, number, number]>> = {
  1: [0x10123a, 0x33266e, 0x8070c0],
  2: [0x071a3c, 0x0f4670, 0x4484a8],
  3: [0x06202c, 0x0f4a4c, 0x4a8c84],
  4: [0x220d38, 0x5a1c5c, 0x8c5c94],
  5: [0x290a16, 0x661c1e, 0xa85a44],
};
const STARS = 190;
const CLOUD_SIDE = 128;

const NEBULA = {
  attributes: ['size'],
  vertex:
    'out vec2 at;\nvoid main() { at = corner * (size.xy + 80.) - 40.; gl_Position = place(at); }',
  fragment: `
uniform sampler2D clouds;
uniform vec3 thin, thick;
uniform float scroll;
in vec2 at;
void main() {
  vec2 pixel = floor((at + vec2(scroll * .35, 0.)) / 6.);
  float cloud = textureLod(clouds, pixel / vec2(420., 230.), 0.).r;
  float level = floor((cloud - .36) * 22. + mod(pixel.x + pixel.y, 2.) * .5) / 9.;
  vec3 gas = mix(thin * clamp(level * 2.5, 0., 1.), thick, clamp(level * 1.4 - .5, 0., 1.));
  colour = vec4(vec3(.012, .014, .04) + gas * glowing * .62, 1.);
}`,
  opaque: true,
};

const STARFIELD = {
  attributes: ['star'],
  vertex: `
uniform float scroll, warp;
out float shine;
void main() {
  float nearness = star.z, x = mod(star.x - (scroll + warp * .1) * (.5 + 9. * nearness), star.w + 60.) - 30.;
  shine = .3 + .35 * nearness;
  gl_Position = place(vec2(x, star.y) + corner * vec2(3. + 22. * nearness * nearness + warp * (.01 + .2 * nearness), 3.));
}`,
  fragment: 'in float shine;\nvoid main() { colour = vec4(vec3(.75, .85, 1.) * shine, 0.); }',
};

/** Value noise from 0 to 1, which tiles. */
function noise(x: number, y: number, cells: number): number {
  const u = (x * cells) / CLOUD_SIDE;
  const v = (y * cells) / CLOUD_SIDE;
  let sum = 0;
  for (const i of [Math.floor(u), Math.floor(u) + 1]) {
    for (const j of [Math.floor(v), Math.floor(v) + 1]) {
      const weight = (1 + Math.cos((u - i) * Math.PI)) * (1 + Math.cos((v - j) * Math.PI));
      sum += (weight / 4) * roll(cells * 7919, (i % cells) + (j % cells) * cells);
    }
  }
  return sum;
}

/** A texture of clouds that tiles. */
function cloudTexture(): DataTexture {
  const bytes = Uint8Array.from({ length: CLOUD_SIDE ** 2 }, (_, at) => {
    const x = at % CLOUD_SIDE;
    const y = Math.floor(at / CLOUD_SIDE);
    return 125 * noise(x, y, 4) + 70 * noise(x, y, 9) + 40 * noise(x, y, 19) + 20 * noise(x, y, 41);
  });
  const texture = new DataTexture(bytes, CLOUD_SIDE, CLOUD_SIDE, RedFormat);
  texture.magFilter = texture.minFilter = LinearFilter;
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.needsUpdate = true;
  return texture;
}

export class Background {
  readonly #planet: Batch;
  readonly #uniforms = {
    scroll: { value: 0 },
    warp: { value: 0 },
    clouds: { value: cloudTexture() },
    thin: { value: new Color() },
    thick: { value: new Color() },
  };

  /** Its layers lie behind all others. */
  constructor(scene: Scene) {
    const uniforms = this.#uniforms;
    new Quads(scene.stage, { ...NEBULA, uniforms }, -3).put([FIELD.width, FIELD.height]);
    const stars = new Quads(scene.stage, { ...STARFIELD, uniforms }, -2);
    for (let n = 0; n < STARS; n++) {
      const nearness = roll(3e3, n) ** 4;
      stars.put([roll(1e3, n) * FIELD.width, roll(2e3, n) * FIELD.height, nearness, FIELD.width]);
    }
    this.#planet = scene.addBatch({ order: -1, glow: 0 });
  }

  /** The tick need not be whole. `warp` stretches the stars. */
  draw({ level, levelNumber }: ShooterWorld, tick: number, warp: number): void {
    const [thin, thick, tint] = SKIES[level.theme];
    this.#uniforms.thin.value.setHex(thin, 'srgb-linear');
    this.#uniforms.thick.value.setHex(thick, 'srgb-linear');
    this.#uniforms.scroll.value = tick + levelNumber * 2300;
    this.#uniforms.warp.value = warp;
    const x = FIELD.width * (0.85 - (0.7 * tick) / toTicks(Math.max(60, level.seconds)));
    const y = FIELD.height * (levelNumber % 2 ? 0.78 : 0.2);
    this.#planet.clear();
    this.#planet.add({ sprite: 'planet', x, y, width: 64 * (6 + (levelNumber % 3)), tint });
  }
}
