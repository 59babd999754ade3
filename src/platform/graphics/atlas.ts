// A sheet's art and glow, as textures for sprite batches.
import { DataTexture, LinearFilter, Vector2 } from 'three';
import { bake, type Baked } from './bake.ts';
import type { Sheet } from './sheet.ts';

/** The sprite that every atlas has: one white pixel, for plain rectangles. */
export const RECTANGLE = 'rectangle';
const GLOW_PIXELS = 4;

export interface Atlas extends Pick<Baked, 'cells' | 'margin'> {
  /** A texel's size, as a share of the textures'. */
  readonly perTexel: Vector2;
  readonly art: DataTexture;
  readonly glow: DataTexture;
}

/** Bakes the sheet's glow, and adds `RECTANGLE`. */
export function createAtlas(sheet: Sheet): Atlas {
  const palette = { ...sheet.palette, '█': '#ffffff' };
  const sprites = { ...sheet.sprites, [RECTANGLE]: ['█'] };
  const baked = bake({ ...sheet, palette, sprites }, GLOW_PIXELS);
  const { cells, margin, width, height } = baked;
  const textures = { art: textureOf(baked.art, baked), glow: textureOf(baked.glow, baked) };
  return { cells, margin, perTexel: new Vector2(1 / width, 1 / height), ...textures };
}

/** Swaps the art under every batch. Unless only colours have changed, the batches must be filled again. */
export function repaintAtlas(atlas: Atlas, sheet: Sheet): void {
  const fresh = createAtlas(sheet);
  atlas.cells = fresh.cells;
  atlas.perTexel.copy(fresh.perTexel);
  for (const part of ['art', 'glow'] as const) {
    // A texture cannot change its size while it is on the GPU.
    atlas[part].dispose();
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
