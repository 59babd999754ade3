// Choosing which layers and tiles of a Tiled map are its walls.
import type { Problem } from '../../kernel/problems.ts';
import { matchName } from '../nearest.ts';
import { quoted, refuse } from '../errors.ts';
import type { Hints } from '../reading.ts';
import type { Choices } from './choices.ts';
import { fillsMap, withoutFloors } from './ground.ts';
import { countTiles, listLayers, listTiles, type Layer } from './layers.ts';
import type { TiledMap } from './map.ts';
import { meansWall } from './names.ts';
import type { Objects } from './objects.ts';
import { isSolid } from './properties.ts';
import { ID_MASK } from './tile-data.ts';
import { tileOf } from './tilesets.ts';

/** A tile layer with exactly one of these names outranks every other. */
const WALL_NAMES = ['wall', 'walls', 'collision'];

export interface Walls {
  /** Tile layers, and object layers whose rectangles count. */
  layers: Layer[];
  /** If given, only the tiles with these ids count. */
  tiles?: ReadonlySet<number>;
  /** Whether a tileset's properties had a say, so that a missing one could matter. */
  askedTilesets?: boolean;
  warnings: Problem[];
  /** Given if the walls cannot be told at all. */
  question?: Problem;
}

/** Whether a layer, or a group that it is in, has one of the names. */
function isCalled(layer: Layer, names: readonly string[]): boolean {
  return layer.names.some((name) => matchName(name, names) !== undefined);
}

/** The tile layers with an exact wall name, empty or not. */
function exactlyNamed({ layers }: TiledMap): Layer[] {
  return layers.filter((layer) => layer.type === 'tilelayer' && isCalled(layer, WALL_NAMES));
}

/** The layers whose name or property says walls, and that have something to make them of. */
function looselyNamed(map: TiledMap, { withRectangles }: Objects): Layer[] {
  return map.layers
    .filter((layer) => withRectangles.has(layer) || (layer.tileCount > 0 && !fillsMap(map, layer)))
    .filter(({ names, node }) => names.some(meansWall) || isSolid(node.fields));
}

/** What `--layer` names: tile layers if any has the name, else object layers. Refuses if there is none. */
function layersCalled({ layers }: TiledMap, name: string): Layer[] {
  for (const type of ['tilelayer', 'objectgroup']) {
    const picked = layers.filter((layer) => layer.type === type && isCalled(layer, [name]));
    if (picked.length > 0) return picked;
  }
  const known = listLayers(layers);
  return refuse(
    `there is no layer ${quoted(name)} of tiles or objects; give --layer one of the map's: ${known}`,
  );
}

/** Where `--wall-tiles` alone looks: the exactly named layers, else the visible, or hidden ones if only they have the ids. */
function layersWithTiles(map: TiledMap, ids: ReadonlySet<number>): Layer[] {
  const named = exactlyNamed(map);
  if (named.length > 0) return named;
  const tiled = map.layers.filter(({ type }) => type === 'tilelayer');
  const visible = tiled.filter((layer) => layer.visible);
  return [...countTiles(visible).keys()].some((id) => ids.has(id)) ? visible : tiled;
}

/** Follows `--layer` and `--wall-tiles`, and warns of ids that are not there. */
function byHints(map: TiledMap, { layer, wallTiles }: Hints): Walls | undefined {
  const called = layer === undefined ? undefined : layersCalled(map, layer);
  if (!wallTiles) return called && { layers: called, warnings: [] };
  const tiles = new Set(wallTiles.map((id) => id & ID_MASK));
  const layers = called ?? layersWithTiles(map, tiles);
  const used = countTiles(layers);
  const absent = [...tiles].filter((id) => !used.has(id));
  if (absent.length === 0) return { layers, tiles, warnings: [] };
  const message = `--wall-tiles names ${absent.join(', ')}, but the tile ids here are ${listTiles(layers)}`;
  return { layers, tiles, warnings: [{ message }] };
}

/** Takes the exact names, else the others. Warns if that leaves out rectangles under an exact name. */
function byName(map: TiledMap, objects: Objects): Walls | undefined {
  const exact = exactlyNamed(map);
  if (!exact.some(({ tileCount }) => tileCount > 0)) {
    const layers = looselyNamed(map, objects);
    return layers.length > 0 ? { layers, warnings: [] } : undefined;
  }
  const outranked = [...objects.withRectangles].filter((layer) => isCalled(layer, WALL_NAMES));
  const message = `these shapes are not walls, since the tiles of ${listLayers(exact)} are; choose with --layer`;
  return { layers: exact, warnings: outranked.map(({ node }) => ({ ...node.where, message })) };
}

/** Takes the tiles with a property such as `collides`, in any layer. */
function byProperty({ layers, tilesets }: TiledMap): Walls | undefined {
  if (!tilesets.some(({ tiles }) => tiles.size > 0)) return undefined;
  const solid = layers.map((layer) =>
    [...countTiles([layer]).keys()].filter((id) => tileOf(tilesets, id)?.solid),
  );
  const tiles = new Set(solid.flat());
  if (tiles.size === 0) return undefined;
  const used = layers.filter(({ index }) => solid[index].length > 0);
  return { layers: used, tiles, askedTilesets: true, warnings: [] };
}

/** Asks which layer or tiles are the walls, and lists all that there are. */
function wallQuestion({ layers, node }: TiledMap): Problem {
  const message = `the walls cannot be told from the ground; name their layer with --layer, or their tiles as in --wall-tiles 1,4. The layers: ${listLayers(layers)}. The tile ids, with their counts: ${listTiles(layers)}`;
  return { ...(layers.find(({ tileCount }) => tileCount > 0)?.node ?? node).where, message };
}

/** Names the layers that a guess took, and those that it left out. */
function guessWarning({ layers }: TiledMap, taken: readonly Layer[]): Problem {
  const others = listLayers(layers.filter((layer) => !taken.includes(layer)));
  const message = `no layer is named for walls, so they were guessed. Taken: ${listLayers(taken)}. Left out: ${others}. To settle it, call a layer "walls" or give --layer`;
  return { ...taken[0].node.where, message };
}

/** Whether the author has said what a layer is, or what each of its tiles is. */
function isChosen(layer: Layer, { layers, tiles }: Choices): boolean {
  if (layers.has(layer.index)) return true;
  return tiles.size > 0 && [...countTiles([layer]).keys()].every((id) => tiles.has(id));
}

/** Takes every visible tile layer but the ground. A map with nothing that could be walls is an open field. */
function byGuess(map: TiledMap, objects: Objects, choices: Choices): Walls {
  const used = map.layers.filter((layer) => layer.tileCount > 0 && !isChosen(layer, choices));
  const layers = withoutFloors(
    map,
    objects,
    used.filter(({ visible }) => visible),
  );
  const warnings = layers.length > 0 ? [guessWarning(map, layers)] : [];
  const open = used.length === 0 && !objects.hasUnnamedRectangles;
  const chosen = [...choices.tiles.values(), ...choices.layers.values()].includes('wall');
  const settled = layers.length > 0 || objects.hasWalls || chosen || open;
  const question = settled ? undefined : wallQuestion(map);
  return { layers, askedTilesets: true, warnings, question };
}

/** The first rule that finds any walls decides. An empty layer called `walls` means that there are none. */
export function wallsOf(map: TiledMap, objects: Objects, hints: Hints, choices: Choices): Walls {
  const found = byHints(map, hints) ?? byName(map, objects) ?? byProperty(map);
  if (found) return found;
  const empty = exactlyNamed(map);
  return empty.length > 0 ? { layers: empty, warnings: [] } : byGuess(map, objects, choices);
}
