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

export class Portrait extends Quads {
  readonly #image = new Image();
  #loaded = '';

  /** It is empty until a photo has been asked for, and has loaded. */
  constructor(stage: Stage, order: number) {
    const photo = Object.assign(new Texture(), { flipY: false });
    const program = { attributes: ['head', 'paint'], vertex: VERTEX, fragment: FRAGMENT };
    super(stage, { ...program, uniforms: { photo: { value: photo } } }, order);
    this.#image.addEventListener('load', () => {
      this.#loaded = this.#image.src;
      Object.assign(photo, { image: this.#image, needsUpdate: true });
    });
  }

  /** Returns false, and draws nothing, while the address is empty or still loading. */
  draw(address: string, pose: Pose, mood: Mood): boolean {
    this.clear();
    if (address && address !== this.#image.src) this.#image.src = address;
    if (!address || address !== this.#loaded) return false;
    const { x, y } = above(pose, 9);
    this.put([x, y, pose.rotation, 0, ...TONES[mood]]);
    return true;
  }
}
