// Cuts from Three.js the parts that its renderer always drags in, and that no game here can reach.
// Every scene is drawn with RawShaderMaterial: unlit, without shadows, and not in a headset.
import type { Plugin } from 'vite';

const NO_SHADER = "'#error The build has only RawShaderMaterial: see scripts/trim-three-plugin.ts'";
const NO_HEADSET =
  'enabled: false, isPresenting: false, dispose() {}, setAnimationLoop() {}, getEnvironmentBlendMode() {}';

/** Code in the renderer, and what takes its place. The bundler then drops all that only that code used. */
const CUTS: [RegExp, string][] = [
  // the shaders of the built-in materials
  [
    /const ShaderChunk = \{[^}]*\}/g,
    `const ShaderChunk = new Proxy({}, { get: () => ${NO_SHADER} })`,
  ],
  // the lighting of those materials
  [/new PMREMGenerator\( renderer \)/g, 'null'],
  [/(?<== )getDFGLUT\(\)/g, 'null'],
  [/new WebGLShadowMap\(.*\)/g, '{ enabled: false, render() {} }'],
  [/new WebXRManager\(.*\)/g, `Object.assign(new EventDispatcher(), { ${NO_HEADSET} })`],
];

/** `code` with `pattern` replaced by `stub`. Throws if a new release of Three.js no longer has it. */
function cut(code: string, [pattern, stub]: [RegExp, string]): string {
  if (code.search(pattern) < 0)
    throw new Error(`Three.js no longer has ${pattern}; update this cut.`);
  return code.replace(pattern, stub);
}

/** The Vite plugin. */
export function trimThreePlugin(): Plugin {
  return {
    name: 'voltmaze-trim-three',
    apply: 'build',
    transform: {
      filter: { id: /three\.module\.js$/ },
      handler: (code) => ({ code: CUTS.reduce(cut, code), map: null }),
    },
  };
}
