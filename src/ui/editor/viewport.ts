// How large a board is drawn in its scrolling box, and which of its squares are in view.
import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { clamp, type Size } from '../../grid/square.ts';
import type { Area } from '../../platform/graphics/area.ts';

/** The bounds of a square's side in CSS pixels: when the board is fitted, and under any zoom. */
const FITTED = { least: 12, most: 85 };
const ZOOMED = { least: 6, most: 128 };

/** The room left round a fitted board, in CSS pixels. */
const MARGIN = 6;

/** The part of the box's content that is in view, in CSS pixels, kept up to date. */
export function useViewport(box: RefObject<HTMLElement | null>): Area {
  const [seen, setSeen] = useState<Area>({ x: 0, y: 0, width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = box.current!;
    /** Takes in the box's size and scroll. */
    const measure = (): void => {
      const { scrollLeft: x, scrollTop: y, offsetWidth: width, offsetHeight: height } = element;
      setSeen({ x, y, width, height });
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    element.addEventListener('scroll', measure);
    return () => observer.disconnect();
  }, [box]);
  return seen;
}

/** A square's side in whole CSS pixels. At a zoom of 1 the board fits, within bounds. */
export function sideOf(board: Size, seen: Size, zoom: number): number {
  const fit = Math.min((seen.width - MARGIN) / board.width, (seen.height - MARGIN) / board.height);
  const side = clamp(fit, FITTED.least, FITTED.most) * zoom;
  return Math.floor(clamp(side, ZOOMED.least, ZOOMED.most));
}

/** The squares that are in view, even in part. */
export function squaresIn(board: Size, seen: Area, side: number): Area {
  const x = clamp(Math.floor(seen.x / side), 0, board.width - 1);
  const y = clamp(Math.floor(seen.y / side), 0, board.height - 1);
  const width = Math.min(board.width - x, Math.ceil(seen.width / side) + 1);
  return { x, y, width, height: Math.min(board.height - y, Math.ceil(seen.height / side) + 1) };
}
