// The layers of a Tiled map, taken out of their groups, and the tiles in them.
import { LIMITS } from '../../kernel/limits.ts';
import { checkSize } from '../board.ts';
import { refuse } from '../places.ts';
import { childrenOf, countOf, flagOf, numberOf, textOf, type TiledNode } from './node.ts';
import { BYTES_A_TILE, ID_MASK, tileIds, UNPACKED_LIMIT } from './tile-data.ts';

const MOST_LAYERS = 10_000;

/** A rectangle of squares. */
export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Layer {
  node: TiledNode;
  /** Its name, after those of the groups that it is in. */
  names: string[];
  /** Whether it and all its groups are shown. */
  visible: boolean;
  /** How far it is shifted, in pixels. */
  offset: { x: number; y: number };
}

export interface TileLayer extends Layer {
  chunks: (Area & { ids: Uint32Array })[];
}

/** Adds the layers inside `group` to `found`, and returns that. */
function collect(group: Layer, found: Layer[]): Layer[] {
  for (const node of childrenOf(group.node, 'layers')) {
    const x = group.offset.x + numberOf(node, 'offsetx', 0);
    const y = group.offset.y + numberOf(node, 'offsety', 0);
    const visible = group.visible && flagOf(node, 'visible', true);
    const names = [...group.names, textOf(node, 'name')];
    const layer = { node, names, visible, offset: { x, y } };
    if (textOf(node, 'type') === 'group') collect(layer, found);
    else found.push(layer);
    if (found.length > MOST_LAYERS) refuse(`the map is over the limit of ${MOST_LAYERS} layers`);
  }
  return found;
}

/** All the layers of `map` but its groups. Throws an InputError. */
export function layersOf(map: TiledNode): Layer[] {
  return collect({ node: map, names: [], visible: true, offset: { x: 0, y: 0 } }, []);
}

/** The parts of `layer` of `map` that hold tiles, each with its area: its chunks, or else itself. */
function partsOf(map: TiledNode, layer: TiledNode): [TiledNode, Area][] {
  const chunked =
    layer.fields.chunks !== undefined || (flagOf(map, 'infinite', false) && !layer.fields.data);
  return (chunked ? [...childrenOf(layer, 'chunks')] : [layer]).map((part) => {
    const [width, height] = ['width', 'height'].map((key) =>
      countOf(key in part.fields ? part : map, key),
    );
    const [x, y] = ['x', 'y'].map((key) => (chunked ? countOf(part, key, -Infinity) : 0));
    checkSize(width, height, part.where);
    return [part, { x, y, width, height }];
  });
}

/** Refuses tile data for `areas` if it would unpack to too much. */
function checkUnpackedSize(areas: readonly Area[]): void {
  const tiles = areas.reduce((sum, { width, height }) => sum + width * height, 0);
  if (tiles * BYTES_A_TILE <= LIMITS.unpackedBytes) return;
  refuse(`the tile layers together are over ${UNPACKED_LIMIT}; remove those that are not walls`);
}

/** Those of the `layers` of `map` that hold tiles, decoded. Throws an InputError. */
export function tileLayersOf(map: TiledNode, layers: readonly Layer[]): TileLayer[] {
  const tiled = layers.filter(({ node }) => textOf(node, 'type') === 'tilelayer');
  const parts = tiled.map(({ node }) => partsOf(map, node));
  checkUnpackedSize(parts.flat().map(([, area]) => area));
  return tiled.map((layer, index) => ({
    ...layer,
    chunks: parts[index].map(([part, area]) => ({
      ...area,
      ids: tileIds(layer.node, part, area.width * area.height),
    })),
  }));
}

/** Calls `visit` with the square and the id of each tile in `layer`. */
export function forEachTile(
  layer: TileLayer,
  visit: (x: number, y: number, id: number) => void,
): void {
  for (const { x, y, width, ids } of layer.chunks) {
    for (let at = 0; at < ids.length; at++) {
      const id = ids[at] & ID_MASK;
      if (id !== 0) visit(x + (at % width), y + Math.floor(at / width), id);
    }
  }
}

/** The smallest area that holds every tile of `layers`; nothing if they are empty. */
export function filledArea(layers: readonly TileLayer[]): Area | undefined {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const layer of layers) {
    forEachTile(layer, (x, y) => {
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x);
      bottom = Math.max(bottom, y);
    });
  }
  return left > right
    ? undefined
    : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}
