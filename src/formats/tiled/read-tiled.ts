// Reading a Tiled map as a board.
import type { Problem } from '../../kernel/problems.ts';
import { checkSize, type Board } from '../board.ts';
import { MOST_PROBLEMS, quoted, refuse, type Where } from '../places.ts';
import { LETTERS, type Hints } from '../reading.ts';
import { cautions } from './cautions.ts';
import {
  filledArea,
  forEachTile,
  layersOf,
  tileLayersOf,
  type Area,
  type Layer,
  type TileLayer,
} from './layers.ts';
import { countOf, flagOf, textOf, type TiledNode } from './node.ts';
import { figuresOf, type Figure } from './objects.ts';
import { ID_MASK } from './tile-data.ts';
import { tileCensus, wallLayers } from './walls.ts';

const [WALL, FLOOR] = [LETTERS.wall, LETTERS.floor].map((letter) => letter.charCodeAt(0));

/** A board as it is painted. */
interface Canvas extends Area {
  /** The letter of each square, as its code, in reading order. */
  squares: Uint8Array;
  /** Where the source has the objects that stand for players, by their square's index. */
  players: Map<number, Where>;
  faults: Problem[];
}

/** Refuses `map` unless its tiles are squares in rows and columns. */
function checkOrientation(map: TiledNode): void {
  const orientation = textOf(map, 'orientation') || 'orthogonal';
  if (orientation.toLowerCase() === 'orthogonal') return;
  refuse(
    `this map is ${quoted(orientation)}; set its orientation to orthogonal in Tiled's map properties`,
    map.where,
  );
}

/** An empty canvas for `map`: of its size, or if it is infinite of the size that its `layers` fill. */
function canvasFor(map: TiledNode, layers: readonly TileLayer[]): Canvas {
  const area = flagOf(map, 'infinite', false)
    ? (filledArea(layers) ?? refuse('this infinite map has no tiles; paint its walls', map.where))
    : { x: 0, y: 0, width: countOf(map, 'width'), height: countOf(map, 'height') };
  checkSize(area.width, area.height, map.where);
  const squares = new Uint8Array(area.width * area.height).fill(FLOOR);
  return { ...area, squares, players: new Map(), faults: [] };
}

/** The index on `canvas` of the map's square (`x`, `y`); -1 if that is outside. */
function indexOf({ x: left, y: top, width, height }: Area, x: number, y: number): number {
  const inside = x >= left && y >= top && x < left + width && y < top + height;
  return inside ? (y - top) * width + x - left : -1;
}

/** Paints on `canvas` the tiles of `layers`, or only those of `ids`. Returns warnings on what is absent. */
function paintWalls(canvas: Canvas, layers: TileLayer[], ids?: readonly number[]): Problem[] {
  const wanted = ids && new Set(ids.map((id) => id & ID_MASK));
  const absent = new Set(wanted);
  for (const layer of layers) {
    forEachTile(layer, (x, y, id) => {
      if (wanted && !wanted.has(id)) return;
      const index = indexOf(canvas, x, y);
      if (index < 0) refuse('this layer is larger than the map; resize the map', layer.node.where);
      canvas.squares[index] = WALL;
      if (wanted) absent.delete(id);
    });
  }
  return absenceWarnings(canvas, layers, [...absent]);
}

/** A warning if `layers` lack the tiles `absent`, or gave `canvas` no walls at all. */
function absenceWarnings(
  canvas: Canvas,
  layers: readonly TileLayer[],
  absent: number[],
): Problem[] {
  if (absent.length > 0) {
    return [
      {
        message: `--wall-tiles names ${absent.join(', ')}, but the tile ids here are ${tileCensus(layers)}`,
      },
    ];
  }
  if (canvas.squares.includes(WALL)) return [];
  return [{ message: 'no walls were found; if they are in a hidden layer, name it with --layer' }];
}

/** Puts `figure` on `canvas` at the map's square (`x`, `y`), and notes it if that is not free. */
function placeFigure(canvas: Canvas, { role, where }: Figure, x: number, y: number): void {
  const index = indexOf(canvas, x, y);
  const held = canvas.squares[index];
  if (held !== FLOOR && canvas.faults.length < MOST_PROBLEMS) {
    const clash = held === WALL ? 'on a wall' : 'on the square of another player or robot';
    const message = `this ${role} at square (${x}, ${y}) is ${index < 0 ? 'outside the map' : clash}; move it to free floor`;
    canvas.faults.push({ ...where, message });
  }
  if (index < 0) return;
  canvas.squares[index] = LETTERS[role].charCodeAt(0);
  if (role === 'player') canvas.players.set(index, where);
}

/** Puts the player and robots in `layers` of `map` on `canvas`, whose walls are shifted by `origin`. */
function placeFigures(
  canvas: Canvas,
  map: TiledNode,
  layers: Layer[],
  origin = { x: 0, y: 0 },
): void {
  for (const figure of figuresOf(map, layers)) {
    const x = Math.floor((figure.x - origin.x) / countOf(map, 'tilewidth'));
    const y = Math.floor((figure.y - origin.y) / countOf(map, 'tileheight'));
    placeFigure(canvas, figure, x, y);
  }
}

/** The rows of `canvas`. */
function rowsOf({ squares, width, height }: Canvas): string[] {
  const decoder = new TextDecoder();
  return Array.from({ length: height }, (_, y) =>
    decoder.decode(squares.subarray(y * width, (y + 1) * width)),
  );
}

/** The board in `map`, read by `hints`. Throws an InputError. */
export function readTiled(map: TiledNode, hints: Hints): Board {
  checkOrientation(map);
  const layers = layersOf(map);
  const tiled = tileLayersOf(map, layers);
  const canvas = canvasFor(map, tiled);
  const walls = wallLayers(tiled, canvas, hints);
  const absences = paintWalls(canvas, walls, hints.wallTiles);
  placeFigures(canvas, map, layers, walls[0]?.offset);
  return {
    rows: rowsOf(canvas),
    warnings: [...absences, ...cautions(map, layers, walls).slice(0, MOST_PROBLEMS)],
    faults: canvas.faults,
    whereIs: (x, y) => canvas.players.get(y * canvas.width + x) ?? (walls[0]?.node ?? map).where,
  };
}
