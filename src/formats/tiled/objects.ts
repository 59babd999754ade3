// What each object of a Tiled map stands for: by the legend, a property, its name, or a guess.
import type { Problem } from '../../kernel/problems.ts';
import { unknownMeaning } from '../legend.ts';
import { foldCase, matchName } from '../nearest.ts';
import { listed, quoted, refuse } from '../errors.ts';
import type { BoardOptions } from '../reading.ts';
import type { Layer } from './layers.ts';
import type { TiledMap } from './map.ts';
import { likelyRole } from './names.ts';
import { childrenOf, textOf, type TiledNode } from './node.ts';
import { pieceProperty } from './properties.ts';
import { isRectangle, tileIdOf, type Shape } from './shapes.ts';
import { tileOf } from './tilesets.ts';

const UNNAMED = 'unnamed in ';
const MOST_CACHED = 10_000;
const MOST_CANDIDATES = 10;

/** What an object's names say of it. */
interface Identity {
  /** The name that gave it its meaning, else the most general that it has. A legend can use it. */
  kind: string;
  /** Nothing if it is not placed, or is a wall only by its layer. */
  meaning?: string;
  /** Whether the meaning comes from a name that is only like `player` or `robot`. */
  guessed?: boolean;
}

export type MapObject = Shape & Identity;

/** The objects of a map. They can be a million, so they are listed anew for each pass and not kept. */
export interface Objects {
  list(): Generator<MapObject>;
  /** The layers that have a rectangle with no meaning of its own, which could be a wall. */
  withRectangles: Set<Layer>;
  /** Whether any such rectangle has no name either, as those drawn for collisions have none. */
  hasUnnamedRectangles: boolean;
  /** Whether the legend made any object a wall. */
  hasWalls: boolean;
  warnings: Problem[];
}

interface Scan extends Pick<Objects, 'withRectangles' | 'hasUnnamedRectangles'> {
  /** The meanings that some object has with no guessing. */
  certain: Set<string>;
  /** The first few objects that may be the player. */
  candidates: MapObject[];
}

/** Its own name first, then its class and its tile's. An object with none gets one that says where it is from. */
function namesOf(map: TiledMap, { node, layer }: Shape): string[] {
  const id = tileIdOf(node);
  const own = ['name', 'type', 'class'].map((key) => textOf(node, key));
  const names = [...own, tileOf(map.tilesets, id)?.type ?? ''].filter(Boolean);
  if (names.length > 0) return names;
  return [id ? `tile ${id}` : UNNAMED + (layer.names.at(-1)!.slice(0, 30) || 'a layer')];
}

/** The first name that a rule gives a meaning. */
function firstMatch(
  names: string[],
  rule: (name: string) => string | undefined,
): Identity | undefined {
  const kind = names.find(rule);
  return kind === undefined ? undefined : { kind, meaning: rule(kind) };
}

/** A name like a robot's outranks one like the player's: a "spawn" of class "enemy" is a robot. */
function guess(names: string[]): Identity | undefined {
  const own = names.filter((name) => !name.startsWith(UNNAMED));
  const [robot, player] = ['robot', 'player'].map((role) =>
    firstMatch(own, (name) => (likelyRole(name) === role ? role : undefined)),
  );
  return robot ?? player;
}

/** Goes by the legend, then by a `piece` property, then by the exact names, and then guesses. */
function identify(names: string[], piece: string, legend: Map<string, string>): Identity {
  const kind = names[1] ?? names[0];
  const certain =
    firstMatch(names, (name) => legend.get(foldCase(name))) ??
    (piece ? { kind, meaning: piece } : undefined) ??
    firstMatch(names, (name) => matchName(name, ['player', 'robot']));
  return certain ?? { kind, ...guess(names), guessed: true };
}

/** The object's `piece` property or its tile's, properly spelt; empty if none. Refuses an unknown name. */
function pieceOf(map: TiledMap, node: TiledNode, meanings: readonly string[]): string {
  const word = pieceProperty(node.fields) || tileOf(map.tilesets, tileIdOf(node))?.piece;
  if (!word) return '';
  return matchName(word, meanings) ?? refuse(unknownMeaning(word, meanings), node.where);
}

/** Gives a function that identifies an object. Most objects share their names, so it caches its answers. */
function identifier(map: TiledMap, options: BoardOptions): (shape: Shape) => Identity {
  const entries = Object.entries(options.legend ?? {});
  const legend = new Map(entries.map(([name, meaning]) => [foldCase(name), meaning]));
  const cache = new Map<string, Identity>();
  return (shape) => {
    const names = namesOf(map, shape);
    const inLegend = legend.size > 0 && names.some((name) => legend.has(foldCase(name)));
    const piece = inLegend ? '' : pieceOf(map, shape.node, options.meanings);
    const key = [piece, ...names].join('\n');
    const identity = cache.get(key) ?? identify(names, piece, legend);
    if (cache.size < MOST_CACHED) cache.set(key, identity);
    return identity;
  };
}

/** Every object, in the order of the file. */
function* shapesOf({ layers }: TiledMap): Generator<Shape> {
  for (const layer of layers) {
    for (const node of childrenOf(layer.node, 'objects')) yield { node, layer };
  }
}

/** Pairs the objects with their identities, which are in the same order. */
function* identified(map: TiledMap, identities: readonly Identity[]): Generator<MapObject> {
  let index = 0;
  for (const { node, layer } of shapesOf(map)) {
    const { kind, meaning, guessed } = identities[index++];
    yield { node, layer, kind, meaning, guessed };
  }
}

/** The first pass, which only takes stock. */
function scan(objects: Iterable<MapObject>): Scan {
  const certain = new Set<string>();
  const candidates: MapObject[] = [];
  const withRectangles = new Set<Layer>();
  let hasUnnamedRectangles = false;
  for (const object of objects) {
    const { meaning, guessed, kind } = object;
    if (meaning && !guessed) certain.add(meaning);
    else if (meaning === 'player' && candidates.length < MOST_CANDIDATES) candidates.push(object);
    if (meaning || !isRectangle(object.node)) continue;
    withRectangles.add(object.layer);
    hasUnnamedRectangles ||= kind.startsWith(UNNAMED);
  }
  return { certain, candidates, withRectangles, hasUnnamedRectangles };
}

/** Says why there is no player, when several objects could be. */
function ambiguityWarning(candidates: readonly MapObject[]): Problem {
  const names = listed(candidates.map(({ node, kind }) => quoted(textOf(node, 'name') || kind)));
  const message = `several objects could be the player (${names}), so none was taken; call one "player", or name it as in --legend NAME=player`;
  return { ...candidates[0].node.where, message };
}

/** A guess stands only where the map has no certain player, or no certain robot. Throws an InputError. */
export function objectsOf(map: TiledMap, options: BoardOptions): Objects {
  const proposed = Array.from(shapesOf(map), identifier(map, options));
  const { certain, candidates, ...rectangles } = scan(identified(map, proposed));
  const ambiguous = !certain.has('player') && candidates.length > 1;
  const settled = proposed.map((identity) => {
    const { kind, meaning = '', guessed } = identity;
    const overruled = guessed && (certain.has(meaning) || (ambiguous && meaning === 'player'));
    return overruled ? { kind, guessed } : identity;
  });
  const warnings = ambiguous ? [ambiguityWarning(candidates)] : [];
  const hasWalls = certain.has('wall');
  return { list: () => identified(map, settled), ...rectangles, hasWalls, warnings };
}
