// What a Tiled map holds that its author may expect in the level, but that is not read.
import type { Problem } from '../../kernel/problems.ts';
import { quoted } from '../places.ts';
import type { Layer } from './layers.ts';
import { childrenOf, numberOf, textOf, type TiledNode } from './node.ts';
import { roleOf } from './objects.ts';
import { isNamed } from './walls.ts';

/** A warning for the first object in `layer` that keeps its class or size in a template file. */
function templateWarning({ node }: Layer): Problem[] {
  for (const object of childrenOf(node, 'objects')) {
    const template = textOf(object, 'template');
    if (!template) continue;
    const effect = roleOf(object) ? 'may be placed a square off' : 'are not placed';
    const message = `template files are not read, so objects such as this one from ${quoted(template)} ${effect}; detach them in Tiled`;
    return [{ ...object.where, message }];
  }
  return [];
}

/** A warning if `layer` is named for walls but holds shapes. */
function shapeWarning(layer: Layer): Problem[] {
  if (
    textOf(layer.node, 'type') !== 'objectgroup' ||
    !isNamed({ ...layer, names: layer.names.slice(-1) })
  )
    return [];
  return [
    { ...layer.node.where, message: 'shapes are not read as walls; paint them in a tile layer' },
  ];
}

/** A warning for each of the `walls` of `map` that is shifted half a tile or more from the first. */
function shiftWarnings(map: TiledNode, walls: readonly Layer[]): Problem[] {
  const shifted = walls.filter(
    ({ offset }) =>
      Math.abs(offset.x - walls[0].offset.x) * 2 >= numberOf(map, 'tilewidth', Number.MAX_VALUE) ||
      Math.abs(offset.y - walls[0].offset.y) * 2 >= numberOf(map, 'tileheight', Number.MAX_VALUE),
  );
  const message = "this layer's offset is ignored; move its tiles instead";
  return shifted.map(({ node }) => ({ ...node.where, message }));
}

/** The warnings on `map`, which has `layers`, of which `walls` hold its walls. */
export function cautions(
  map: TiledNode,
  layers: readonly Layer[],
  walls: readonly Layer[],
): Problem[] {
  return [
    ...layers.flatMap(templateWarning),
    ...layers.flatMap(shapeWarning),
    ...shiftWarnings(map, walls),
  ];
}
