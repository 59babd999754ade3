// The electric walls: glass tubes that join their neighbours, with an arc running inside.
import { hasPoint, type BitGrid } from '../../../../grid/bit-grid.ts';
import type { Point } from '../../../../grid/square.ts';
import type { Area } from '../../../../platform/graphics/area.ts';
import { packColour } from '../../../../platform/graphics/colour.ts';
import { Quads } from '../../../../platform/graphics/quads.ts';
import { forEachIn } from '../../../../platform/graphics/squares.ts';
import type { Stage } from '../../../../platform/graphics/stage.ts';
import { reducedMotion } from '../../../../platform/settings.ts';

/** Left, right, up and down; then the corners, in reading order. */
// prettier-ignore
const AROUND = [[-1, 0], [1, 0], [0, -1], [0, 1], [-1, -1], [1, -1], [-1, 1], [1, 1]];

/** How many surges can run at once, and the squares that one covers in a second. */
const SURGES = 6;
const SURGE_SPEED = 22;

// A quad reaches past its square on each side that has no neighbour, to hold the glow.
// A surge is its centre, the time that it starts and its reach.
const VERTEX = `
uniform vec4 surges[${SURGES}];
uniform float surgeTints[${SURGES}];
out vec2 local;
out vec3 surge;
out vec4 sides, corners, tone;
out vec3 origin;
void main() {
  local = mix(mix(vec2(-1.), vec2(-.5), joins.xz), mix(vec2(1.), vec2(.5), joins.yw), corner);
  gl_Position = place(wall.xy + .5 + local);
  sides = joins;
  corners = diagonals;
  origin = vec3(mod(wall.xy, 100.), floor(mod(time, 100.) * 8.) * wall.w);
  bool straight = joins == vec4(1, 1, 0, 0) || joins == vec4(0, 0, 1, 1);
  tone = vec4(unpack(wall.z), straight ? 0. : 1.);
  surge = vec3(0.);
  for (int i = 0; i < ${SURGES}; i++) {
    float far = distance(wall.xy + .5 + local, surges[i].xy);
    float behind = (time - surges[i].z) * ${SURGE_SPEED}. - far;
    float wave = clamp(behind, 0., 1.) * max(0., 1. - behind / 7.);
    surge = max(surge, unpack(surgeTints[i]) * wave * clamp(1.5 - 1.5 * far / surges[i].w, 0., 1.));
  }
}`;

// `away` is the distance from the lines that join the middles of neighbouring walls. A wall that joins
// none is a barbed block with a skull in it, since a plain ball would look like something to collect.
const FRAGMENT = `
in vec2 local;
in vec3 surge;
in vec4 sides, corners, tone;
in vec3 origin;
const int SKULL[9] = int[](0x7c, 0xfe, 0x1ff, 0x111, 0x111, 0x1ef, 0xfe, 0xaa, 0xaa);
void main() {
  vec2 side = step(0., local), offset = abs(local), joined = mix(sides.xz, sides.yw, side);
  vec2 pair = mix(corners.xz, corners.yw, side.x);
  float solid = joined.x * joined.y * mix(pair.x, pair.y, side.y);
  vec2 toLine = mix(vec2(length(local)), offset.yx, joined);
  float lone = step(dot(sides, sides), .5);
  float tooth = abs(fract(min(offset.x, offset.y) * 4. + .5) - .5);
  float barbs = max(max(offset.x, offset.y) + .01 - max(0., tooth - .2) * .45, length(local) - .26);
  float away = mix(min(toLine.x, toLine.y) * (1. - solid), barbs, lone), beyond = away - .34;

  vec2 dotted = (floor(local * 24.) + .5) / 24., run = origin.xy + dotted;
  vec2 zigzag = abs(fract(run * 1.3 + origin.z * .23) - .5) + abs(fract(run * 2.1 - origin.z * .37) - .5);
  vec2 toArc = mix(vec2(1.), abs(dotted.yx - (zigzag - .5) * .26), joined);
  float node = abs(dotted.x) + abs(dotted.y) - .13 + (1. - tone.a) + lone;
  float arc = max(0., min(min(toArc.x, toArc.y), node));
  ivec2 bone = ivec2(floor(local * 17. + 4.5));
  if (lone > .5 && max(offset.x, offset.y) < .26 && (SKULL[bone.y] >> bone.x & 1) == 1) arc = 0.;

  vec3 gas = mix(tone.rgb, surge, max(surge.r, max(surge.g, surge.b)) * .8) + surge * .7;
  vec3 hot = mix(gas, vec3(1.), .6 * glowing);
  float inside = step(beyond, 0.), fade = max(0., 1. - abs(beyond) * mix(1.52, 4., inside));
  float rim = clamp((.026 - abs(beyond)) * density + .7, 0., 1.);
  float halo = fade * fade * (.2 + .5 * fade * fade * fade) + max(0., .34 - arc * 1.7) * inside;
  vec3 light = gas * (inside * .14 + halo * glowing) + hot * step(arc, .03) * inside * .7;
  colour = mix(vec4(light, inside), vec4(hot, 1.), rim);
}`;

export class Walls extends Quads {
  readonly #stage: Stage;
  #surgesSent = 0;
  #surgingUntil = 0;

  /** It lies above the floor. */
  constructor(stage: Stage) {
    const attributes = ['wall', 'joins', 'diagonals'];
    const uniforms = {
      surges: { value: new Float32Array(SURGES * 4).fill(1) },
      surgeTints: { value: new Float32Array(SURGES) },
    };
    super(stage, { attributes, uniforms, vertex: VERTEX, fragment: FRAGMENT }, -10);
    this.#stage = stage;
  }

  /** Whether a surge is under way. */
  get surging(): boolean {
    return this.#stage.time < this.#surgingUntil;
  }

  /** A wave of colour runs out through the walls. The delay is in seconds. */
  surge(centre: Point, reach: number, tint: string, delay = 0): void {
    if (reducedMotion.peek()) return;
    const { surges, surgeTints } = this.mesh.material.uniforms;
    const slot = this.#surgesSent++ % SURGES;
    const start = this.#stage.time + delay;
    surges.value.set([centre.x, centre.y, start, reach], slot * 4);
    surgeTints.value[slot] = packColour(tint);
    this.#surgingUntil = Math.max(this.#surgingUntil, start + (reach + 7) / SURGE_SPEED);
  }

  /** Adds to what was built since `clear`. The area is before the shift. */
  build(walls: BitGrid, area: Area, colour: string, shift: Point): void {
    const look = [packColour(colour), reducedMotion.peek() ? 0 : 1];
    forEachIn(walls, area, ({ x, y }) => {
      const joins = AROUND.map(([dx, dy]) => Number(hasPoint(walls, { x: x + dx, y: y + dy })));
      this.put([x + shift.x, y + shift.y, ...look, ...joins]);
    });
  }
}
