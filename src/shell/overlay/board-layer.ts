// A clear canvas over the board, which carries the overlay's marks; and picking a square with the pointer.
import { computed } from '@preact/signals';
import { systemsOf } from '../../kernel/run.ts';
import { contains } from '../../platform/graphics/area.ts';
import { changeLogIn } from './change-log.ts';
import { drawMarks, type Marks } from './board-marks.ts';
import { pickSquare } from './commands.ts';
import { watchedRun, type Debugger } from './debugger.ts';
import { positionOf } from './entity.ts';
import { selected, squareClicked } from './inspect.ts';

/** The changes that are marked are those of the system just stepped, or else of the opened one. */
function marksOf(debug: Debugger): Marks {
  const run = watchedRun(debug);
  const selection = debug.selection.value;
  const size = debug.session.view.squareSize;
  const system = run.cursor ? systemsOf(run)[run.cursor - 1].name : debug.opened.value;
  const entities = selection ? selected(run.world, selection, size) : [];
  return {
    size,
    squares: debug.squares.value,
    coordinates: debug.coordinates.value,
    picked: selection?.square,
    followed: entities.flatMap(({ components }) => positionOf(components) ?? []),
    changes: (system && changeLogIn(debug.profiler, run.world, system)?.entities) || [],
  };
}

/** Also clears the layer. The context that it returns counts in CSS pixels. */
function align(layer: HTMLCanvasElement, board: HTMLElement): CanvasRenderingContext2D {
  const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = board;
  layer.style.cssText = `left:${offsetLeft}px;top:${offsetTop}px;width:${offsetWidth}px;height:${offsetHeight}px`;
  layer.width = offsetWidth * devicePixelRatio;
  layer.height = offsetHeight * devicePixelRatio;
  const context = layer.getContext('2d')!;
  context.scale(devicePixelRatio, devicePixelRatio);
  return context;
}

/** A layer with nothing on it is hidden, and costs no drawing. */
function isBlank({ squares, coordinates, picked, followed, changes }: Marks): boolean {
  return !squares && !coordinates && !picked && followed.length + changes.length === 0;
}

/** Redraws only when the marks or the camera have changed. */
function startDrawing(debug: Debugger, layer: HTMLCanvasElement, signal: AbortSignal): void {
  const { stage } = debug.session;
  const marks = computed(() => marksOf(debug));
  let drawn: { marks: Marks; view: string } | undefined;
  requestAnimationFrame(function redraw() {
    if (signal.aborted) return;
    requestAnimationFrame(redraw);
    const view = JSON.stringify([stage.area, stage.size]);
    if (debug.session.run.pendingSeek || (view === drawn?.view && marks.value === drawn.marks))
      return;
    drawn = { marks: marks.value, view };
    layer.hidden = isBlank(drawn.marks);
    if (!layer.hidden) drawMarks(align(layer, stage.canvas), stage, drawn.marks);
  });
}

/** A click beside the board drops the selection. */
function pickAt(debug: Debugger, event: MouseEvent): void {
  event.stopImmediatePropagation(); // or a game that moves by clicks would move too
  const { stage, view, run } = debug.session;
  const point = stage.toWorld(event.clientX, event.clientY);
  if (contains(stage.area, point))
    pickSquare(debug, squareClicked(run.world, point, view.squareSize));
  else debug.selection.value = undefined;
}

/** Lays a canvas of marks over the board, and takes clicks on it, until `signal` aborts. */
export function addBoardLayer(debug: Debugger, signal: AbortSignal): void {
  const board = debug.session.stage.canvas;
  const layer = Object.assign(document.createElement('canvas'), { className: 'debug-layer' });
  layer.ariaHidden = 'true';
  board.after(layer);
  board.addEventListener('click', (event) => pickAt(debug, event), { signal, capture: true });
  startDrawing(debug, layer, signal);
  signal.addEventListener('abort', () => layer.remove());
}
