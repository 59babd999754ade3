// A clear canvas over the board, which carries the overlay's marks; and picking a square with the pointer.
import { effect } from '@preact/signals';
import { systemsOf } from '../../kernel/run.ts';
import { contains } from '../../platform/graphics/area.ts';
import { changeLogIn } from './change-log.ts';
import { drawMarks, type Marks } from './board-marks.ts';
import { pickSquare } from './commands.ts';
import { watchedRun, type Debugger } from './debugger.ts';
import { positionOf } from './entity.ts';
import { selected, squareClicked } from './selection.ts';

/** What `debug` marks: its selection, and the changes of the opened system or the one just stepped. */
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

/** Lays `layer` exactly over `board`, cleared. Returns its context, in CSS pixels. */
function align(layer: HTMLCanvasElement, board: HTMLElement): CanvasRenderingContext2D {
  const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = board;
  layer.style.cssText = `left:${offsetLeft}px;top:${offsetTop}px;width:${offsetWidth}px;height:${offsetHeight}px`;
  layer.width = offsetWidth * devicePixelRatio;
  layer.height = offsetHeight * devicePixelRatio;
  const context = layer.getContext('2d')!;
  context.scale(devicePixelRatio, devicePixelRatio);
  return context;
}

/** Whether `marks` has nothing to draw. */
function isBlank({ squares, coordinates, picked, followed, changes }: Marks): boolean {
  return !squares && !coordinates && !picked && followed.length + changes.length === 0;
}

/** Redraws the marks whenever they or the camera change. Returns a way to stop. */
// oxlint-disable-next-line max-lines-per-function -- one animation loop, and the state that it shares with an effect
function keepDrawn(debug: Debugger, layer: HTMLCanvasElement): () => void {
  const { stage } = debug.session;
  let marks = marksOf(debug);
  let drawnView = '';
  const stopEffect = effect(() => {
    marks = marksOf(debug);
    drawnView = '';
  });
  let frame = requestAnimationFrame(function redraw() {
    frame = requestAnimationFrame(redraw);
    const view = JSON.stringify([stage.area, stage.size]);
    if (view === drawnView) return;
    drawnView = view;
    layer.hidden = isBlank(marks);
    if (!layer.hidden) drawMarks(align(layer, stage.canvas), stage, marks);
  });
  return () => [stopEffect, () => cancelAnimationFrame(frame)].forEach((end) => end());
}

/** Has `debug` inspect the square under the click `event`; a click beside the board drops the selection. */
function pickAt(debug: Debugger, event: MouseEvent): void {
  event.stopImmediatePropagation(); // or a game that moves by clicks would move too
  const { stage, view, run } = debug.session;
  const point = stage.toWorld(event.clientX, event.clientY);
  if (contains(stage.area, point))
    pickSquare(debug, squareClicked(run.world, point, view.squareSize));
  else debug.selection.value = undefined;
}

/** Lays a canvas of marks over the board, and takes clicks on it, until `signal` aborts. */
export function coverBoard(debug: Debugger, signal: AbortSignal): void {
  const board = debug.session.stage.canvas;
  const layer = Object.assign(document.createElement('canvas'), { className: 'debug-layer' });
  layer.ariaHidden = 'true';
  board.after(layer);
  board.addEventListener('click', (event) => pickAt(debug, event), { signal, capture: true });
  signal.addEventListener('abort', keepDrawn(debug, layer));
  signal.addEventListener('abort', () => layer.remove());
}
