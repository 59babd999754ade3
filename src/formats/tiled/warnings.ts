// The warnings for what a Tiled map holds that its author may expect in the level, but that did not get there.
import { formatNumber } from '../../kernel/limits.ts';
import type { Problem } from '../../kernel/problems.ts';
import { listed, MOST_PROBLEMS, quoted } from '../errors.ts';
import { countTiles, listLayers } from './layers.ts';
import { childrenOf, numberOf, textOf } from './node.ts';
import type { Painting } from './paint.ts';
import { objectMeaning, type Plan } from './plan.ts';
import { tileIdOf } from './shapes.ts';
import { tilesetOf, type Tileset } from './tilesets.ts';

/** One warning for all the kinds of object that were not placed, but for those that a legend made floor. */
function leftOutWarnings(plan: Plan): Problem[] {
  const counts = new Map<string, number>();
  let first: Problem | undefined;
  for (const object of plan.objects.list()) {
    if (objectMeaning(plan, object)) continue;
    const { kind, node } = object;
    if (counts.has(kind) || counts.size < MOST_PROBLEMS)
      counts.set(kind, (counts.get(kind) ?? 0) + 1);
    first ??= { ...node.where, message: '' };
  }
  const kinds = [...counts].map(([kind, count]) => `${quoted(kind)} (×${formatNumber(count)})`);
  const message = `these objects were left out: ${listed(kinds)}. To place a kind, give --legend NAME=robot (or player, wall, a piece)`;
  return first ? [{ ...first, message }] : [];
}

/** The tilesets that could change the level: those of tile objects, and those that could say which tiles are solid or in the legend. */
function tilesetsThatMatter({ map, walls, choices }: Plan): Set<Tileset | undefined> {
  const asked = walls.askedTilesets || choices.hasUnmatched;
  const ids = asked ? [...countTiles(map.layers).keys()] : [];
  const found = new Set(ids.map((id) => tilesetOf(map.tilesets, id)));
  for (const { node } of map.layers) {
    for (const object of childrenOf(node, 'objects'))
      found.add(tilesetOf(map.tilesets, tileIdOf(object)));
  }
  return found;
}

/** One warning that names the tileset files that could not be read, and could matter. */
export function tilesetWarnings(plan: Plan): Problem[] {
  const failed = plan.map.tilesets.filter(({ failure }) => failure);
  const matter = failed.length > 0 ? tilesetsThatMatter(plan) : undefined;
  const missed = failed.filter((tileset) => matter?.has(tileset));
  if (missed.length === 0) return [];
  const files = missed.map(({ source, failure }) => {
    return `${JSON.stringify(source.split(/[/\\]/).at(-1)!.slice(-100))} ${failure}`;
  });
  const message = `the tileset ${listed(files)}, so the classes and properties of its tiles are not known; keep it beside the map, or open both together`;
  return [{ ...missed[0].where, message }];
}

/** A warning for the first object in each layer that keeps its class or size in a template file. */
function templateWarnings({ objects }: Plan): Problem[] {
  const byLayer = new Map<number, Problem>();
  for (const { node, layer, meaning } of objects.list()) {
    const template = textOf(node, 'template');
    if (!template || byLayer.has(layer.index)) continue;
    const effect = meaning ? 'may be placed a square off' : 'are not placed';
    const message = `template files are not read, so objects such as this one from ${quoted(template)} ${effect}; detach them in Tiled`;
    byLayer.set(layer.index, { ...node.where, message });
  }
  return [...byLayer.values()];
}

/** A warning for each layer of wall tiles that is shifted half a tile or more from the first. */
function shiftWarnings({ map, walls, origin }: Plan): Problem[] {
  const shifted = walls.layers.filter(({ type, offset }) => {
    const across =
      Math.abs(offset.x - origin.x) / numberOf(map.node, 'tilewidth', Number.MAX_VALUE);
    const down = Math.abs(offset.y - origin.y) / numberOf(map.node, 'tileheight', Number.MAX_VALUE);
    return type === 'tilelayer' && Math.max(across, down) >= 0.5;
  });
  const message = "this layer's offset is ignored; move its tiles instead";
  return shifted.map(({ node }) => ({ ...node.where, message }));
}

/** An open field may be meant, but more often the walls are somewhere that was not looked at. */
function noWallsWarnings({ map, walls }: Plan, rows: readonly string[]): Problem[] {
  if (walls.question || walls.warnings.length > 0 || rows.some((row) => row.includes('#')))
    return [];
  const message = `no walls were found; if a layer has them, name it with --layer. The layers: ${listLayers(map.layers)}`;
  return [{ message }];
}

/** Everything that was guessed or left out, but for missing tilesets. */
export function warningsOf(plan: Plan, painting: Painting, rows: readonly string[]): Problem[] {
  return [
    ...plan.choices.warnings,
    ...plan.walls.warnings,
    ...noWallsWarnings(plan, rows),
    ...shiftWarnings(plan),
    ...plan.objects.warnings,
    ...leftOutWarnings(plan),
    ...templateWarnings(plan),
    ...painting.warnings,
  ];
}
