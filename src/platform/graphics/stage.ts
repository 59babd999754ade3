// The one canvas that every game draws on, with an orthographic camera in the game's own units.
import {
  Mesh,
  OrthographicCamera,
  Scene,
  Texture,
  WebGLRenderer,
  type RawShaderMaterial,
} from 'three';
import type { Point, Size } from '../../grid/square.ts';
import { reducedMotion, settings } from '../settings.ts';
import { fitArea, type Area } from './area.ts';

const SHAKE_SECONDS = 0.35;

/** Draws in order, with no depth and no passes. After a lost context it draws again by itself. */
export class Stage {
  readonly scene = new Scene();
  /** What every layer's shaders can read. */
  readonly uniforms = {
    /** Seconds since the stage was cleared. */
    time: { value: 0 },
    /** Device pixels to a unit. */
    density: { value: 1 },
    /** 1, or 0 in high contrast. */
    glowing: { value: 1 },
  };
  /** Called before each frame, until the stage is cleared. */
  readonly beforeRender = new Set<() => void>();
  /** The canvas's size in CSS pixels. */
  size: Size = { width: 1, height: 1 };
  /** What the camera fits in the middle of the canvas, y downward. Nothing outside it is drawn. */
  area: Area = { x: 0, y: 0, width: 1, height: 1 };

  readonly #renderer = new WebGLRenderer({ alpha: true, depth: false, stencil: false });
  readonly #camera = new OrthographicCamera(0, 1, 0, 1, -1, 1);
  #epoch = performance.now();
  #shake = { reach: 0, until: 0 };

  /** The canvas. It is clear wherever nothing is drawn. */
  get canvas(): HTMLCanvasElement {
    return this.#renderer.domElement;
  }

  /** Those of the last frame. */
  get drawCalls(): number {
    return this.#renderer.info.render.calls;
  }

  /** Seconds since the stage was cleared: the clock of animations and particles. */
  get time(): number {
    return (performance.now() - this.#epoch) / 1000;
  }

  /** Frames must keep coming meanwhile. */
  get shaking(): boolean {
    return this.time < this.#shake.until;
  }

  /** In CSS pixels, at the screen's present pixel ratio. */
  resize(width: number, height: number): void {
    this.size = { width: Math.max(1, width), height: Math.max(1, height) };
    this.#renderer.setDrawingBufferSize(this.size.width, this.size.height, devicePixelRatio);
    Object.assign(this.canvas.style, { width: `${width}px`, height: `${height}px` });
  }

  /** From a pointer event's coordinates to the game's units. */
  toWorld(clientX: number, clientY: number): Point {
    const { left, top } = this.canvas.getBoundingClientRect();
    const { x, y, scale } = fitArea(this.area, this.size);
    return { x: x + (clientX - left) / scale, y: y + (clientY - top) / scale };
  }

  /** From the game's units to CSS pixels, counted from the canvas's corner. */
  toScreen(point: Point): Point {
    const { x, y, scale } = fitArea(this.area, this.size);
    return { x: (point.x - x) * scale, y: (point.y - y) * scale };
  }

  /** In the game's units. It yields to a stronger shake, and to a wish for less motion. */
  shake(reach: number): void {
    if (reducedMotion.peek() || (this.shaking && reach < this.#shake.reach)) return;
    this.#shake = { reach, until: this.time + SHAKE_SECONDS };
  }

  /** Follows a change of pixel ratio, as when the window moves to another screen. */
  render(): void {
    const renderer = this.#renderer;
    if (renderer.getPixelRatio() !== devicePixelRatio)
      this.resize(this.size.width, this.size.height);
    this.uniforms.time.value = this.time;
    this.uniforms.glowing.value = settings.peek().highContrast ? 0 : 1;
    for (const prepare of this.beforeRender) prepare();
    this.#aim();
    renderer.setScissorTest(false);
    renderer.clear();
    this.#clip();
    renderer.render(this.scene, this.#camera);
  }

  /** Empties the scene, and frees what its meshes held. */
  clear(): void {
    this.scene.traverse((object) => object instanceof Mesh && dispose(object as Mesh));
    this.scene.clear();
    this.beforeRender.clear();
    this.#epoch = performance.now();
    this.#shake = { reach: 0, until: 0 };
  }

  /** Points the camera at the area, shaken. */
  #aim(): void {
    const { x, y, width, height, scale } = fitArea(this.area, this.size);
    const left = Math.max(0, this.#shake.until - this.time) / SHAKE_SECONDS;
    const reach = this.#shake.reach * left * left;
    this.#camera.position.set(Math.sin(left * 31) * reach, Math.cos(left * 23) * reach, 0);
    Object.assign(this.#camera, { left: x, right: x + width, top: y, bottom: y + height });
    this.#camera.updateProjectionMatrix();
    this.uniforms.density.value = scale * devicePixelRatio;
  }

  /** Keeps drawing within the area. */
  #clip(): void {
    const { x, y } = this.toScreen(this.area);
    this.#renderer.autoClear = false;
    this.#renderer.setScissor(x, y, this.size.width - 2 * x, this.size.height - 2 * y);
    this.#renderer.setScissorTest(true);
  }
}

/** Frees its geometry, material and textures on the GPU. */
function dispose(mesh: Mesh): void {
  const material = mesh.material as RawShaderMaterial;
  for (const { value } of Object.values(material.uniforms ?? {})) {
    if (value instanceof Texture) value.dispose();
  }
  material.dispose();
  mesh.geometry.dispose();
}

/** A new stage. Throws if the browser has no WebGL2. */
export function createStage(): Stage {
  return new Stage();
}
