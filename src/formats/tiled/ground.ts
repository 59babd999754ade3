// Telling the tile layers that are walked on from those that could be walls, where no name says which are walls.
import { onBoard, squareAt, type Point } from '../../grid/square.ts';
import { forEachTile, type Layer } from './layers.ts';
import type { TiledMap } from './map.ts';
import { meansFloor, meansGround } from './names.ts';
import type { Objects } from './objects.ts';
import { squareOf } from './shapes.ts';

/** What a square holds, for `isFencedIn`. */
const EMPTY = 0;
const LOWEST = 1;
const ABOVE = 2;
/** A floor has at least this many squares beside a wall for each one that is open to the outside. */
const FENCED_FOR_EACH_OPEN = 4;

/** Whether a layer has a tile on every square. */
export function fillsMap({ area }: TiledMap, { tileCount }: Layer): boolean {
  return tileCount >= area.width * area.height;
}

/** Visits the index on the board of each square where a layer has a tile. */
function forEachSquare({ area }: TiledMap, layer: Layer, visit: (at: number) => void): void {
  forEachTile(layer, (x, y) => {
    const square = { x: x - area.x, y: y - area.y };
    if (onBoard(area, square)) visit(squareAt(area, square));
  });
}

/** The indexes of the squares that the player and the robots stand on. */
function figureSquares(map: TiledMap, objects: Objects, origin: Point): Set<number> {
  const squares = new Set<number>();
  for (const object of objects.list()) {
    if (object.meaning !== 'player' && object.meaning !== 'robot') continue;
    const square = squareOf(map, object, origin);
    if (onBoard(map.area, square)) squares.add(squareAt(map.area, square));
  }
  return squares;
}

/** Whether most of the figures stand on a layer's tiles. */
function isStoodOn(map: TiledMap, layer: Layer, figures: ReadonlySet<number>): boolean {
  let count = 0;
  if (figures.size > 0) forEachSquare(map, layer, (at) => (count += Number(figures.has(at))));
  return count * 2 > figures.size;
}

/** Whether the layers above run round the lowest one, as walls do round a floor. */
function isFencedIn(map: TiledMap, [lowest, ...above]: readonly Layer[]): boolean {
  const { width, height } = map.area;
  const held = new Uint8Array(width * height);
  forEachSquare(map, lowest, (at) => (held[at] = LOWEST));
  for (const layer of above) forEachSquare(map, layer, (at) => (held[at] = ABOVE));
  const beside = [0, 0, 0];
  for (let at = held.indexOf(LOWEST); at >= 0; at = held.indexOf(LOWEST, at + 1)) {
    beside[held[at - width] ?? EMPTY]++;
    beside[held[at + width] ?? EMPTY]++;
    beside[at % width > 0 ? held[at - 1] : EMPTY]++;
    beside[(at + 1) % width > 0 ? held[at + 1] : EMPTY]++;
  }
  return beside[ABOVE] > beside[EMPTY] * FENCED_FOR_EACH_OPEN;
}

/**
 * Takes tile layers, bottom first, and leaves out those that fill the map, are called floor or are
 * stood on. If that finds no floor, the lowest is it when its name or its shape says so.
 */
export function withoutFloors(map: TiledMap, objects: Objects, layers: readonly Layer[]): Layer[] {
  const partial = layers.filter(
    (layer) => !fillsMap(map, layer) && !meansFloor(layer.names.at(-1)!),
  );
  if (partial.length < 2) return partial;
  const figures = figureSquares(map, objects, partial[0].offset);
  const rest = partial.filter((layer) => !isStoodOn(map, layer, figures));
  if (rest.length < layers.length) return rest;
  if (figures.size > 0) return rest; // they stand beside every layer, so none is the floor
  return rest[0].names.some(meansGround) || isFencedIn(map, rest) ? rest.slice(1) : rest;
}
