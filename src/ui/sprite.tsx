// A piece of a game's pixel art, in the page.
import type { JSX } from 'preact';
import { pathsOf, sizeOf, type Sheet } from '../platform/graphics/sheet.ts';

export interface SpriteProps {
  sheet: Sheet;
  name: string;
  /** The side of one of its pixels, in CSS pixels. */
  scale?: number;
  /** What a screen reader calls it. With none, it is decoration. */
  label?: string;
}

/** The sprite `name` of `sheet`, at `scale`, called `label`. */
export function Sprite({ sheet, name, scale = 2, label }: SpriteProps): JSX.Element {
  const { width, height } = sizeOf(sheet, name);
  const box = { viewBox: `0 0 ${width} ${height}`, width: width * scale, height: height * scale };
  const role = label ? ({ role: 'img', 'aria-label': label } as const) : { 'aria-hidden': true };
  return (
    <svg class="sprite" shape-rendering="crispEdges" {...box} {...role}>
      {pathsOf(sheet, name).map((path) => (
        <path key={path.fill} {...path} />
      ))}
    </svg>
  );
}
