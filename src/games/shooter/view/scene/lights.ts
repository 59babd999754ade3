// Light that is added to the picture: beams, their warnings, rings and fireballs. One draw call.
import type { Point } from '../../../../grid/square.ts';
import { packColour, type Colour } from '../../../../platform/graphics/colour.ts';
import { Quads } from '../../../../platform/graphics/quads.ts';
import type { Stage } from '../../../../platform/graphics/stage.ts';
import type { Box } from '../../rules/geometry.ts';

const SHAPES = ['beam', 'warning', 'ring', 'ball', 'fire'] as const;

export interface Light {
  shape: (typeof SHAPES)[number];
  colour: Colour;
  /** From 0 to 1. A fire burns out from its middle as this falls. */
  strength: number;
  /** For a beam: whether it runs from top to bottom. */
  upright?: boolean;
}

const VERTEX = `
out vec2 local;
out vec2 extent;
out vec4 tone;
out float shape, seed;
void main() {
  vec2 offset = (corner * 2. - 1.) * box.zw;
  gl_Position = place(box.xy + offset);
  local = paint.w > 0. ? offset.yx : offset;
  extent = paint.w > 0. ? box.wz : box.zw;
  tone = vec4(unpack(paint.x), paint.y);
  shape = paint.z;
  seed = mod(box.x + box.y * 3., 40.);
}`;

const FRAGMENT = `
uniform float flow;
in vec2 local;
in vec2 extent;
in vec4 tone;
in float shape, seed;
void main() {
  vec2 at = floor(local / 4.) * 4. + 2.;
  float across = abs(at.y) / extent.y, inside = extent.x - length(at), light, heat = 0.;
  if (shape < .5) {
    float lane = fract(sin(at.y) * 437.);
    float streak = step(.6, fract(at.x / (160. + 300. * lane) + lane * 9. + flow * .05));
    light = .95 - .35 * across * across;
    heat = max(0., .85 - across * 1.1) + streak * .16;
  } else if (shape < 1.5) {
    float stripe = step(.5, fract((at.x + at.y + flow) / 64.));
    light = extent.y - abs(local.y) < 4. ? .9 : .1 + .16 * stripe;
  } else if (shape < 2.5) {
    light = inside < 0. ? 0. : max(0., 1. - inside / (10. + extent.x * .14));
    heat = light * light * light;
  } else if (shape < 3.5) {
    light = clamp(ceil(inside / extent.x * 4.) / 3., 0., 1.);
    heat = step(.9, light);
  } else {
    vec2 unit = at / extent.x, billow = unit * 6.5 + seed;
    float lumps = sin(billow.x + 1.7 * sin(billow.y)) * sin(billow.y * 1.1 + 1.3 * cos(billow.x));
    float age = 1. - tone.a, far = length(unit) + lumps * .13;
    float fuel = min(.87 - far, far - age * 1.25 + .5), glow = fuel * 2.4 + .62 - age;
    vec3 flame = glow > 1.3 ? vec3(1.) : glow > .8 ? mix(tone.rgb, vec3(1., 1., .45), .7) : tone.rgb;
    colour = vec4(glow > .25 ? flame : tone.rgb * vec3(.7, .3, .5), .8) * step(0., fuel);
    colour *= min(1., tone.a * 3.5);
    return;
  }
  colour = vec4(mix(tone.rgb, vec3(1.), heat), .35) * light * tone.a;
}`;

export class Lights extends Quads {
  /** A higher order is drawn later. */
  constructor(stage: Stage, order: number) {
    const program = { attributes: ['box', 'paint'], vertex: VERTEX, fragment: FRAGMENT };
    super(stage, { ...program, uniforms: { flow: { value: 0 } } }, order);
  }

  /** Also sets the clock of the next lights' patterns. */
  clear(ticks = 0): void {
    super.clear();
    this.mesh.material.uniforms.flow.value = ticks;
  }

  /** For beams and their warnings. */
  fill({ x, y, halfWidth, halfHeight }: Box, light: Light): void {
    const paint = [packColour(light.colour), light.strength, SHAPES.indexOf(light.shape)];
    this.put([x, y, halfWidth, halfHeight, ...paint, light.upright ? 1 : 0]);
  }

  /** For rings, balls and fire. */
  round({ x, y }: Point, radius: number, light: Light): void {
    this.fill({ x, y, halfWidth: radius, halfHeight: radius }, light);
  }
}
