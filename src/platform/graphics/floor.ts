// A tiled floor, as one quad under a very short shader.
import type { Area } from './area.ts';
import { packColour } from './colour.ts';
import { Quads } from './quads.ts';
import type { Stage } from './stage.ts';

export interface FloorLook {
  /** The colours of alternate tiles. */
  tiles: readonly [string, string];
  /** The colour of the seams between them. */
  seam: string;
}

const VERTEX = `
out vec2 tile;
out vec3 even, odd;
out vec4 seam;
void main() {
  gl_Position = place(area.xy + corner * area.zw);
  float pixels = density, width = max(1., floor(pixels / 32.)) / pixels;
  tile = corner * area.zw + width / 2.;
  even = unpack(paint.x);
  odd = unpack(paint.y);
  seam = vec4(mix(even, unpack(paint.z), smoothstep(4., 20., pixels)), width);
}`;

const FRAGMENT = `
in vec2 tile;
in vec3 even, odd;
in vec4 seam;
void main() {
  vec2 whole = floor(tile), part = tile - whole;
  vec3 face = fract((whole.x + whole.y) * .5) < .25 ? even : odd;
  colour = vec4(min(part.x, part.y) < seam.w ? seam.rgb : face, 1.);
}`;

export class Floor extends Quads {
  /** It lies beneath every other layer, and a tile is one unit wide. */
  constructor(stage: Stage) {
    const program = { attributes: ['area', 'paint'], vertex: VERTEX, fragment: FRAGMENT };
    super(stage, { ...program, opaque: true }, -100);
  }

  /** Adds to whatever was laid since `clear`. */
  lay({ x, y, width, height }: Area, { tiles, seam }: FloorLook): void {
    this.put([x, y, width, height, ...[...tiles, seam].map(packColour)]);
  }
}
