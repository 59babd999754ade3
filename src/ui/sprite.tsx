// A piece of a game's pixel art, in the page.
import type { JSX } from 'preact';
import { pathsOf, sizeOf, type Sheet } from '../platform/graphics/sheet.ts';

/** A path for each colour, at one unit a pixel. */
export function spritePaths(sheet: Sheet, name: string): JSX.Element[] {
  return pathsOf(sheet, name).map((path) => <path key={path.fill} {...path} />);
}

export interface SpriteProps {
  sheet: Sheet;
  name: string;
  /** The side of one of its pixels, in CSS pixels. */
  scale?: number;
  /** What a screen reader calls it. With none, it is decoration. */
  label?: string;
}

/** An inline SVG. An animation shows its first frame. */
export function Sprite({ sheet, name, scale = 2, label }: SpriteProps): JSX.Element {
  const { width, height } = sizeOf(sheet, name);
  const box = { viewBox: `0 0 ${width} ${height}`, width: width * scale, height: height * scale };
  const role = label ? ({ role: 'img', 'aria-label': label } as const) : { 'aria-hidden': true };
  return (
    <svg class="sprite" shape-rendering="crispEdges" {...box} {...role}>
      {spritePaths(sheet, name)}
    </svg>
  );
}
