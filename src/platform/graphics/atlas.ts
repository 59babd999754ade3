// A sheet's art and glow, as textures for sprite batches.
import { DataTexture, LinearFilter } from 'three';
import { bake, type Baked } from './bake.ts';
import type { Sheet } from './sheet.ts';

/** The sprite that every atlas has: one white pixel, for plain rectangles. */
export const RECTANGLE = 'rectangle';
const GLOW_PIXELS = 4;

export interface Atlas extends Omit<Baked, 'art' | 'glow'> {
  readonly art: DataTexture;
  readonly glow: DataTexture;
}

/** Bakes the sheet's glow, and adds `RECTANGLE`. */
export function createAtlas(sheet: Sheet): Atlas {
  const palette = { ...sheet.palette, '█': '#ffffff' };
  const sprites = { ...sheet.sprites, [RECTANGLE]: ['█'] };
  const baked = bake({ ...sheet, palette, sprites }, GLOW_PIXELS);
  return { ...baked, art: textureOf(baked.art, baked), glow: textureOf(baked.glow, baked) };
}

/** Swaps the images under every batch. The sheet must differ from the atlas's own in colours only. */
export function repaintAtlas(atlas: Atlas, sheet: Sheet): void {
  const fresh = createAtlas(sheet);
  for (const part of ['art', 'glow'] as const) {
    Object.assign(atlas[part], { image: fresh[part].image, needsUpdate: true });
  }
}

/** From RGBA bytes. It is sampled smoothly; the shader keeps the pixels sharp. */
function textureOf(bytes: Uint8Array, { width, height }: Baked): DataTexture {
  const texture = new DataTexture(bytes, width, height);
  texture.magFilter = texture.minFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}
