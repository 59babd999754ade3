// What each layer, tile and object of a map becomes, once the author's choices are laid over the rules.
import type { Point } from '../../grid/square.ts';
import type { BoardOptions } from '../reading.ts';
import { choicesOf, withPreview, type Choices } from './choices.ts';
import type { Layer } from './layers.ts';
import type { TiledMap } from './map.ts';
import { objectsOf, type MapObject, type Objects } from './objects.ts';
import { isRectangle } from './shapes.ts';
import { wallsOf, type Walls } from './walls.ts';

export interface Plan {
  map: TiledMap;
  objects: Objects;
  walls: Walls;
  /** By layer index. Nothing where only some of a layer's tiles count. */
  layerMeanings: (string | undefined)[];
  choices: Choices;
  /** How far the first layer of wall tiles is shifted, in pixels. Objects are placed against it. */
  origin: Point;
}

/** Once the author has chosen for a layer or a tile in the preview, the rules' doubts about the walls are dropped. */
export function planOf(map: TiledMap, options: BoardOptions): Plan {
  const objects = objectsOf(map, options);
  const given = choicesOf(map, options);
  const found = wallsOf(map, objects, options, given);
  const choices = withPreview(given, options);
  const chosen = Object.keys({ ...options.layerLegend, ...options.tileLegend }).length > 0;
  const walls = chosen ? { ...found, warnings: [], question: undefined } : found;
  const taken = new Set(walls.layers);
  const layerMeanings = map.layers.map((layer) => {
    const byRule = walls.tiles && layer.type === 'tilelayer' ? undefined : 'wall';
    return choices.layers.get(layer.index) ?? (taken.has(layer) ? byRule : 'floor');
  });
  const origin = walls.layers.find(({ type }) => type === 'tilelayer')?.offset ?? { x: 0, y: 0 };
  return { map, objects, walls, layerMeanings, choices, origin };
}

/** A choice for a tile holds in every layer but a hidden one that is left out. */
export function tileMeaning(plan: Plan, { index, visible }: Layer, id: number): string {
  const ofLayer = plan.layerMeanings[index];
  const chosen = visible || ofLayer !== 'floor' ? plan.choices.tiles.get(id) : undefined;
  return chosen ?? ofLayer ?? (plan.walls.tiles!.has(id) ? 'wall' : 'floor');
}

/** An object with no meaning of its own, or only a weak guess, takes its layer's. Nothing if it is left out. */
export function objectMeaning(
  plan: Plan,
  { meaning, weak, layer, node }: MapObject,
): string | undefined {
  if (meaning && !weak) return meaning;
  const isWall = plan.layerMeanings[layer.index] === 'wall' && (!weak || isRectangle(node));
  return plan.choices.layers.get(layer.index) ?? (isWall ? 'wall' : meaning);
}
