// Where a Tiled object is: its centre, and the corners of its rectangle.
import type { Point } from '../../grid/square.ts';
import type { Area } from '../board.ts';
import type { Layer } from './layers.ts';
import type { TiledMap } from './map.ts';
import { childrenOf, countOf, numberOf, type TiledNode } from './node.ts';
import { ID_MASK } from './tile-data.ts';
import { tilesetOf } from './tilesets.ts';

const OTHER_SHAPES = ['ellipse', 'capsule', 'point', 'polygon', 'polyline', 'text'];

/** An object, in the layer that shifts it. */
export interface Shape {
  node: TiledNode;
  layer: Layer;
}

/** The id of the tile that an object shows, or 0. */
export function tileIdOf(node: TiledNode): number {
  return numberOf(node, 'gid', 0) & ID_MASK;
}

/** A tile object is a rectangle too. One with no size is Tiled's old way of writing a point. */
export function isRectangle(node: TiledNode): boolean {
  if (OTHER_SHAPES.some((key) => node.fields[key])) return false;
  return Boolean(
    Number(node.fields.gid) || (Number(node.fields.width) && Number(node.fields.height)),
  );
}

/** Whether an object is a drawn rectangle that is nearer two squares than one, either way. */
export function spansSquares(map: TiledMap, node: TiledNode): boolean {
  if (tileIdOf(node) || !isRectangle(node)) return false;
  return ['width', 'height'].some(
    (side) => numberOf(node, side, 0) >= 1.5 * countOf(map.node, `tile${side}`),
  );
}

/** A tile object's box. Its tileset says which point of it is the anchor: by default the bottom left. */
function tileBox(map: TiledMap, node: TiledNode): Area {
  const width = numberOf(node, 'width', 0) || numberOf(map.node, 'tilewidth');
  const height = numberOf(node, 'height', 0) || numberOf(map.node, 'tileheight');
  const given = tilesetOf(map.tilesets, tileIdOf(node))?.alignment ?? '';
  const alignment = /top|bottom|left|right|center/.test(given) ? given : 'bottomleft';
  const across = alignment.endsWith('left') ? 0 : alignment.endsWith('right') ? 1 : 0.5;
  const down = alignment.startsWith('top') ? 0 : alignment.startsWith('bottom') ? 1 : 0.5;
  return { x: -across * width, y: -down * height, width, height };
}

/** The box round an object before it is turned, in pixels from its anchor. */
function boxOf(map: TiledMap, node: TiledNode): Area {
  const points = [...childrenOf(node, 'polygon'), ...childrenOf(node, 'polyline')];
  if (points.length > 0) {
    const [xs, ys] = ['x', 'y'].map((key) =>
      Float64Array.from(points, (point) => numberOf(point, key)).sort(),
    );
    return { x: xs[0], y: ys[0], width: xs.at(-1)! - xs[0], height: ys.at(-1)! - ys[0] };
  }
  if (tileIdOf(node)) return tileBox(map, node);
  return { x: 0, y: 0, width: numberOf(node, 'width', 0), height: numberOf(node, 'height', 0) };
}

/** Gives a function from pixels about an object's anchor to squares of the board, fractions included. */
function transformOf(map: TiledMap, { node, layer }: Shape, origin: Point): (at: Point) => Point {
  const angle = (numberOf(node, 'rotation', 0) * Math.PI) / 180;
  // oxlint-disable-next-line no-restricted-properties -- rounded, so that all engines agree
  const [cos, sin] = [Math.cos, Math.sin].map((wave) => Math.round(wave(angle) * 1e6) / 1e6);
  const left = layer.offset.x + numberOf(node, 'x', 0);
  const top = layer.offset.y + numberOf(node, 'y', 0);
  return ({ x, y }) => ({
    x: (left + x * cos - y * sin - origin.x) / countOf(map.node, 'tilewidth') - map.area.x,
    y: (top + x * sin + y * cos - origin.y) / countOf(map.node, 'tileheight') - map.area.y,
  });
}

/** The square under an object's centre, which may be off the board. `origin` is the walls' shift in pixels. */
export function squareOf(map: TiledMap, shape: Shape, origin: Point): Point {
  const { x, y, width, height } = boxOf(map, shape.node);
  const centre = transformOf(map, shape, origin)({ x: x + width / 2, y: y + height / 2 });
  return { x: Math.floor(centre.x), y: Math.floor(centre.y) };
}

/** In order round the box, from its top left. */
export function boxCorners({ x, y, width, height }: Area): Point[] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}

/** The four corners of an object's box in order round it, in squares of the board. */
export function cornersOf(map: TiledMap, shape: Shape, origin: Point): Point[] {
  return boxCorners(boxOf(map, shape.node)).map(transformOf(map, shape, origin));
}
