// The player and robots among the objects of a Tiled map, and the points that they stand on.
import { spelling } from '../nearest.ts';
import type { Where } from '../places.ts';
import type { Layer } from './layers.ts';
import { childrenOf, numberOf, textOf, type TiledNode } from './node.ts';
import { ID_MASK } from './tile-data.ts';

type Role = 'player' | 'robot';

interface Point {
  x: number;
  y: number;
}

/** A player or robot, with its centre in pixels. */
export interface Figure extends Point {
  role: Role;
  where: Where;
}

/** The role that the name, type or class of `node` gives it, if any. */
export function roleOf(node: TiledNode): Role | undefined {
  const roles = ['name', 'type', 'class'].map((key) =>
    spelling(textOf(node, key), ['player', 'robot']),
  );
  return roles.find(Boolean) as Role | undefined;
}

/** By tile id, the roles that the tilesets inside `map` give to the objects that show a tile. */
function tileRoles(map: TiledNode): Map<number, Role> {
  const roles = new Map<number, Role>();
  for (const tileset of childrenOf(map, 'tilesets')) {
    // Old maps keep their tiles in an object, and give them no class.
    if (!Array.isArray(tileset.fields.tiles)) continue;
    for (const tile of childrenOf(tileset, 'tiles')) {
      const role = roleOf(tile);
      if (role) roles.set(numberOf(tileset, 'firstgid') + numberOf(tile, 'id'), role);
    }
  }
  return roles;
}

/** Half way between the least and the most that `points` have under `key`. */
function middle(points: readonly TiledNode[], key: string): number {
  const values = points.map((point) => numberOf(point, key)).sort((a, b) => a - b);
  return (values[0] + values.at(-1)!) / 2;
}

/** From the anchor of `object` in `map` to its centre, before it is turned. */
function reachOf(map: TiledNode, object: TiledNode): Point {
  const points = [...childrenOf(object, 'polygon'), ...childrenOf(object, 'polyline')];
  if (points.length > 0) return { x: middle(points, 'x'), y: middle(points, 'y') };
  const [width, height] = [numberOf(object, 'width', 0), numberOf(object, 'height', 0)];
  if (!numberOf(object, 'gid', 0)) return { x: width / 2, y: height / 2 };
  return {
    x: (width || numberOf(map, 'tilewidth')) / 2,
    y: -(height || numberOf(map, 'tileheight')) / 2,
  };
}

/** The centre of `object`, in `layer` of `map`. */
function centreOf(map: TiledNode, { offset }: Layer, object: TiledNode): Point {
  const reach = reachOf(map, object);
  const angle = (numberOf(object, 'rotation', 0) * Math.PI) / 180;
  // oxlint-disable-next-line no-restricted-properties -- rounded, so that all engines agree
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)].map(
    (value) => Math.round(value * 1e6) / 1e6,
  );
  return {
    x: offset.x + numberOf(object, 'x', 0) + reach.x * cos - reach.y * sin,
    y: offset.y + numberOf(object, 'y', 0) + reach.x * sin + reach.y * cos,
  };
}

/** The player and robots in `layers` of `map`. Throws an InputError. */
export function* figuresOf(map: TiledNode, layers: readonly Layer[]): Generator<Figure> {
  const roles = tileRoles(map);
  for (const layer of layers) {
    for (const object of childrenOf(layer.node, 'objects')) {
      const role = roleOf(object) ?? roles.get(numberOf(object, 'gid', 0) & ID_MASK);
      if (role) yield { role, where: object.where, ...centreOf(map, layer, object) };
    }
  }
}
