// A piece in the page, drawn as it is on the board.
import type { JSX } from 'preact';
import { sizeOf } from '../../../platform/graphics/sheet.ts';
import { spritePaths } from '../../../ui/sprite.tsx';
import type { Legend } from '../rules/pieces/kinds.ts';
import type { Piece } from '../rules/pieces/piece.ts';
import { pictureOf, type Decal } from './pieces/decals.ts';
import { paletteOf, SHEET, type Palette } from './scene/art.ts';

interface PiecePictureProps {
  piece: Piece;
  /** The legend that the piece is a kind of, for its links and its price. */
  legend?: Legend;
  /** Its side in CSS pixels (44). The art is sharpest at a multiple of 22. */
  size?: number;
  /** By default the first level's. */
  palette?: Palette;
}

/** One sprite of a picture, stretched and turned to its place. */
export function Layer(decal: Decal): JSX.Element {
  const { sheet = SHEET, sprite, x, y, width, height, flip, rotation = 0 } = decal;
  const art = sizeOf(sheet, sprite);
  const placed = `translate(${x} ${y}) rotate(${(rotation * 180) / Math.PI})`;
  const scale = `scale(${(flip ? -width : width) / art.width} ${height / art.height})`;
  const centred = `translate(${-art.width / 2} ${-art.height / 2})`;
  return <g transform={`${placed} ${scale} ${centred}`}>{spritePaths(sheet, sprite)}</g>;
}

/** It is decoration to a screen reader, so put the piece's name beside it. */
export function PiecePicture(props: PiecePictureProps): JSX.Element {
  const { piece, legend, size = 44, palette = paletteOf(1) } = props;
  const box = { viewBox: '-11 -11 22 22', width: size, height: size };
  return (
    <svg class="piece-picture" shape-rendering="crispEdges" aria-hidden="true" {...box}>
      {pictureOf(piece, palette, legend).map((decal, i) => (
        <Layer key={i} {...decal} />
      ))}
    </svg>
  );
}
