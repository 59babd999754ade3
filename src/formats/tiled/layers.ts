// The layers of a Tiled map, taken out of their groups, and the tiles in them.
import { formatNumber, LIMITS } from '../../kernel/limits.ts';
import { checkSize, type Area } from '../board.ts';
import { listed, quoted, refuse } from '../errors.ts';
import { childrenOf, countOf, flagOf, numberOf, textOf, type TiledNode } from './node.ts';
import { BYTES_A_TILE, ID_MASK, tileIds, UNPACKED_LIMIT } from './tile-data.ts';

const MOST_LAYERS = 10_000;
/** Noise can hold millions of different ids. */
const MOST_COUNTED = 100_000;

const CONTENTS = new Map([
  ['objectgroup', 'objects'],
  ['imagelayer', 'image'],
]);

/** A layer or a group, with what it inherits from the groups round it. */
interface NestedLayer {
  node: TiledNode;
  /** Its name, after those of the groups that it is in. */
  names: string[];
  /** Whether it and all its groups are shown. */
  visible: boolean;
  /** How far it is shifted, in pixels. */
  offset: { x: number; y: number };
}

export interface Layer extends NestedLayer {
  /** Its place among all layers, from 0. */
  index: number;
  /** `tilelayer`, `objectgroup` or `imagelayer`. */
  type: string;
  chunks: (Area & { ids: Uint32Array })[];
  tileCount: number;
}

/** Adds the layers inside a group to `found`, depth first, and returns that. */
function collect(group: NestedLayer, found: NestedLayer[]): NestedLayer[] {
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

/** The nodes that hold a layer's tile data, each with its area: its chunks, or else itself. */
function dataNodesOf(map: TiledNode, layer: TiledNode): [TiledNode, Area][] {
  if (textOf(layer, 'type') !== 'tilelayer') return [];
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

/** Refuses too much tile data by its stated sizes, before any of it is unpacked. */
function checkUnpackedSize(areas: readonly Area[]): void {
  const tiles = areas.reduce((sum, { width, height }) => sum + width * height, 0);
  if (tiles * BYTES_A_TILE <= LIMITS.unpackedBytes) return;
  refuse(`the tile layers together are over ${UNPACKED_LIMIT}; remove those that are not walls`);
}

/** Every layer but the groups, bottom first, with its tiles decoded. Throws an InputError. */
export function layersOf(map: TiledNode): Layer[] {
  const nested = collect({ node: map, names: [], visible: true, offset: { x: 0, y: 0 } }, []);
  const data = nested.map(({ node }) => dataNodesOf(map, node));
  checkUnpackedSize(data.flat().map(([, area]) => area));
  return nested.map((layer, index) => {
    const chunks = data[index].map(([part, area]) => ({
      ...area,
      ids: tileIds(layer.node, part, area.width * area.height),
    }));
    let tileCount = 0;
    forEachTile({ chunks }, () => tileCount++);
    return { ...layer, index, type: textOf(layer.node, 'type'), chunks, tileCount };
  });
}

/** Visits each square that has a tile. The id is without its flip bits. */
export function forEachTile(
  { chunks }: Pick<Layer, 'chunks'>,
  visit: (x: number, y: number, id: number) => void,
): void {
  for (const { x, y, width, ids } of chunks) {
    for (let at = 0; at < ids.length; at++) {
      const id = ids[at] & ID_MASK;
      if (id !== 0) visit(x + (at % width), y + Math.floor(at / width), id);
    }
  }
}

/** How often each tile id is used, the commonest first. */
export function countTiles(layers: readonly Layer[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const layer of layers) {
    forEachTile(layer, (_x, _y, id) => {
      const count = counts.get(id);
      if (count || counts.size < MOST_COUNTED) counts.set(id, (count ?? 0) + 1);
    });
  }
  return new Map([...counts].sort(([idA, a], [idB, b]) => b - a || idA - idB));
}

/** The tile ids with their counts, for a message. */
export function listTiles(layers: readonly Layer[]): string {
  const counts = [...countTiles(layers)].map(([id, count]) => `${id} (×${formatNumber(count)})`);
  return listed(counts) || 'none';
}

/** A layer's name in quotes, and what sets it apart from a plain visible tile layer. */
export function describeLayer({ names, visible, type }: Layer): string {
  const notes = [!visible && 'hidden', CONTENTS.get(type)].filter(Boolean);
  return quoted(names.at(-1)!) + (notes.length > 0 ? ` (${notes.join(' ')})` : '');
}

/** The layers' names, for a message. */
export function listLayers(layers: readonly Layer[]): string {
  return listed(layers.map(describeLayer)) || 'none';
}

/** The smallest area that holds every tile; nothing if there are none. */
export function filledArea(layers: readonly Layer[]): Area | undefined {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const layer of layers) {
    forEachTile(layer, (x, y) => {
      box.left = Math.min(box.left, x);
      box.top = Math.min(box.top, y);
      box.right = Math.max(box.right, x);
      box.bottom = Math.max(box.bottom, y);
    });
  }
  const { left, top, right, bottom } = box;
  if (left > right) return undefined;
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}
