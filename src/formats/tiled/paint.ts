// Putting a map's tiles and objects on the squares of a board.
import { onBoard, squareAt, type Point, type Size } from '../../grid/square.ts';
import { formatCount } from '../../kernel/limits.ts';
import type { Problem } from '../../kernel/problems.ts';
import { letterFor, LETTERS } from '../legend.ts';
import { MOST_PROBLEMS, refuse, type Where } from '../errors.ts';
import { addRectangle, forEachCovered, type Coverage } from './coverage.ts';
import { forEachTile, type Layer } from './layers.ts';
import type { MapObject } from './objects.ts';
import { objectMeaning, tileMeaning, type Plan } from './plan.ts';
import { boxCorners, cornersOf, isRectangle, spansSquares, squareOf } from './shapes.ts';

const WALL = LETTERS.wall.charCodeAt(0);
const FLOOR = LETTERS.floor.charCodeAt(0);

/** A board as it is painted. */
export interface Painting extends Size {
  /** The character code of each square's letter, in reading order. */
  squares: Uint8Array;
  pieces: Record<string, string>;
  /** The character code for each meaning so far. */
  codes: Map<string, number>;
  /** Where the source has the objects that stand for players, by their square's index. */
  players: Map<number, Where>;
  faults: Problem[];
  warnings: Problem[];
}

/** Gives a piece its letter when it is first painted, so that the level lists no others. */
function codeFor({ codes, pieces }: Painting, meaning: string): number {
  if (!codes.has(meaning)) codes.set(meaning, letterFor(pieces, meaning).charCodeAt(0));
  return codes.get(meaning)!;
}

/** Floor paints nothing, so that a layer of it cannot wipe out the walls beneath. */
function paintTiles(painting: Painting, plan: Plan, layer: Layer): void {
  if (plan.layerMeanings[layer.index] === 'floor' && plan.choices.tiles.size === 0) return;
  const { area } = plan.map;
  forEachTile(layer, (x, y, id) => {
    const meaning = tileMeaning(plan, layer, id);
    if (meaning === 'floor') return;
    const square = { x: x - area.x, y: y - area.y };
    if (!onBoard(area, square))
      refuse('this layer is larger than the map; resize the map', layer.node.where);
    painting.squares[squareAt(area, square)] =
      meaning === 'wall' ? WALL : codeFor(painting, meaning);
  });
}

/** Warns once of the shapes that were to be walls and gave none. */
function warnOfShapes(painting: Painting, count: number, first?: MapObject): void {
  if (!first) return;
  const shapes = count > 1 ? `${count} shapes, such as this one, give` : 'this shape gives';
  const message = `${shapes} no wall; only a rectangle does, on the squares whose centres it covers`;
  painting.warnings.push({ ...first.node.where, message });
}

/** A wall by its own name that is no rectangle takes the square under its centre. */
function wallCorners({ map, origin }: Plan, object: MapObject): Point[] | undefined {
  if (isRectangle(object.node)) return cornersOf(map, object, origin);
  if (!object.meaning) return undefined;
  return boxCorners({ ...squareOf(map, object, origin), width: 1, height: 1 });
}

/** Paints all the objects that are walls in one sweep of the board, however many overlap. */
function paintWallShapes(painting: Painting, plan: Plan): void {
  const coverage: Coverage = { width: painting.width, height: painting.height };
  let unused = 0;
  let firstUnused: MapObject | undefined;
  for (const object of plan.objects.list()) {
    if (objectMeaning(plan, object) !== 'wall') continue;
    const corners = wallCorners(plan, object);
    if (corners && addRectangle(coverage, corners)) continue;
    unused++;
    firstUnused ??= object;
  }
  forEachCovered(coverage, (x, y) => (painting.squares[y * painting.width + x] = WALL));
  warnOfShapes(painting, unused, firstUnused);
}

/** Why nothing can stand on a square; nothing if it is free. */
function obstacleAt(painting: Painting, square: Point): string | undefined {
  if (!onBoard(painting, square)) return 'outside the map';
  const held = painting.squares[squareAt(painting, square)];
  if (held === FLOOR) return undefined;
  return held === WALL ? 'on a wall' : 'on the square of another player, robot or piece';
}

