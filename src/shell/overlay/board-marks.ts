// Drawing the overlay's marks: squares, coordinates, the selection, a system's work, and a bot's own.
import type { Mark } from '../../formats/served-player.ts';
import { clamp, type Point } from '../../grid/square.ts';
import type { Stage } from '../../platform/graphics/stage.ts';
import type { EntityChange } from './changes.ts';
import { squareAround, squareOf } from './entity.ts';

export interface Marks {
  /** A square's side, in the stage's units. */
  size: number;
  squares: boolean;
  coordinates: boolean;
  picked?: Point;
  /** Where the inspected entities are, in the stage's units. */
  followed: Point[];
  /** Where a query's entities are. */
  matches: readonly Point[];
  changes: readonly EntityChange[];
  /** Where the things are that set those changes off. */
  reasons: readonly Point[];
  /** What would be different with a system on. */
  wouldBe: readonly EntityChange[];
  botMarks: readonly Mark[];
}

/** A canvas, and where the board's squares fall on it. */
interface BoardCanvas {
  context: CanvasRenderingContext2D;
  /** The corner of square (0, 0), and a square's side, in pixels. */
  origin: Point;
  side: number;
  /** The first square in view, and the one past the last. */
  first: Point;
  end: Point;
}

const COLOURS = { added: '#5dff8f', removed: '#ff5470', moved: '#ffe14d', changed: '#ffe14d' };

const MATCH_COLOUR = '#4de8ff';
const REASON_COLOUR = '#ffa64d';
const WOULD_BE_COLOUR = '#ff7ae0';

const LABEL_STYLE = {
  font: '10px monospace',
  fillStyle: '#d5dcf0',
  strokeStyle: '#000',
  lineWidth: 3,
};

/** The least side in pixels for lines between squares, and for a label on every square. */
const LEAST_SIDE = { lines: 5, labels: 34 };

/** Turns squares into pixels. */
function at({ origin, side }: BoardCanvas, x: number, y: number): [number, number] {
  return [origin.x + x * side, origin.y + y * side];
}

/** Rules the grid, unless the squares are too small for lines. */
function drawSquares(canvas: BoardCanvas): void {
  const { context, first, end, side } = canvas;
  if (side < LEAST_SIDE.lines) return;
  const width = (end.x - first.x) * side;
  const height = (end.y - first.y) * side;
  context.fillStyle = '#ffffff40';
  for (let x = first.x; x <= end.x; x++) context.fillRect(...at(canvas, x, first.y), 1, height);
  for (let y = first.y; y <= end.y; y++) context.fillRect(...at(canvas, first.x, y), width, 1);
}

/** Labels every square in view, or as many as have room. */
function drawCoordinates(canvas: BoardCanvas): void {
  const { context, first, end, side } = canvas;
  const room = Math.max(LEAST_SIDE.labels, 6 * `${end.x},${end.y}`.length + 4);
  const gap = Math.ceil((side < room ? room * 1.5 : room) / side);
  Object.assign(context, LABEL_STYLE);
  for (let y = Math.ceil(first.y / gap) * gap; y < end.y; y += gap) {
    for (let x = Math.ceil(first.x / gap) * gap; x < end.x; x += gap) {
      const [left, top] = at(canvas, x, y);
      context.strokeText(`${x},${y}`, left + 3, top + 11);
      context.fillText(`${x},${y}`, left + 3, top + 11);
    }
  }
}

/** Never under 6 pixels a side, so that it shows on a huge board. `dash` is in pixels too. */
function outline(canvas: BoardCanvas, square: Point, colour: string, dash = 0): void {
  const { context } = canvas;
  const side = Math.max(canvas.side - 2, 6);
  const [x, y] = at(canvas, square.x + 0.5, square.y + 0.5);
  Object.assign(context, { strokeStyle: colour, lineWidth: 2 }).setLineDash([dash, dash]);
  context.strokeRect(x - side / 2, y - side / 2, side, side);
  context.setLineDash([]);
}

/** A line from where an entity was to the edge of the square that it is on. */
function drawTail(canvas: BoardCanvas, from: Point, to: Point): void {
  const { context } = canvas;
  const short = 0.5 / Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 0.5);
  const [x, y] = at(canvas, from.x + 0.5, from.y + 0.5);
  context.beginPath();
  context.moveTo(x, y);
  context.lineTo(
    ...at(canvas, to.x + 0.5 - (to.x - from.x) * short, to.y + 0.5 - (to.y - from.y) * short),
  );
  context.stroke();
  context.fillStyle = context.strokeStyle;
  context.fillRect(x - 3, y - 3, 6, 6);
}

