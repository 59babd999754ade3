// The objects of a Tiled map, once the guesses about them have been weighed against each other.
import type { Problem } from '../../kernel/problems.ts';
import { listed, quoted } from '../errors.ts';
import type { BoardOptions } from '../reading.ts';
import { identifier, UNNAMED, type Identity } from './identity.ts';
import type { Layer } from './layers.ts';
import type { TiledMap } from './map.ts';
import { childrenOf, textOf } from './node.ts';
import { isRectangle, type Shape } from './shapes.ts';

const MOST_CANDIDATES = 10;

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
  /** The objects that may be the player. */
  candidates: MapObject[];
}

/** Every object, in the order of the file. */
export function* shapesOf({ layers }: TiledMap): Generator<Shape> {
  for (const layer of layers) {
    for (const node of childrenOf(layer.node, 'objects')) yield { node, layer };
  }
}

/** Pairs the objects with their identities, which are in the same order. */
function* identified(map: TiledMap, identities: readonly Identity[]): Generator<MapObject> {
  let index = 0;
  for (const { node, layer } of shapesOf(map)) {
    const { kind, meaning, guessed, weak } = identities[index++];
    yield { node, layer, kind, meaning, guessed, weak };
  }
}

/** The first pass, which only takes stock. */
function scan(objects: Iterable<MapObject>): Scan {
  const certain = new Set<string>();
  const candidates: MapObject[] = [];
  const withRectangles = new Set<Layer>();
  let hasUnnamedRectangles = false;
  for (const object of objects) {
    const { meaning, guessed, weak, kind } = object;
    if (meaning && !guessed) certain.add(meaning);
    else if (meaning === 'player') candidates.push(object);
    if ((meaning && !weak) || !isRectangle(object.node)) continue;
    withRectangles.add(object.layer);
    hasUnnamedRectangles ||= !meaning && kind.startsWith(UNNAMED);
  }
  return { certain, candidates, withRectangles, hasUnnamedRectangles };
}

/** Says why there is no player, when several objects could be. */
function ambiguityWarning(candidates: readonly MapObject[]): Problem {
  const names = listed(
    candidates
      .slice(0, MOST_CANDIDATES)
      .map(({ node, kind }) => quoted(textOf(node, 'name') || kind)),
  );
  const message = `several objects could be the player (${names}), so none was taken; call one "player", or name it as in --legend NAME=player`;
  return { ...candidates[0].node.where, message };
}

/** Whether a guess at a robot or at the player must give way. `players` are the likeliest candidates. */
function isOverruled(guessed: Identity, certain: Set<string>, players: MapObject[]): boolean {
  const { meaning, weak } = guessed;
  if (meaning === 'robot') return !weak && certain.has(meaning);
  if (meaning !== 'player') return false;
  return certain.has(meaning) || players.length > 1 || weak !== players[0].weak;
}

/** A name like a player's or a robot's counts only where the map has no certain one. Throws an InputError. */
export function objectsOf(map: TiledMap, options: BoardOptions): Objects {
  const proposed = Array.from(shapesOf(map), identifier(map, options));
  const { certain, candidates, ...rectangles } = scan(identified(map, proposed));
  const named = candidates.filter(({ weak }) => !weak);
  const players = named.length > 0 ? named : candidates;
  const settled = proposed.map((identity) => {
    const { kind, guessed } = identity;
    return guessed && isOverruled(identity, certain, players) ? { kind, guessed } : identity;
  });
  const ambiguous = !certain.has('player') && players.length > 1;
  const warnings = ambiguous ? [ambiguityWarning(players)] : [];
  const hasWalls = certain.has('wall');
  return { list: () => identified(map, settled), ...rectangles, hasWalls, warnings };
}
