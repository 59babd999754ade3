// What the inspector may change in a maze.
import { hasPoint } from '../../../grid/bit-grid.ts';
import { positionOf } from '../../../grid/position.ts';
import { onBoard } from '../../../grid/square.ts';
import { hasComponent } from '../../../kernel/ecs.ts';
import { PRESENT } from '../../../kernel/edit.ts';
import { componentNamesOf } from '../../../kernel/entities.ts';
import type { Edit } from '../../../kernel/game.ts';
import { mixFault } from './pieces/mixes.ts';
import { TRAIT_NAMES, TRAITS } from './pieces/traits.ts';
import type { MazeWorld } from './world.ts';

/** The traits that a robot or a piece can be given or lose. Being a robot is fixed, and so is what is implied. */
export function optionalComponents(world: MazeWorld, eid: number): string[] {
  if (!hasComponent(world, eid, world.components.Piece)) return [];
  const fixed = ['Robot', ...Object.keys(world.implied?.(componentNamesOf(world, eid)) ?? {})];
  return TRAIT_NAMES.map((name) => TRAITS[name].component).filter((name) => !fixed.includes(name));
}

/** The reason, if adding or removing the trait would leave a mix with no meaning. */
function refuseTrait(
  world: MazeWorld,
  eid: number,
  { component, value }: Edit,
): string | undefined {
  const others = componentNamesOf(world, eid).filter((name) => name !== component);
  const names = value ? [...others, component] : others;
  const fault = mixFault(TRAIT_NAMES.filter((name) => names.includes(TRAITS[name].component)));
  return fault && `${fault[0].toUpperCase()}${fault.slice(1)}.`;
}

/** The reason, if the entity may not stand on the new square. */
function refuseMove(world: MazeWorld, eid: number, { field, value }: Edit): string | undefined {
  const here = positionOf(world, eid);
  if (here[field as 'x' | 'y'] === value) return undefined;
  const target = { ...here, [field]: value };
  const kind = (['Robot', 'Wall', 'Piece'] as const).find((name) =>
    hasComponent(world, eid, world.components[name]),
  );
  if (!kind) return undefined;
  if (!onBoard(world, target)) return `A ${kind.toLowerCase()} must stay on the board.`;
  const taken = kind !== 'Piece' && hasPoint(kind === 'Robot' ? world.robots : world.walls, target);
  return taken ? `Another ${kind.toLowerCase()} is on that square.` : undefined;
}

/** The reason, if the world would be left in a state that the rules cannot reach. */
export function refuseEdit(world: MazeWorld, eid: number, edit: Edit): string | undefined {
  const { component, field, value } = edit;
  if (field === PRESENT) return refuseTrait(world, eid, edit);
  const isTrait = TRAIT_NAMES.some((name) => TRAITS[name].component === component);
  if (isTrait && !hasComponent(world, eid, world.components.Piece)) {
    return `${component} is fixed for this kind of thing. Only robots and pieces have traits of their own.`;
  }
  if (field === 'lives' && !Number.isInteger(value)) return 'Lives are a whole number.';
  if (field === 'shots' && !Number.isInteger(value)) return 'Shots are a whole number.';
  return component === 'Position' ? refuseMove(world, eid, edit) : undefined;
}
