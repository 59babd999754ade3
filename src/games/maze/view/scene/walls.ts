// The electric walls: glass tubes that join their neighbours, with an arc running inside.
import { hasPoint, type BitGrid } from '../../../../grid/bit-grid.ts';
import type { Point } from '../../../../grid/square.ts';
import type { Area } from '../../../../platform/graphics/area.ts';
import { packColour } from '../../../../platform/graphics/colour.ts';
import { Quads } from '../../../../platform/graphics/quads.ts';
import { forEachIn } from '../../../../platform/graphics/squares.ts';
import type { Stage } from '../../../../platform/graphics/stage.ts';
import { calm } from '../../../../platform/settings.ts';

/** Left, right, up and down; then the corners, in reading order. */
// prettier-ignore
const AROUND = [[-1, 0], [1, 0], [0, -1], [0, 1], [-1, -1], [1, -1], [-1, 1], [1, 1]];

// A quad reaches past its square on each side that has no neighbour, to hold the glow.
const VERTEX = `
out vec2 local;
flat out vec4 sides, corners, tone;
flat out vec3 origin;
void main() {
  local = mix(mix(vec2(-.8), vec2(-.5), joins.xz), mix(vec2(.8), vec2(.5), joins.yw), corner);
  gl_Position = place(wall.xy + .5 + local);
  sides = joins;
  corners = diagonals;
  origin = vec3(mod(wall.xy, 100.), floor(mod(time, 100.) * 8.) * wall.w);
  bool straight = joins == vec4(1, 1, 0, 0) || joins == vec4(0, 0, 1, 1);
  tone = vec4(unpack(wall.z), straight ? 0. : 1.);
}`;

// `away` is the distance from the lines that join the middles of neighbouring walls.
const FRAGMENT = `
in vec2 local;
flat in vec4 sides, corners, tone;
flat in vec3 origin;
void main() {
  vec2 side = step(0., local), offset = abs(local), joined = mix(sides.xz, sides.yw, side);
  vec2 pair = mix(corners.xz, corners.yw, side.x);
  float solid = joined.x * joined.y * mix(pair.x, pair.y, side.y);
  vec2 toLine = mix(vec2(length(local)), offset.yx, joined);
  float away = min(toLine.x, toLine.y) * (1. - solid), beyond = away - .33;

  vec2 dotted = (floor(local * 24.) + .5) / 24., run = origin.xy + dotted;
  vec2 zigzag = abs(fract(run * 1.3 + origin.z * .23) - .5) + abs(fract(run * 2.1 - origin.z * .37) - .5);
  vec2 toArc = mix(vec2(1.), abs(dotted.yx - (zigzag - .5) * .26), joined);
  float node = max(abs(dotted.x), abs(dotted.y)) - .08 + (1. - tone.a);
  float arc = max(0., min(min(toArc.x, toArc.y), node));

  float inside = step(beyond, 0.), fade = max(0., 1. - abs(beyond) * mix(2.2, 5., inside));
  float rim = clamp((.028 - abs(beyond)) * density + .7, 0., 1.);
  float spark = step(arc, .03) * .62 + max(0., .22 - arc * 1.5) * glowing;
  vec3 light = tone.rgb * (inside * .13 + fade * fade * fade * .62 * glowing);
  light += mix(tone.rgb, vec3(.55, 1., 1.), .6 * glowing) * spark * inside;
  colour = mix(vec4(light, inside), vec4(mix(tone.rgb, vec3(.8, 1., 1.), .62 * glowing), 1.), rim);
}`;

export class Walls extends Quads {
  /** Adds an empty layer of walls to `stage`, above the floor. */
  constructor(stage: Stage) {
    const attributes = ['wall', 'joins', 'diagonals'];
    super(stage, { attributes, vertex: VERTEX, fragment: FRAGMENT }, -10);
  }

  /** Adds those of `walls` that are in `area`, in `colour`, moved by `shift`. */
  build(walls: BitGrid, area: Area, colour: string, shift: Point): void {
    const look = [packColour(colour), calm.peek() ? 0 : 1];
    forEachIn(walls, area, ({ x, y }) => {
      const joins = AROUND.map(([dx, dy]) => Number(hasPoint(walls, { x: x + dx, y: y + dy })));
      this.put([x + shift.x, y + shift.y, ...look, ...joins]);
    });
  }
}
