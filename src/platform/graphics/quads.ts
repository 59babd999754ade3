// Any number of quads in one draw call, under a pair of shaders: the base of every layer.
import {
  BufferAttribute,
  CustomBlending,
  DoubleSide,
  DynamicDrawUsage,
  GLSL3,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  NoBlending,
  OneFactor,
  RawShaderMaterial,
  type IUniform,
} from 'three';
import type { Stage } from './stage.ts';

export interface QuadProgram {
  /** The names of the vec4s that each quad has. */
  attributes: readonly string[];
  /**
   * May use those, `corner` (0 to 1 each way), `glide`, `place(point)` and `unpack(colour)`.
   * No varying may be `flat`, which is reported to slow or hang WebGL on Apple's Metal. A value that is
   * the same at all four corners arrives almost unchanged, so compare it with a margin, never with `==`.
   */
  vertex: string;
  /** Sets `colour`, premultiplied: so light with an alpha of 0 is added to what lies beneath. */
  fragment: string;
  /** Beside the stage's `time`, `density` and `glowing`, which both shaders have. */
  uniforms?: Record<string, IUniform>;
  /** Replaces what lies beneath, which is quicker. */
  opaque?: boolean;
}

const SHARED = 'precision highp float;\nuniform float time, density, glowing;\n';
const VERTEX_HEAD = `${SHARED}
uniform float glide;
uniform mat4 projectionMatrix, modelViewMatrix;
in vec3 position;
#define corner position.xy
vec4 place(vec2 point) { return projectionMatrix * modelViewMatrix * vec4(point, 0., 1.); }
vec3 unpack(float rgb) { return vec3(ivec3(rgb) >> ivec3(16, 8, 0) & 255) / 255.; }
`;
const FIRST_CAPACITY = 64;

export class Quads {
  protected readonly mesh: Mesh<InstancedBufferGeometry, RawShaderMaterial>;
  /** The quads' attributes, one quad after another. It is replaced when it grows. */
  #data: Float32Array;
  #count = 0;
  readonly #names: readonly string[];
  #buffer?: InstancedInterleavedBuffer;
  #changed = false;

  /** A higher order is drawn later; of two equal, the newer layer. */
  constructor(stage: Stage, program: QuadProgram, order = 0) {
    this.#names = program.attributes;
    this.#data = new Float32Array(FIRST_CAPACITY * this.#stride);
    this.mesh = new Mesh(new InstancedBufferGeometry(), materialOf(stage, program));
    Object.assign(this.mesh, { frustumCulled: false, renderOrder: order });
    stage.scene.add(this.mesh);
    stage.beforeRender.add(() => this.#upload());
  }

  /** The floats that a quad takes. */
  get #stride(): number {
    return this.#names.length * 4;
  }

  /** For a shader that moves its quads along paths: how far they are, from 0 to 1. */
  set glide(share: number) {
    this.mesh.material.uniforms.glide.value = share;
  }

  /** The buffer keeps its size. */
  clear(): void {
    this.#count = 0;
  }

  /** Adds a quad or, given an index, rewrites one. */
  put(values: readonly number[], index = this.#count): void {
    const at = index * this.#stride;
    if (at >= this.#data.length) {
      const larger = new Float32Array(at * 2);
      larger.set(this.#data);
      this.#data = larger;
    }
    for (let i = 0; i < values.length; i++) this.#data[at + i] = values[i];
    this.#count = Math.max(this.#count, index + 1);
    this.#changed = true;
  }

  /** Sends the quads to the GPU, if any was written since the last frame. */
  #upload(): void {
    const buffer = this.#buffer?.array === this.#data ? this.#buffer : this.#rebuild();
    this.mesh.visible = this.#count > 0;
    this.mesh.geometry.instanceCount = this.#count;
    if (!this.#changed) return;
    buffer.clearUpdateRanges();
    buffer.addUpdateRange(0, this.#count * this.#stride);
    buffer.needsUpdate = true;
    this.#changed = false;
  }

  /** Gives the mesh a new geometry, after `data` has been replaced. */
  #rebuild(): InstancedInterleavedBuffer {
    const buffer = new InstancedInterleavedBuffer(this.#data, this.#stride);
    const geometry = new InstancedBufferGeometry().setIndex([0, 1, 2, 2, 1, 3]);
    const corners = Float32Array.of(0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0);
    geometry.setAttribute('position', new BufferAttribute(corners, 3));
    this.#names.forEach((name, i) => {
      geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, 4, i * 4));
    });
    this.mesh.geometry.dispose();
    this.mesh.geometry = geometry;
    return (this.#buffer = buffer.setUsage(DynamicDrawUsage));
  }
}

/** Adds the shared declarations and the stage's uniforms to the shaders. */
function materialOf(stage: Stage, program: QuadProgram): RawShaderMaterial {
  return new RawShaderMaterial({
    glslVersion: GLSL3,
    vertexShader: `${VERTEX_HEAD}in vec4 ${program.attributes.join(', ')};\n${program.vertex}`,
    fragmentShader: `${SHARED}out vec4 colour;\n${program.fragment}`,
    uniforms: { ...stage.uniforms, glide: { value: 1 }, ...program.uniforms },
    side: DoubleSide,
    depthTest: false,
    transparent: true,
    blending: program.opaque ? NoBlending : CustomBlending,
    blendSrc: OneFactor,
  });
}
