// Builds Three.js from its source modules, without the parts of its renderer that no game here can reach.
import type { Plugin } from 'vite';

/**
 * The games draw flat quads, each with a `RawShaderMaterial`. The renderer imports the rest of 3D all the same,
 * so a bundler cannot drop it. Here is each such module, by its file, with the code that stands in for it.
 */
const STAND_INS: Record<string, string> = {
  'extras/BackgroundBlurGenerator.js': 'export class BackgroundBlurGenerator {}',
  'geometries/BoxGeometry.js': 'export class BoxGeometry {}',
  'geometries/PlaneGeometry.js': 'export class PlaneGeometry {}',
  'math/Ray.js': 'export class Ray {}',
  'math/Triangle.js': 'export class Triangle {}',
  'renderers/shaders/ShaderChunk.js': 'export const ShaderChunk = {};',
  'renderers/shaders/ShaderLib.js': 'export const ShaderLib = {};',
  'renderers/shaders/UniformsLib.js': 'export const UniformsLib = {};',
  'renderers/shaders/DFGLUTData.js': 'export function getDFGLUT() {}',
  'renderers/webgl/WebGLEnvironments.js':
    'export class WebGLEnvironments { get = (map) => map; dispose() {} }',
  'renderers/webgl/WebGLMaterials.js': `
    export class WebGLMaterials {
      refreshMaterialUniforms(uniforms, material) { material.uniformsNeedUpdate = false; }
    }`,
  'renderers/webgl/WebGLMorphtargets.js': 'export class WebGLMorphtargets {}',
  'renderers/webgl/WebGLOutput.js': 'export class WebGLOutput {}',
  'renderers/webgl/WebGLShadowMap.js':
    'export class WebGLShadowMap { enabled = false; render() {} }',
  'renderers/webgl/WebGLUniformsGroups.js': 'export class WebGLUniformsGroups { dispose() {} }',
  'renderers/webxr/WebXRManager.js': `
    import { EventDispatcher } from '../../core/EventDispatcher.js';
    export class WebXRManager extends EventDispatcher {
      enabled = false;
      isPresenting = false;
      getEnvironmentBlendMode() {}
      setAnimationLoop() {}
      dispose() {}
    }`,
};

/** The Vite plugin. A game that needs a stock material, a shadow, a ray or XR must take its rows out of `STAND_INS`. */
export function threePlugin(): Plugin {
  return {
    name: 'voltmaze-three',
    apply: 'build',
    config: () => ({
      resolve: { alias: [{ find: /^three$/, replacement: 'three/src/Three.js' }] },
    }),
    load: (id) => STAND_INS[/\/three\/src\/([^?]+)/.exec(id)?.[1] ?? ''],
  };
}
