// A sheet's art and glow, as textures for sprite batches.
import { DataTexture, LinearFilter } from 'three';
import { bake, type Baked } from './bake.ts';
import type { Sheet } from './sheet.ts';

/** The sprite that every atlas has: one white pixel, for plain rectangles. */
export const RECTANGLE = 'rectangle';

export interface Atlas extends Omit<Baked, 'art' | 'glow'> {
  readonly art: DataTexture;
  readonly glow: DataTexture;
}

/** The atlas of `sheet`, whose glow reaches `reach` pixels of the art. */
export function createAtlas(sheet: Sheet, reach = 4): Atlas {
  const palette = { ...sheet.palette, '█': '#ffffff' };
  const sprites = { ...sheet.sprites, [RECTANGLE]: ['█'] };
  const baked = bake({ ...sheet, palette, sprites }, reach);
  return { ...baked, art: textureOf(baked.art, baked), glow: textureOf(baked.glow, baked) };
}

/** A smoothly sampled texture of the RGBA `bytes`, with the size of `baked`. */
function textureOf(bytes: Uint8Array, { width, height }: Baked): DataTexture {
  const texture = new DataTexture(bytes, width, height);
  texture.magFilter = texture.minFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}
