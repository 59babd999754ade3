// A Tiled map with its layers decoded and its tilesets read, ready to be made a board.
import { checkSize, type Area } from '../board.ts';
import { quoted, refuse } from '../errors.ts';
import type { ReadLinked } from '../reading.ts';
import { filledArea, layersOf, type Layer } from './layers.ts';
import { countOf, flagOf, textOf, type TiledNode } from './node.ts';
import { tilesetsOf, type Tileset } from './tilesets.ts';

export interface TiledMap {
  node: TiledNode;
  layers: Layer[];
  tilesets: Tileset[];
  /** The squares that become the board. In an infinite map its corner need not be (0, 0). */
  area: Area;
}

/** Refuses a map unless its tiles are squares in rows and columns. */
function checkOrientation(map: TiledNode): void {
  const orientation = textOf(map, 'orientation') || 'orthogonal';
  if (orientation.toLowerCase() === 'orthogonal') return;
  refuse(
    `this map is ${quoted(orientation)}; set its orientation to orthogonal in Tiled's map properties`,
    map.where,
  );
}

/** An infinite map is cropped to its tiles. Refuses an area that is too large. */
function areaOf(map: TiledNode, layers: readonly Layer[]): Area {
  const area = flagOf(map, 'infinite', false)
    ? (filledArea(layers) ?? refuse('this infinite map has no tiles; paint its walls', map.where))
    : { x: 0, y: 0, width: countOf(map, 'width'), height: countOf(map, 'height') };
  checkSize(area.width, area.height, map.where);
  return area;
}

/** Throws an InputError if the map is damaged, too large or not orthogonal. */
export async function loadMap(node: TiledNode, readLinked?: ReadLinked): Promise<TiledMap> {
  checkOrientation(node);
  const layers = layersOf(node);
  const area = areaOf(node, layers);
  return { node, layers, area, tilesets: await tilesetsOf(node, readLinked) };
}
