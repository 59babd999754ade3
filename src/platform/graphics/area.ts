// Rectangles in a game's units, and how they fit a window.
import type { Point, Size } from '../../grid/square.ts';

export interface Area extends Point, Size {}

/** From the origin. */
export function areaOf({ width, height }: Size): Area {
  return { x: 0, y: 0, width, height };
}

/** All that a screen shows with the area fitted in its middle, and the scale in pixels a unit. */
export function fitArea(area: Area, screen: Size): Area & { scale: number } {
  const scale = Math.min(screen.width / area.width, screen.height / area.height);
  const width = screen.width / scale;
  const height = screen.height / scale;
  const x = area.x - (width - area.width) / 2;
  const y = area.y - (height - area.height) / 2;
  return { x, y, width, height, scale };
}

/** The margin goes on every side. */
export function padded({ x, y, width, height }: Area, margin: number): Area {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

/** The right and bottom edges are outside. */
export function contains(area: Area, { x, y }: Point): boolean {
  return x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;
}
