// The player's photo, drawn in place of the hero's head and coloured by the hero's mood.
import { Texture } from 'three';
import { Quads } from '../../../../platform/graphics/quads.ts';
import type { Stage } from '../../../../platform/graphics/stage.ts';
import type { Mood } from './art.ts';
import { above } from './figures.ts';
import type { Pose } from './pose.ts';

const VERTEX = `
out vec2 spot;
out vec4 tone;
void main() {
  float c = cos(head.z), s = sin(head.z);
  gl_Position = place(head.xy + mat2(c, s, -s, c) * (corner - .5) * 36.);
  spot = corner;
  tone = paint;
}`;

const FRAGMENT = `
uniform sampler2D photo;
in vec2 spot;
in vec4 tone;
void main() {
  float radius = length((floor(spot * 36.) + .5) / 36. - .5) * 36.;
  vec3 face = texture(photo, spot).rgb;
  face = mix(face, vec3(dot(face, vec3(.33))), tone.a) * tone.rgb;
  vec3 rim = radius > 17. ? vec3(.08, .06, .13) : vec3(.97, .8, .24);
  colour = radius > 18. ? vec4(0.) : vec4(radius > 16. ? rim : face, 1.);
}`;

/** For each mood: how much red, green and blue the photo keeps, and how grey it turns. */
const TONES: Record<Mood, number[]> = {
  calm: [1, 1, 1, 0],
  attacking: [1.15, 0.95, 0.85, 0],
  hurt: [1.2, 0.55, 0.55, 0.3],
  winning: [1.2, 1.15, 0.95, 0],
  beaten: [0.7, 0.7, 0.85, 1],
};

/** Draws the photo on a figure in `pose` with `mood`. Returns false if there is none to draw yet. */
export type Portrait = (pose: Pose, mood: Mood) => boolean;

/** `source` gives the image's address, and is asked on every frame. */
// oxlint-disable-next-line max-lines-per-function -- a layer, and the function that draws it
export function createPortrait(stage: Stage, order: number, source: () => string): Portrait {
  const image = new Image();
  const texture = Object.assign(new Texture(image), { flipY: false });
  const program = { attributes: ['head', 'paint'], vertex: VERTEX, fragment: FRAGMENT };
  const quads = new Quads(stage, { ...program, uniforms: { photo: { value: texture } } }, order);
  let loaded = '';
  image.addEventListener('load', () => {
    loaded = image.src;
    texture.needsUpdate = true;
  });
  return (pose, mood) => {
    const address = source();
    quads.clear();
    if (address && address !== image.src) image.src = address;
    if (!address || address !== loaded) return false;
    const { x, y } = above(pose, 9);
    quads.put([x, y, pose.rotation, 0, ...TONES[mood]]);
    return true;
  };
}
