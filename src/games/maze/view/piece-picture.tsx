// A piece in the page, drawn as it is on the board.
import type { JSX } from 'preact';
import { pathsOf, sizeOf, tinted, type Sheet } from '../../../platform/graphics/sheet.ts';
import type { Piece } from '../rules/pieces/kinds.ts';
import { startingAppearance } from './pieces/appearance.ts';
import { bodyOf } from './pieces/body.ts';
import { decalsOf, type Decal } from './pieces/decals.ts';
import { paletteOf, SHEET, type Palette } from './scene/art.ts';

export interface PiecePictureProps {
  piece: Piece;
  /** Its side in CSS pixels (44). The art is sharpest at a multiple of 22. */
  size?: number;
  /** By default the first level's. */
  palette?: Palette;
}

/** One sprite of a picture, stretched to its place. */
function Layer({ sheet, decal }: { sheet: Sheet; decal: Decal }): JSX.Element {
  const { sprite, x, y, width, height, flip } = decal;
  const art = sizeOf(sheet, sprite);
  const scale = `${(flip ? -width : width) / art.width} ${height / art.height}`;
  const centred = `translate(${-art.width / 2} ${-art.height / 2})`;
  return (
    <g transform={`translate(${x} ${y}) scale(${scale}) ${centred}`}>
      {pathsOf(sheet, sprite).map((path) => (
        <path key={path.fill} {...path} />
      ))}
    </g>
  );
}

/** It is decoration to a screen reader, so put the piece's name beside it. */
export function PiecePicture({ piece, size = 44, palette }: PiecePictureProps): JSX.Element {
  const appearance = startingAppearance(piece);
  const { sprite, tint } = bodyOf(appearance, palette ?? paletteOf(1));
  const body = { sprite, x: 0, y: 0, ...sizeOf(SHEET, sprite) };
  const box = { viewBox: '-11 -11 22 22', width: size, height: size };
  return (
    <svg class="piece-picture" shape-rendering="crispEdges" aria-hidden="true" {...box}>
      <Layer sheet={tinted(SHEET, tint)} decal={body} />
      {decalsOf(appearance).map((decal, i) => (
        <Layer key={i} sheet={SHEET} decal={decal} />
      ))}
    </svg>
  );
}
