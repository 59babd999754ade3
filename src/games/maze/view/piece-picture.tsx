// A piece in the page, drawn as it is on the board.
import type { JSX } from 'preact';
import { sizeOf } from '../../../platform/graphics/sheet.ts';
import { spritePaths } from '../../../ui/sprite.tsx';
import type { Piece } from '../rules/pieces/piece.ts';
import { pictureOf, type Decal } from './pieces/decals.ts';
import { paletteOf, SHEET, type Palette } from './scene/art.ts';

interface PiecePictureProps {
  piece: Piece;
  /** Its side in CSS pixels (44). The art is sharpest at a multiple of 22. */
  size?: number;
  /** By default the first level's. */
  palette?: Palette;
}

/** One sprite of a picture, stretched to its place. */
function Layer({ sheet = SHEET, sprite, x, y, width, height, flip }: Decal): JSX.Element {
  const art = sizeOf(sheet, sprite);
  const scale = `scale(${(flip ? -width : width) / art.width} ${height / art.height})`;
  const centred = `translate(${-art.width / 2} ${-art.height / 2})`;
  return <g transform={`translate(${x} ${y}) ${scale} ${centred}`}>{spritePaths(sheet, sprite)}</g>;
}

/** It is decoration to a screen reader, so put the piece's name beside it. */
export function PiecePicture({ piece, size = 44, palette }: PiecePictureProps): JSX.Element {
  const box = { viewBox: '-11 -11 22 22', width: size, height: size };
  return (
    <svg class="piece-picture" shape-rendering="crispEdges" aria-hidden="true" {...box}>
      {pictureOf(piece, palette ?? paletteOf(1)).map((decal, i) => (
        <Layer key={i} {...decal} />
      ))}
    </svg>
  );
}
