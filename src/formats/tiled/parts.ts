// A map's layers, tiles and kinds of object, as things that an author can give a meaning.
import type { Part } from '../reading.ts';
import { addRectangle, forEachCovered, type Coverage } from './coverage.ts';
import { countTiles, describeLayer, forEachTile, type Layer } from './layers.ts';
import type { MapObject } from './objects.ts';
import { objectMeaning, type Plan } from './plan.ts';
import { cornersOf, isRectangle, squareOf } from './shapes.ts';
import { tileOf } from './tilesets.ts';
import { quoted } from '../errors.ts';

/** A map may give each of a million objects a name of its own. */
const MOST_KINDS = 1000;

type Squares = Part['forEachSquare'];

/** The squares of the tiles in some layers: all of them, or those with one id. */
function tileSquares({ map }: Plan, layers: readonly Layer[], only?: number): Squares {
  return (visit) => {
    for (const layer of layers) {
      forEachTile(
        layer,
        (x, y, id) => id === (only ?? id) && visit(x - map.area.x, y - map.area.y),
      );
    }
  };
}

/** The squares that some objects cover or stand on. */
function objectSquares(plan: Plan, wanted: (object: MapObject) => boolean): Squares {
  const { map, objects, origin } = plan;
  return (visit) => {
    const coverage: Coverage = { ...map.area };
    for (const object of objects.list()) {
      if (!wanted(object)) continue;
      if (isRectangle(object.node) && addRectangle(coverage, cornersOf(map, object, origin)))
        continue;
      const { x, y } = squareOf(map, object, origin);
      visit(x, y);
    }
    forEachCovered(coverage, visit);
  };
}

/** Empty layers and images have nothing to give, and are not listed. */
function layerParts(plan: Plan): Part[] {
  const parts = plan.map.layers.map((layer): Part => {
    const { objects } = layer.node.fields;
    const count = Array.isArray(objects) ? objects.length : layer.tileCount;
    const forEachSquare = layer.tileCount
      ? tileSquares(plan, [layer])
      : objectSquares(plan, (object) => object.layer === layer);
    const meaning = plan.layerMeanings[layer.index];
    const label = describeLayer(layer);
    return { kind: 'layer', key: String(layer.index), label, count, meaning, forEachSquare };
  });
  return parts.filter(({ count }) => count > 0);
}

/** The commonest tile comes first. */
function tileParts(plan: Plan): Part[] {
  const { layers, tilesets } = plan.map;
  return [...countTiles(layers)].map(([id, count]) => {
    const meaning = plan.choices.tiles.get(id) ?? (plan.walls.tiles?.has(id) ? 'wall' : undefined);
    const type = tileOf(tilesets, id)?.type;
    const label = type ? `${id} ${quoted(type)}` : String(id);
    const forEachSquare = tileSquares(plan, layers, id);
    return { kind: 'tile', key: String(id), label, count, meaning, forEachSquare };
  });
}

/** One part for each kind, in the order of the file. A kind that is left out counts as floor. */
function objectParts(plan: Plan): Part[] {
  const parts = new Map<string, Part>();
  for (const object of plan.objects.list()) {
    const key = object.kind;
    const part = parts.get(key);
    if (part) part.count++;
    if (part || parts.size === MOST_KINDS) continue;
    const meaning = objectMeaning(plan, object) ?? 'floor';
    const forEachSquare = objectSquares(plan, ({ kind }) => kind === key);
    parts.set(key, { kind: 'object', key, label: quoted(key), count: 1, meaning, forEachSquare });
  }
  return [...parts.values()];
}

/** Layers, then objects, then tiles. */
export function partsOf(plan: Plan): Part[] {
  return [...layerParts(plan), ...objectParts(plan), ...tileParts(plan)];
}
