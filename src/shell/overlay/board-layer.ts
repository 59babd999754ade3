// A clear canvas over the board, which carries the overlay's marks; and picking a square with the pointer.
import { computed } from '@preact/signals';
import type { Point } from '../../grid/square.ts';
import { componentNamesOf } from '../../kernel/entities.ts';
import { systemsOf } from '../../kernel/run.ts';
import { contains } from '../../platform/graphics/area.ts';
import { changeLogIn, roundLogIn } from './change-log.ts';
import { drawMarks, type Marks } from './board-marks.ts';
import type { EntityChange } from './changes.ts';
import { pickSquare } from './commands.ts';
import { watchedRun, type Debugger } from './debugger.ts';
import { positionOf } from './entity.ts';
import { selected, squareClicked } from './inspect.ts';
import { findMatches } from './queries.ts';
import { justStepped } from './stepping.ts';

/** A query's entities past this many are not marked, since drawing them would stall the page. */
const MOST_MARKED = 20_000;

/** A change to an entity with no position is marked where the view draws that entity. */
function placed(
  { session: { view } }: Debugger,
  changes: readonly EntityChange[] = [],
): EntityChange[] {
  return changes.map((it) => ((it.to ?? it.from) ? it : { ...it, to: view.placeOf?.(it.names) }));
}

/** What the system just stepped did in its latest round; or else all that the opened one did. */
function workShown(debug: Debugger): Pick<Marks, 'changes' | 'reasons'> {
  const run = watchedRun(debug);
  const { profiler, opened } = debug;
  const stepped = justStepped(run);
  if (stepped === undefined) {
    const log = opened.value ? changeLogIn(profiler, run.world, opened.value) : undefined;
    return { changes: placed(debug, log?.entities), reasons: [] };
  }
  const round = roundLogIn(profiler, run.world, systemsOf(run)[stepped]);
  return {
    changes: placed(debug, round?.entities),
    reasons: round?.reasons.map(({ place }) => place) ?? [],
  };
}

/** Where the entities are that match the query which is pointed at, or else listed. */
function matchesShown(debug: Debugger): Point[] {
  const terms = debug.pointedAt.value ?? debug.selection.value?.terms;
  const { world } = watchedRun(debug);
  const eids = terms ? findMatches(debug.census.value, terms).slice(0, MOST_MARKED) : [];
  return eids.flatMap((eid) => {
    const names = componentNamesOf(world, eid);
    if (!names.includes('Position')) return debug.session.view.placeOf?.(names) ?? [];
    const { x, y } = world.components.Position;
    return { x: x[eid], y: y[eid] };
  });
}

/** All that there is to draw now. */
// oxlint-disable-next-line max-lines-per-function -- one object, a line for each sort of mark
function marksOf(debug: Debugger): Marks {
  const { world } = watchedRun(debug);
  const { view, servedBot } = debug.session;
  const selection = debug.selection.value;
  const entities = selection?.square ? selected(world, selection, view.squareSize) : [];
  servedBot?.status.valueOf(); // its marks come when it stops thinking
  return {
    size: view.squareSize,
    squares: debug.squares.value,
    coordinates: debug.coordinates.value,
    picked: selection?.square,
    followed: entities.flatMap(({ components }) => positionOf(components) ?? []),
    matches: matchesShown(debug),
    wouldBe: placed(debug, debug.difference.value?.entities),
    botMarks: servedBot?.marks ?? [],
    ...workShown(debug),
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
function isBlank({ size: _size, ...marks }: Marks): boolean {
  return Object.values(marks).every((mark) => (Array.isArray(mark) ? mark.length === 0 : !mark));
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
