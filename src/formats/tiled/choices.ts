// What the author has said of a map's tiles and layers: in a legend, by a `piece` property, or in the preview.
import type { Problem } from '../../kernel/problems.ts';
import { listed, quoted } from '../errors.ts';
import { foldedLegend, unknownMeaning, unmatchedEntry } from '../legend.ts';
import { foldCase, matchName } from '../nearest.ts';
import type { BoardOptions, Hints } from '../reading.ts';
import { namesOf } from './identity.ts';
import { countTiles } from './layers.ts';
import type { TiledMap } from './map.ts';
import { shapesOf } from './objects.ts';
import { tileOf, tilesetOf } from './tilesets.ts';

export interface Choices {
  /** Meanings by tile id. */
  tiles: Map<number, string>;
  /** Meanings by layer index. */
  layers: Map<number, string>;
  warnings: Problem[];
  /** Whether an entry of the legend matched nothing, which a missing tileset could explain. */
  hasUnmatched: boolean;
}

/** A legend by names in folded case, and the names that the map has been seen to have. */
interface Lookup {
  legend: Map<string, string>;
  matched: Set<string>;
  offered: Set<string>;
}

type TileChoices = Pick<Choices, 'tiles' | 'warnings'>;

const MOST_OFFERED = 100;

/** The meaning of the first of a thing's names that the legend has. The first name is noted for a warning. */
function lookUp({ legend, matched, offered }: Lookup, names: string[]): string | undefined {
  if (offered.size < MOST_OFFERED && names[0]) offered.add(names[0]);
  const keys = names.map(foldCase).filter((key) => legend.has(key));
  for (const key of keys) matched.add(key);
  return legend.get(keys[0]);
}

/** A painted tile goes by the legend, which may give its class or its id, and then by its `piece` property. */
function chooseTiles(map: TiledMap, lookup: Lookup, meanings: readonly string[]): TileChoices {
  const choices: TileChoices = { tiles: new Map(), warnings: [] };
  if (lookup.legend.size === 0 && map.tilesets.every(({ tiles }) => !tiles.size)) return choices;
  for (const id of countTiles(map.layers).keys()) {
    const { type = '', piece = '' } = tileOf(map.tilesets, id) ?? {};
    const names = [type, `tile ${id}`, String(id)].filter(Boolean);
    const meaning = lookUp(lookup, names) ?? matchName(piece, meanings);
    if (meaning) choices.tiles.set(id, meaning);
    if (meaning || !piece) continue;
    const message = `tile ${id} follows its layer, since ${unknownMeaning(piece, meanings)}`;
    choices.warnings.push({ ...tilesetOf(map.tilesets, id)?.where, message });
  }
  return choices;
}

/** An entry names a layer, or a group, only if no object or tile has that name. */
function chooseLayers({ layers }: TiledMap, lookup: Lookup): Map<number, string> {
  const spare = new Map([...lookup.legend].filter(([key]) => !lookup.matched.has(key)));
  const chosen = new Map<number, string>();
  for (const { index, names } of layers) {
    const meaning = lookUp({ ...lookup, legend: spare }, names.toReversed());
    if (meaning) chosen.set(index, meaning);
  }
  return chosen;
}

/** What the legend and the tiles' properties say. Warns of each entry that matches nothing. */
export function choicesOf(map: TiledMap, options: BoardOptions): Choices {
  const entries = Object.entries(options.legend ?? {});
  const legend = foldedLegend(options.legend);
  const lookup: Lookup = { legend, matched: new Set(), offered: new Set() };
  if (legend.size > 0) for (const shape of shapesOf(map)) lookUp(lookup, namesOf(map, shape));
  const { tiles, warnings } = chooseTiles(map, lookup, options.meanings);
  const layers = chooseLayers(map, lookup);
  const unmatched = entries.filter(([name]) => !lookup.matched.has(foldCase(name)));
  const offered = `objects, tiles and layers are ${listed([...lookup.offered].map(quoted))}`;
  warnings.push(...unmatched.map(([name]) => unmatchedEntry(name, offered)));
  return { tiles, layers, warnings, hasUnmatched: unmatched.length > 0 };
}

/** Lays the choices that were made in the preview over the others. */
export function withPreview(
  choices: Choices,
  { tileLegend = {}, layerLegend = {} }: Hints,
): Choices {
  const tiles = new Map(choices.tiles);
  const layers = new Map(choices.layers);
  for (const [id, meaning] of Object.entries(tileLegend)) tiles.set(Number(id), meaning);
  for (const [index, meaning] of Object.entries(layerLegend)) layers.set(Number(index), meaning);
  return { ...choices, tiles, layers };
}
