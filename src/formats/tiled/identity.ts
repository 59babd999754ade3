// What one object of a Tiled map stands for: by the legend, a property, its name, or a guess.
import { refuse } from '../errors.ts';
import { foldedLegend, LETTERS, unknownMeaning } from '../legend.ts';
import { foldCase, matchName } from '../nearest.ts';
import type { BoardOptions } from '../reading.ts';
import type { TiledMap } from './map.ts';
import { likelyRole, pieceCalled } from './names.ts';
import { textOf, type TiledNode } from './node.ts';
import { pieceProperty } from './properties.ts';
import { tileIdOf, type Shape } from './shapes.ts';
import { tileOf } from './tilesets.ts';

export const UNNAMED = 'unnamed in ';
const NAMELESS = /^(?:unnamed in |tile \d+$)/;
const MOST_CACHED = 10_000;

/** What an object's names say of it. */
export interface Identity {
  /** The name that gave it its meaning, else the most general that it has. A legend can use it. */
  kind: string;
  /** Nothing if it is not placed, or is a wall only by its layer. */
  meaning?: string;
  /** Whether the meaning is a guess from a name, which must not spoil the map. */
  guessed?: boolean;
  /** Whether the guess is from a piece's name or the layer's. It gives way to what the layer is taken for. */
  weak?: boolean;
}

/** Its own name first, then its class and its tile's. An object with none gets one that says where it is from. */
export function namesOf(map: TiledMap, { node, layer }: Shape): string[] {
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

/** Whether an object is a line or a label, such as an enemy's path, and not a thing on the board. */
function isNote({ node: { fields } }: Shape): boolean {
  return Boolean(fields.polyline ?? fields.polygon ?? fields.text);
}

/** What the name of an object's layer, or else of a group round that, says that it is. */
function byLayerName(shape: Shape, pieces: readonly string[]): string | undefined {
  const meanings = shape.layer.names.map((name) => likelyRole(name) ?? pieceCalled(name, pieces));
  return meanings.findLast(Boolean);
}

/** The last resort: a standard piece's name, or for an object with no name that of its layer. */
function weakGuess(
  shape: Shape,
  names: string[],
  meanings: readonly string[],
): Identity | undefined {
  if (isNote(shape)) return undefined;
  const pieces = meanings.filter((meaning) => !(meaning in LETTERS));
  const named = firstMatch(names, (name) => pieceCalled(name, pieces));
  const meaning = NAMELESS.test(names[0]) ? byLayerName(shape, pieces) : named?.meaning;
  return meaning ? { kind: names[0], ...named, meaning, guessed: true, weak: true } : undefined;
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
export function identifier(map: TiledMap, options: BoardOptions): (shape: Shape) => Identity {
  const legend = foldedLegend(options.legend);
  const cache = new Map<string, Identity>();
  return (shape) => {
    const names = namesOf(map, shape);
    const inLegend = legend.size > 0 && names.some((name) => legend.has(foldCase(name)));
    const piece = inLegend ? '' : pieceOf(map, shape.node, options.meanings);
    const key = [shape.layer.index, isNote(shape), piece, ...names].join('\n');
    if (cache.has(key)) return cache.get(key)!;
    const found = identify(names, piece, legend);
    const identity = found.meaning ? found : (weakGuess(shape, names, options.meanings) ?? found);
    if (cache.size < MOST_CACHED) cache.set(key, identity);
    return identity;
  };
}
