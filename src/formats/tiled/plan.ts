// What each layer, tile and object of a map becomes, once the author's choices are laid over the rules.
import type { Point } from '../../grid/square.ts';
import type { BoardOptions } from '../reading.ts';
import type { Layer } from './layers.ts';
import type { TiledMap } from './map.ts';
import { objectsOf, type MapObject, type Objects } from './objects.ts';
import { wallsOf, type Walls } from './walls.ts';

export interface Plan {
  map: TiledMap;
  objects: Objects;
  walls: Walls;
  /** By layer index. Nothing where only some of a layer's tiles count. */
  layerMeanings: (string | undefined)[];
  /** The author's choices, by tile id. */
  tileMeanings: ReadonlyMap<number, string>;
  /** How far the first layer of wall tiles is shifted, in pixels. Objects are placed against it. */
  origin: Point;
}

/** Once the author has chosen for a layer or a tile, the rules' doubts about the walls are dropped. */
export function planOf(map: TiledMap, options: BoardOptions): Plan {
  const { layerLegend = {}, tileLegend = {} } = options;
  const objects = objectsOf(map, options);
  const found = wallsOf(map, objects, options);
  const chosen = Object.keys({ ...layerLegend, ...tileLegend }).length > 0;
  const walls = chosen ? { ...found, warnings: [], question: undefined } : found;
  const taken = new Set(walls.layers);
  const layerMeanings = map.layers.map((layer) => {
    const byRule = walls.tiles && layer.type === 'tilelayer' ? undefined : 'wall';
    return layerLegend[layer.index] ?? (taken.has(layer) ? byRule : 'floor');
  });
  const tileMeanings = new Map(Object.entries(tileLegend).map(([id, word]) => [Number(id), word]));
  const origin = walls.layers.find(({ type }) => type === 'tilelayer')?.offset ?? { x: 0, y: 0 };
  return { map, objects, walls, layerMeanings, tileMeanings, origin };
}

/** A choice for a tile holds in every layer but a hidden one that is left out. */
export function tileMeaning(plan: Plan, { index, visible }: Layer, id: number): string {
  const ofLayer = plan.layerMeanings[index];
  const chosen = visible || ofLayer !== 'floor' ? plan.tileMeanings.get(id) : undefined;
  return chosen ?? ofLayer ?? (plan.walls.tiles!.has(id) ? 'wall' : 'floor');
}

/** An object with no meaning of its own takes its layer's. Nothing if it is left out. */
export function objectMeaning(plan: Plan, { meaning, layer }: MapObject): string | undefined {
  const ofLayer = plan.layerMeanings[layer.index];
  return meaning ?? (ofLayer === 'floor' ? undefined : ofLayer);
}
