// What a map's tilesets say of its tiles, whether they are inside it or in files of their own.
import { formatNumber, LIMITS } from '../../kernel/limits.ts';
import { isObject } from '../json-values.ts';
import { looksLikeJson, parseJson } from '../json.ts';
import { problemsOf, refuse, type Where } from '../errors.ts';
import type { ReadLinked } from '../reading.ts';
import { decodeText } from '../text.ts';
import { childrenOf, numberOf, textOf, type Fields, type TiledNode } from './node.ts';
import { isSolid, pieceProperty } from './properties.ts';

const MOST_TILESETS = 10_000;

export interface Tile {
  /** Its class; empty if it has none. */
  type: string;
  piece: string;
  solid: boolean;
}

/** What is read from a tileset. Many entries of a map may share it. */
interface Content {
  /** Which point of a tile object its `x` and `y` give, as in `topleft`. */
  alignment: string;
  /** By id within the tileset. Only those with something to say are here. */
  tiles: Map<number, Tile>;
  /** Why its file could not be read, as in "is missing". */
  failure?: string;
}

export interface Tileset extends Content {
  firstId: number;
  /** The path of its file, if it has one. */
  source: string;
  where: Where;
}

/** Each tile's fields by its id. Before Tiled 1.2, JSON kept them in two objects and not in a list. */
function tileFields({ tiles, tileproperties }: Fields): [unknown, Fields][] {
  if (Array.isArray(tiles)) return tiles.filter(isObject).map((tile) => [tile.id, tile]);
  const classes = isObject(tiles) ? tiles : {};
  const properties = isObject(tileproperties) ? tileproperties : {};
  return Object.keys({ ...classes, ...properties }).map((id) => {
    return [id, { ...(isObject(classes[id]) && classes[id]), properties: properties[id] }];
  });
}

/** Never refuses: a tileset is mostly art, which a level does not need. */
function contentOf(fields: Fields): Content {
  const tiles = new Map<number, Tile>();
  for (const [id, each] of tileFields(fields)) {
    const names = ['name', 'type', 'class'].map((key) => textOf({ fields: each }, key));
    const tile = {
      type: names.find(Boolean) ?? '',
      piece: pieceProperty(each),
      solid: isSolid(each),
    };
    if (tile.type || tile.piece || tile.solid) tiles.set(Number(id), tile);
  }
  return { alignment: textOf({ fields }, 'objectalignment').toLowerCase(), tiles };
}

/** Stands in for a tileset whose file gave nothing. */
function failed(failure: string): Content {
  return { alignment: '', tiles: new Map(), failure };
}

/** Reads a tileset's file, in XML or JSON. A broken one is not the map's fault, so it is no refusal. */
async function parseTileset(bytes: Uint8Array): Promise<Content> {
  try {
    const text = await decodeText(bytes);
    if (!looksLikeJson(text))
      return contentOf((await import('./tmx.ts')).parseTmx(text, 'tileset').fields);
    const value = parseJson(text, '');
    return isObject(value) ? contentOf(value) : failed('is not a tileset');
  } catch (error) {
    return failed(`cannot be read (${problemsOf(error)[0].message})`);
  }
}

/** Reads each file once, and in all no more than one file may hold. */
async function readFiles(sources: string[], read?: ReadLinked): Promise<Map<string, Content>> {
  const files = new Map<string, Content>();
  let size = 0;
  for (const source of new Set(sources)) {
    const within = size < LIMITS.fileBytes;
    const bytes = within ? await read?.(source) : undefined;
    size += bytes?.length ?? 0;
    const failure = within ? 'is missing' : 'is past the limit of 64 MiB for all tilesets';
    files.set(source, bytes ? await parseTileset(bytes) : failed(failure));
  }
  return files;
}

/** Refuses far more tilesets than any map has, before memory is spent on them. */
function checkCount({ fields, where }: TiledNode): void {
  if (!Array.isArray(fields.tilesets) || fields.tilesets.length <= MOST_TILESETS) return;
  refuse(`the map is over the limit of ${formatNumber(MOST_TILESETS)} tilesets`, where);
}

/** The tilesets in the order of their ids. One whose file cannot be had has a `failure` and no tiles. */
export async function tilesetsOf(map: TiledNode, read?: ReadLinked): Promise<Tileset[]> {
  checkCount(map);
  const nodes = [...childrenOf(map, 'tilesets')];
  const files = await readFiles(nodes.map((node) => textOf(node, 'source')).filter(Boolean), read);
  const tilesets = nodes.map((node) => {
    const source = textOf(node, 'source');
    const content = files.get(source) ?? contentOf(node.fields);
    return { ...content, firstId: numberOf(node, 'firstgid', 1), source, where: node.where };
  });
  return tilesets.sort((a, b) => a.firstId - b.firstId);
}

/** The tileset that a map's tile id belongs to: the last that starts at or before it. */
export function tilesetOf(tilesets: readonly Tileset[], id: number): Tileset | undefined {
  let low = 0;
  let high = tilesets.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (tilesets[middle].firstId <= id) low = middle + 1;
    else high = middle;
  }
  return tilesets[low - 1];
}

/** Nothing for id 0, and for a tile with no class or property that matters. */
export function tileOf(tilesets: readonly Tileset[], id: number): Tile | undefined {
  const tileset = tilesetOf(tilesets, id);
  return tileset?.tiles.get(id - tileset.firstId);
}
