// Choosing which layers of a Tiled map hold its walls.
import { grouped } from '../../kernel/limits.ts';
import { spelling } from '../nearest.ts';
import { quoted, refuse } from '../places.ts';
import type { Hints } from '../reading.ts';
import { forEachTile, type Area, type Layer, type TileLayer } from './layers.ts';

const WALL_NAMES = ['wall', 'walls', 'collision'];
const MOST_LISTED = 60;
/** Noise can hold millions of different ids. */
const MOST_COUNTED = 100_000;

/** Whether `layer`, or a group that it is in, has one of `names`: by default, those of walls. */
export function isNamed(layer: Layer, names = WALL_NAMES): boolean {
  return layer.names.some((name) => spelling(name, names) !== undefined);
}

/** `items` as a list in words, cut short if it is long. */
function listed(items: readonly string[]): string {
  return items.slice(0, MOST_LISTED).join(', ') + (items.length > MOST_LISTED ? ' and more' : '');
}

/** How many tiles `layer` has. */
function tileCount(layer: TileLayer): number {
  let count = 0;
  forEachTile(layer, () => count++);
  return count;
}

/** The tile ids in `layers` with their counts, in words, the commonest first. */
export function tileCensus(layers: readonly TileLayer[]): string {
  const counts = new Map<number, number>();
  for (const layer of layers) {
    forEachTile(layer, (_x, _y, id) => {
      const count = counts.get(id);
      if (count || counts.size < MOST_COUNTED) counts.set(id, (count ?? 0) + 1);
    });
  }
  const sorted = [...counts].sort(([idA, a], [idB, b]) => b - a || idA - idB);
  return listed(sorted.map(([id, count]) => `${id} (×${grouped(count)})`)) || 'none';
}

/** Those of `layers` called `name`. Refuses if there is none. */
function layersCalled(layers: readonly TileLayer[], name: string): TileLayer[] {
  const picked = layers.filter((layer) => isNamed(layer, [name.trim()]));
  if (picked.length > 0) return picked;
  const known = listed(layers.map(({ names }) => quoted(names.at(-1)!))) || 'none';
  return refuse(`there is no tile layer ${quoted(name)}; give --layer one of the map's: ${known}`);
}

/** Those of the `visible` layers that have tiles but do not cover `area`. Refuses if all do. */
function withoutGround(visible: readonly TileLayer[], area: Area): TileLayer[] {
  const used = visible.filter((layer) => tileCount(layer) > 0);
  const walls = used.filter((layer) => tileCount(layer) < area.width * area.height);
  if (walls.length > 0 || used.length === 0) return walls;
  return refuse(
    `every layer covers the whole map, so walls cannot be told from ground; name the wall tiles with --wall-tiles, as in --wall-tiles 1,4. The tile ids, with their counts: ${tileCensus(used)}`,
    used[0].node.where,
  );
}

/** Those of `layers`, in a map of `area`, that hold the walls, by `hints` or else by name or cover. */
export function wallLayers(layers: readonly TileLayer[], area: Area, hints: Hints): TileLayer[] {
  if (hints.layer !== undefined) return layersCalled(layers, hints.layer);
  const named = layers.filter((layer) => isNamed(layer));
  if (named.length > 0) return named;
  const visible = layers.filter((layer) => layer.visible);
  return hints.wallTiles ? visible : withoutGround(visible, area);
}
