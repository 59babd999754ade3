// Light that is added to the picture: pools on the floor, flashes and shock waves. None in high contrast.
import type { Point, Size } from '../../../../grid/square.ts';
import { packColour } from '../../../../platform/graphics/colour.ts';
import { Quads } from '../../../../platform/graphics/quads.ts';
import type { Stage } from '../../../../platform/graphics/stage.ts';

export interface Light extends Point {
  /** Its centre where the glide starts; by default the same. */
  fromX?: number;
  fromY?: number;
  radius: number;
  tint: string;
  strength: number;
  /** A `pool` picks out the seams of the floor. A `ring` shows in high contrast too. */
  shape: (typeof SHAPES)[number];
}

const SHAPES = ['pool', 'flash', 'ring'] as const;

const VERTEX = `
uniform vec2 board;
out vec4 at, inset;
out vec4 tone;
out vec2 form;
void main() {
  vec2 centre = mix(path.xy, path.zw, glide), local = corner * 2. - 1.;
  vec2 offset = local * paint.z * max(glowing, step(2., paint.w));
  gl_Position = place(centre + offset);
  at = vec4(local, fract(centre) + offset);
  inset = vec4(centre + offset, board - centre - offset);
  tone = vec4(unpack(paint.x), paint.y);
  form = paint.zw;
}`;

const FRAGMENT = `
in vec4 at, inset;
in vec4 tone;
in vec2 form;
void main() {
  float inside = max(0., 1. - length(at.xy)), depth = inside * form.x;
  vec2 toSeam = .5 - abs(fract(at.zw) - .5);
  float seam = step(min(toSeam.x, toSeam.y), .022);
  float ring = min(1., depth * density) * (step(depth, .06) * .7 + max(0., .4 - depth));
  float light = form.y > 1.5 ? ring : inside * inside * (form.y > .5 ? 1. : 1. + seam * 1.6);
  float onBoard = clamp(1. + 2.5 * min(min(inset.x, inset.y), min(inset.z, inset.w)), 0., 1.);
  colour = vec4(tone.rgb * light * tone.a * (form.y > .5 ? 1. : onBoard), 0.);
}`;

export class Lights extends Quads {
  /** A higher order is drawn later. */
  constructor(stage: Stage, order: number) {
    const program = { attributes: ['path', 'paint'], vertex: VERTEX, fragment: FRAGMENT };
    super(stage, { ...program, uniforms: { board: { value: [0, 0] } } }, order);
  }

  /** The board, past whose edges pools fade away. */
  set board({ width, height }: Size) {
    this.mesh.material.uniforms.board.value = [width, height];
  }

  /** It stays until `clear`. */
  add({ x, y, fromX = x, fromY = y, radius, tint, strength, shape }: Light): void {
    this.put([fromX, fromY, x, y, packColour(tint), strength, radius, SHAPES.indexOf(shape)]);
  }
}