/** Green for added, dashed red for removed, and yellow for changed, with a tail if it moved. */
function drawChange(canvas: BoardCanvas, { fate, from, to }: EntityChange, size: number): void {
  const place = to ?? from;
  if (!place) return;
  outline(canvas, squareAround(place, size), COLOURS[fate], fate === 'removed' ? 5 : 0);
  if (fate === 'moved' && from)
    drawTail(canvas, squareAround(from, size), squareAround(place, size));
}

/** An outline, with the square tinted in its colour. A colour that the browser cannot read gives white. */
function tint(canvas: BoardCanvas, square: Point, colour: string): void {
  const { context, side } = canvas;
  Object.assign(context, { fillStyle: '#fff', strokeStyle: '#fff' });
  Object.assign(context, { fillStyle: colour, globalAlpha: 0.3 });
  context.fillRect(...at(canvas, square.x, square.y), side, side);
  context.globalAlpha = 1;
  outline(canvas, square, colour);
}

/** A text in the middle of a square. A long one is squeezed to the width of two. */
function label(canvas: BoardCanvas, square: Point, text: string): void {
  const { context, side } = canvas;
  const font = `bold ${clamp(side * 0.4, 9, 16)}px monospace`;
  Object.assign(context, LABEL_STYLE, {
    font,
    fillStyle: '#fff',
    textAlign: 'center',
    textBaseline: 'middle',
  });
  const [x, y] = at(canvas, square.x + 0.5, square.y + 0.5);
  context.strokeText(text, x, y, Math.max(2 * side, 40));
  context.fillText(text, x, y, Math.max(2 * side, 40));
}

/** Where a thing would be, with a tail from where it is. One that would be gone is crossed out. */
function drawWouldBe(canvas: BoardCanvas, { fate, from, to }: EntityChange, size: number): void {
  const place = to ?? from;
  if (!place) return;
  const square = squareAround(place, size);
  tint(canvas, square, WOULD_BE_COLOUR);
  if (fate === 'moved' && from) drawTail(canvas, squareAround(from, size), square);
  if (fate === 'removed' || fate === 'added') label(canvas, square, fate === 'added' ? '+' : '×');
}

/** The texts come last, so that no tint covers one. */
function drawBotMarks(canvas: BoardCanvas, marks: readonly Mark[], size: number): void {
  for (const mark of marks) {
    if (mark.color ?? !mark.text) tint(canvas, squareAround(mark, size), mark.color ?? '#fff');
  }
  for (const mark of marks) label(canvas, squareAround(mark, size), mark.text);
}

/** Works out where the squares in view fall, from the stage's camera. */
function boardCanvasFor(
  context: CanvasRenderingContext2D,
  stage: Stage,
  size: number,
): BoardCanvas {
  const { x, y, width, height } = stage.area;
  const origin = stage.toScreen({ x: 0, y: 0 });
  const side = stage.toScreen({ x: size, y: 0 }).x - origin.x;
  const first = { x: Math.max(0, Math.ceil(x / size)), y: Math.max(0, Math.ceil(y / size)) };
  return { context, origin, side, first, end: squareOf({ x: x + width, y: y + height }, size) };
}

/** The canvas must lie exactly over the stage. */
export function drawMarks(context: CanvasRenderingContext2D, stage: Stage, marks: Marks): void {
  const canvas = boardCanvasFor(context, stage, marks.size);
  if (marks.squares) drawSquares(canvas);
  if (marks.coordinates) drawCoordinates(canvas);
  drawBotMarks(canvas, marks.botMarks, marks.size);
  for (const point of marks.matches) tint(canvas, squareAround(point, marks.size), MATCH_COLOUR);
  for (const point of marks.reasons) tint(canvas, squareAround(point, marks.size), REASON_COLOUR);
  for (const change of marks.changes) drawChange(canvas, change, marks.size);
  for (const change of marks.wouldBe) drawWouldBe(canvas, change, marks.size);
  if (marks.picked) outline(canvas, marks.picked, '#ffffff', 4);
  for (const point of marks.followed) outline(canvas, squareAround(point, marks.size), '#ffffff');
}