/** An object on a square that is not free is a fault. If it was only a guess, it is left out with a warning. */
function placeObject(painting: Painting, plan: Plan, object: MapObject, meaning: string): void {
  const square = squareOf(plan.map, object, plan.origin);
  const obstacle = obstacleAt(painting, square);
  const problems = object.guessed ? painting.warnings : painting.faults;
  if (obstacle && problems.length < MOST_PROBLEMS) {
    const at = `(${square.x + plan.map.area.x}, ${square.y + plan.map.area.y})`;
    const outcome = object.guessed ? ', and is left out' : '';
    const message = `this ${meaning} at square ${at} is ${obstacle}${outcome}; move it to free floor`;
    problems.push({ ...object.node.where, message });
  }
  if (!onBoard(painting, square) || (obstacle && object.guessed)) return;
  painting.squares[squareAt(painting, square)] = codeFor(painting, meaning);
  if (meaning === 'player') painting.players.set(squareAt(painting, square), object.node.where);
}

/** Whether an object is a piece that fills its rectangle, and does not stand under its centre. */
function fillsRectangle({ map }: Plan, object: MapObject, meaning: string): boolean {
  return !(meaning in LETTERS) && spansSquares(map, object.node);
}

/** Puts a piece on each free square that is covered. Returns how many were not free. */
function fillCovered(painting: Painting, coverage: Coverage, meaning: string): number {
  const { width, squares } = painting;
  let taken = 0;
  forEachCovered(coverage, (x, y) => {
    if (squares[y * width + x] === FLOOR) squares[y * width + x] = codeFor(painting, meaning);
    else taken++;
  });
  return taken;
}

/** Fills all the rectangles of one piece in one sweep. One that covers no centre stands under its own. */
function fillRectangles(painting: Painting, plan: Plan, piece: string, all: MapObject[]): void {
  const coverage: Coverage = { width: painting.width, height: painting.height };
  for (const object of all) {
    const covers = addRectangle(coverage, cornersOf(plan.map, object, plan.origin));
    if (!covers) placeObject(painting, plan, object, piece);
  }
  const taken = fillCovered(painting, coverage, piece);
  const message = `the ${piece} rectangles are left off ${formatCount(taken, 'square')} with a wall or another object`;
  if (taken > 0) painting.warnings.push({ ...all[0].node.where, message });
}

/** Fills the rectangles of each kind of piece in turn. */
function paintPieceShapes(painting: Painting, plan: Plan): void {
  const byMeaning = new Map<string, MapObject[]>();
  for (const object of plan.objects.list()) {
    const meaning = objectMeaning(plan, object);
    if (!meaning || !fillsRectangle(plan, object, meaning)) continue;
    if (!byMeaning.has(meaning)) byMeaning.set(meaning, []);
    byMeaning.get(meaning)!.push(object);
  }
  for (const [meaning, objects] of byMeaning) fillRectangles(painting, plan, meaning, objects);
}

/** Places the objects of one rank: 0 for those that are certain, 1 for guesses and 2 for weak ones. */
function placeObjects(painting: Painting, plan: Plan, rank: number): void {
  for (const object of plan.objects.list()) {
    if ((object.weak ? 2 : Number(object.guessed ?? false)) !== rank) continue;
    const meaning = objectMeaning(plan, object) ?? 'floor';
    if (meaning === 'floor' || meaning === 'wall') continue;
    if (!fillsRectangle(plan, object, meaning)) placeObject(painting, plan, object, meaning);
  }
}

/** Tiles and walls go first. Guesses and pieces' rectangles go last, so that they take no other object's square. */
export function paint(plan: Plan): Painting {
  const { width, height } = plan.map.area;
  const squares = new Uint8Array(width * height).fill(FLOOR);
  const found = { pieces: {}, codes: new Map(), players: new Map(), faults: [], warnings: [] };
  const painting: Painting = { width, height, squares, ...found };
  for (const layer of plan.map.layers) paintTiles(painting, plan, layer);
  paintWallShapes(painting, plan);
  for (const rank of [0, 1, 2]) placeObjects(painting, plan, rank);
  paintPieceShapes(painting, plan);
  return painting;
}
