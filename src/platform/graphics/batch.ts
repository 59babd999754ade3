// Sprites and rectangles in one draw call. The GPU glides and animates them between rewrites.
import type { Area } from './area.ts';
import { RECTANGLE, type Atlas } from './atlas.ts';
import { packColour, type Colour } from './colour.ts';
import { Quads } from './quads.ts';
import type { Stage } from './stage.ts';

export interface SpriteLook {
  /** A sprite, a frame (`walk.1`) or an animation (`walk`). */
  sprite: string;
  /** Its centre, where the glide ends. */
  x: number;
  y: number;
  /** Its centre where the glide starts; by default the same. */
  fromX?: number;
  fromY?: number;
  /** How high it hops, halfway through the glide. */
  hop?: number;
  /** Its size in units. By default the art's; given one, the other keeps the shape. */
  width?: number;
  height?: number;
  /** Multiplies its colours. */
  tint?: Colour;
  alpha?: number;
  /** How far it turns white, from 0 to 1. */
  flash?: number;
  /** The glow's strength; by default the batch's. */
  glow?: number;
  /** Radians, clockwise. */
  rotation?: number;
  /** Mirrors it from left to right, before the rotation. */
  flip?: boolean;
  /** An animation's frames a second (8), and how many frames ahead it is. */
  fps?: number;
  phase?: number;
}

export interface BatchOptions {
  /** The units that a pixel of the art takes (1). */
  pixel?: number;
  /** Higher is drawn later (0). Within a batch, sprites are drawn in the order added. */
  order?: number;
  /** The glow's strength (0.8). At 0 a sprite covers fewer pixels, and is quicker. */
  glow?: number;
}

const VERTEX = `
uniform float margin;
out vec2 texel;
out vec4 tone;
out vec4 light;
void main() {
  float glow = paint.w * glowing;
  vec2 size = abs(shape.xy), texelsPerPixel = cell.zw / (size * density);
  vec2 border = glow > 0. ? vec2(margin - .5) : min(texelsPerPixel, 1.);
  vec2 inArt = mix(-border, cell.zw + border, corner);
  vec2 local = (inArt / cell.zw - .5) * shape.xy;
  float c = cos(shape.z), s = sin(shape.z);
  vec2 centre = mix(path.xy, path.zw, glide) - vec2(0., shape.w * 4. * glide * (1. - glide));
  gl_Position = place(centre + mat2(c, s, -s, c) * local);
  float frame = mod(floor(time * clock.y + clock.z) + .5, clock.x) - .5;
  texel = cell.xy + margin + inArt + vec2(frame * (cell.z + 2. * margin), 0.);
  tone = vec4(unpack(paint.x), paint.y);
  light = vec4(1. / min(texelsPerPixel, 1.), paint.z, glow);
}`;

// Art is sampled flat within each texel, and blended over one screen pixel at its edges.
const FRAGMENT = `
uniform sampler2D art, halo;
uniform vec2 perTexel;
in vec2 texel;
in vec4 tone;
in vec4 light;
void main() {
  vec2 seam = floor(texel + .5);
  vec2 sharp = (seam + clamp((texel - seam) * light.xy, -.5, .5)) * perTexel;
  vec4 body = textureLod(art, sharp, 0.);
  vec4 around = textureLod(halo, body.a > .5 ? sharp : texel * perTexel, 0.);
  vec3 tinted = mix(body.rgb * mix(tone.rgb, vec3(1.), around.a), vec3(body.a), light.z);
  colour = vec4(tinted + around.rgb * tone.rgb * light.w * (1. - body.a), body.a) * tone.a;
}`;

const ATTRIBUTES = ['path', 'shape', 'cell', 'paint', 'clock'];
const PROGRAM = { attributes: ATTRIBUTES, vertex: VERTEX, fragment: FRAGMENT };

/** Call `clear` and `add` when the world has changed, and only set `glide` on other frames. */
export class Batch extends Quads {
  readonly #atlas: Atlas;
  readonly #options: BatchOptions;

  /** It joins the stage at once, empty. */
  constructor(stage: Stage, atlas: Atlas, options: BatchOptions) {
    const uniforms = {
      margin: { value: atlas.margin },
      art: { value: atlas.art },
      halo: { value: atlas.glow },
      perTexel: { value: atlas.perTexel },
    };
    super(stage, { ...PROGRAM, uniforms }, options.order);
    this.#atlas = atlas;
    this.#options = options;
  }

  /** Throws if the atlas has no such sprite. */
  // oxlint-disable-next-line max-lines-per-function -- one sprite's attributes, in the shader's order
  add(look: SpriteLook): void {
    const cell = this.#atlas.cells.get(look.sprite);
    if (!cell) throw new Error(`The atlas has no sprite "${look.sprite}".`);
    const { x, y, fromX = x, fromY = y, rotation = 0, fps = 8, phase = 0 } = look;
    const { tint = 0xffffff, alpha = 1, flash = 0, glow = this.#options.glow ?? 0.8 } = look;
    const pixel =
      look.height === undefined ? (this.#options.pixel ?? 1) : look.height / cell.height;
    const width = look.width ?? cell.width * pixel;
    const height = look.height ?? (width * cell.height) / cell.width;
    // prettier-ignore
    this.put([
      fromX, fromY, x, y,
      look.flip ? -width : width, height, rotation, look.hop ?? 0,
      cell.x, cell.y, cell.width, cell.height,
      packColour(tint), alpha, flash, glow,
      cell.frames, fps, phase, 0,
    ]);
  }

  /** Writes in the atlas's `glyph-` sprites, centred on the look's place, with letters `spacing` apart. */
  text(text: string, look: Omit<SpriteLook, 'sprite'>, spacing: number): void {
    for (let i = 0; i < text.length; i++) {
      const x = look.x + (i - (text.length - 1) / 2) * spacing;
      this.add({ ...look, sprite: `glyph-${text[i]}`, x });
    }
  }

  /** A plain one, placed by its corner where sprites go by their centre. */
  rectangle({ x, y, width, height }: Area, tint: Colour, alpha = 1): void {
    const centre = { x: x + width / 2, y: y + height / 2 };
    this.add({ sprite: RECTANGLE, ...centre, width, height, tint, alpha, glow: 0 });
  }
}
