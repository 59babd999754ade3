// Three.js's core as its source modules, which the site's build takes in place of three.core.js.
// In that one file a bundler cannot tell that animation and loaders are unused: 5 kB, gzipped.
export * from 'three/src/Three.Core.js';

// The renderer imports these too. The build fails, and names it, if a new Three.js needs another.
export { getByteLength } from 'three/src/extras/TextureUtils.js';
export { floorPowerOfTwo, RAD2DEG } from 'three/src/math/MathUtils.js';
export * from 'three/src/renderers/shaders/UniformsUtils.js';
export { createElementNS, probeAsync, ReversedDepthFuncs } from 'three/src/utils.js';
