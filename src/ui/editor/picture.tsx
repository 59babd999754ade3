// Part of a map, drawn in its game's art.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Area } from '../../platform/graphics/area.ts';
import type { Tileset } from './map-props.ts';
import type { Rows } from './rows.ts';

interface PictureProps {
  rows: Rows;
  tileset: Tileset;
  /** The whole squares to show, and the side of each in CSS pixels. */
  area: Area;
  side: number;
}

/** Resizes the canvas to the screen's pixels, and paints it. */
function draw(canvas: HTMLCanvasElement, { rows, tileset, area, side }: PictureProps): void {
  const scale = Math.round(side * devicePixelRatio);
  canvas.width = area.width * scale;
  canvas.height = area.height * scale;
  const context = canvas.getContext('2d')!;
  context.setTransform(scale, 0, 0, scale, -area.x * scale, -area.y * scale);
  tileset.paint(context, rows, area);
}

/** Its style sets it off by the area's corner, for a parent that positions it. */
export function Picture(props: PictureProps): JSX.Element {
  const { rows, tileset, area, side } = props;
  const [left, top, width, height] = [area.x, area.y, area.width, area.height].map(
    (n) => `${n * side}px`,
  );
  const canvas = useRef<HTMLCanvasElement>(null);
  // A brush's one row is a new list at each drawing, so it goes by its text.
  useLayoutEffect(
    () => draw(canvas.current!, props),
    [rows.length > 1 ? rows : rows[0], tileset, left, top, width, height],
  );
  return <canvas ref={canvas} style={{ left, top, width, height }} />;
}
