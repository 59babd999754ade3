// The board in the preview: a plan of its squares at any size, with those of one part highlighted.
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Part } from '../../formats/reading.ts';
import { formatCount } from '../../kernel/limits.ts';

type Context = CanvasRenderingContext2D;

interface BoardProps {
  rows: readonly string[];
  /** The part that has the pointer or the focus. */
  highlighted?: Part;
}

/** The longer side of the canvas that a board is fitted to, in pixels. */
const CANVAS_SIDE = 960;
/** A square's side in pixels: at most this, and from the least that can hold a letter. */
const LARGEST_SQUARE = 64;
const LETTERED_SQUARE = 16;

const FLOOR = [8, 9, 28, 255];
const PIECE = [255, 228, 92, 255];
const HIGHLIGHT = [255, 92, 200, 255];
const COLOURS: Record<string, number[] | undefined> = {
  '#': [46, 140, 255, 255],
  '.': FLOOR,
  P: [92, 255, 157, 255],
  R: [255, 102, 115, 255],
};

/** Draws a picture of one pixel a square over the whole canvas. A board larger than that is averaged. */
function drawScaled(context: Context, pixels: ImageData, alpha: number): void {
  const { width, height } = pixels;
  const small = Object.assign(document.createElement('canvas'), { width, height });
  small.getContext('2d')!.putImageData(pixels, 0, 0);
  context.imageSmoothingEnabled = width > context.canvas.width;
  context.globalAlpha = alpha;
  context.drawImage(small, 0, 0, context.canvas.width, context.canvas.height);
  context.globalAlpha = 1;
}

/** A pixel for each square, in the colour of what is on it. */
function boardPixels(rows: readonly string[]): ImageData {
  const pixels = new ImageData(rows[0].length, rows.length);
  for (const [y, row] of rows.entries()) {
    for (let x = 0; x < row.length; x++) {
      pixels.data.set(COLOURS[row[x]] ?? PIECE, (y * row.length + x) * 4);
    }
  }
  return pixels;
}

/** Clear but for the squares of a part. */
function highlightPixels(rows: readonly string[], part: Part): ImageData {
  const pixels = new ImageData(rows[0].length, rows.length);
  part.forEachSquare((x, y) => {
    if (rows[y]?.[x]) pixels.data.set(HIGHLIGHT, (y * pixels.width + x) * 4);
  });
  return pixels;
}

/** Lines between the squares, to count them by. */
function drawGrid(context: Context, side: number): void {
  const { width, height } = context.canvas;
  context.fillStyle = '#1d2247';
  for (let x = 0; x <= width; x += side) context.fillRect(x - 1, 0, 2, height);
  for (let y = 0; y <= height; y += side) context.fillRect(0, y - 1, width, 2);
}

/** The letter of each figure and piece, so that colour is not all that tells them apart. */
function drawLetters(context: Context, rows: readonly string[], side: number): void {
  context.font = `${Math.floor(side / 12) * 8}px "Press Start 2P", monospace`;
  Object.assign(context, { textAlign: 'center', textBaseline: 'middle', fillStyle: '#04030c' });
  for (const [y, row] of rows.entries()) {
    for (const { 0: letter, index: x } of row.matchAll(/[^#.]/g)) {
      context.fillText(letter, (x + 0.54) * side, (y + 0.58) * side);
    }
  }
}

/** Sizes a canvas for the board, with whole pixels to a square where they fit. Returns that side. */
function fit(canvas: HTMLCanvasElement, rows: readonly string[]): number {
  const exact = CANVAS_SIDE / Math.max(rows.length, rows[0].length);
  const side = exact < 1 ? exact : Math.min(Math.floor(exact), LARGEST_SQUARE);
  canvas.width = Math.ceil(rows[0].length * side);
  canvas.height = Math.ceil(rows.length * side);
  return side;
}

/** The board's size and what is on it, in words. */
function summaryOf(rows: readonly string[]): string {
  const [walls, robots, pieces] = [/[^#]+/g, /[^R]+/g, /[#.PR]+/g].map((others) =>
    rows.reduce((sum, row) => sum + row.replaceAll(others, '').length, 0),
  );
  const things = [formatCount(walls, 'wall')];
  if (robots > 0) things.push(formatCount(robots, 'robot'));
  if (pieces > 0) things.push(formatCount(pieces, 'piece'));
  if (!rows.some((row) => row.includes('P'))) things.push('random start');
  return `${rows[0].length} × ${rows.length}: ${things.join(', ')}`;
}

/** Squares that are large enough get a grid and their letters. */
function drawBoard(canvas: HTMLCanvasElement, rows: BoardProps['rows']): void {
  const side = fit(canvas, rows);
  const context = canvas.getContext('2d')!;
  drawScaled(context, boardPixels(rows), 1);
  if (side < LETTERED_SQUARE) return;
  drawGrid(context, side);
  drawLetters(context, rows, side);
}

/** The highlighted squares are a canvas of their own, so that moving the pointer does not redraw a large board. */
export function PreviewBoard({ rows, highlighted }: BoardProps): JSX.Element {
  const board = useRef<HTMLCanvasElement>(null);
  const highlight = useRef<HTMLCanvasElement>(null);
  const summary = useMemo(() => summaryOf(rows), [rows]);
  useLayoutEffect(() => drawBoard(board.current!, rows), [rows]);
  useLayoutEffect(() => {
    fit(highlight.current!, rows);
    if (highlighted)
      drawScaled(highlight.current!.getContext('2d')!, highlightPixels(rows, highlighted), 0.45);
  }, [rows, highlighted]);
  return (
    <figure class="preview-board">
      <div role="img" aria-label="The board">
        <canvas ref={board} />
        <canvas ref={highlight} />
      </div>
      <figcaption aria-live="polite">{summary}</figcaption>
    </figure>
  );
}
