// What the inspector may change in a maze.
import { hasPoint } from '../../../grid/bit-grid.ts';
import { positionOf } from '../../../grid/position.ts';
import { onBoard } from '../../../grid/square.ts';
import { PRESENT } from '../../../kernel/edit.ts';
import type { Edit } from '../../../kernel/game.ts';
import { systemsFor } from '../../../kernel/tick.ts';
import { BIT, withoutImplied, type Component } from './components.ts';
import { mixFault } from './pieces/mixes.ts';
import { TRAIT_NAMES, TRAITS } from './pieces/traits.ts';
import { has } from './queries.ts';
import { systems } from './systems/list.ts';
import type { MazeWorld } from './world.ts';

/** The traits that a piece can be given or lose. Whether it is a robot is fixed. */
export function optionalComponents(world: MazeWorld, eid: number): string[] {
  const traits = has(world, eid, BIT.Piece) ? TRAIT_NAMES.filter((name) => name !== 'robot') : [];
  return traits.map((name) => TRAITS[name].component);
}

/** A level has only the systems that its pieces need, so a trait added later may have none to act on it. */
function missingSystem({ level }: MazeWorld, component: string): string | undefined {
  const trait = TRAIT_NAMES.find((name) => TRAITS[name].component === component)!;
  const used = systemsFor(systems, level);
  const needed = systemsFor(systems, { ...level, pieces: { '?': { [trait]: 1 } } });
  const missing = needed.find((system) => !used.includes(system));
  return (
    missing && `No piece of this level has "${trait}", so its turn has no ${missing.name} system.`
  );
}

/** The reason, if adding or removing the trait would leave a mix with no meaning or no system. */
function refuseTrait(
  world: MazeWorld,
  eid: number,
  { component, value }: Edit,
): string | undefined {
  const bit = BIT[component as Component];
  const mask = value ? world.tables.masks[eid] | bit : world.tables.masks[eid] & ~bit;
  const fault = mixFault(TRAIT_NAMES.filter((name) => mask & BIT[TRAITS[name].component]));
  if (fault) return `${fault[0].toUpperCase()}${fault.slice(1)}.`;
  return value ? missingSystem(world, component) : undefined;
}

/** The reason, if the entity may not stand on the new square. */
function refuseMove(world: MazeWorld, eid: number, { field, value }: Edit): string | undefined {
  const here = positionOf(world, eid);
  if (here[field as 'x' | 'y'] === value) return undefined;
  const target = { ...here, [field]: value };
  const kind = (['Robot', 'Wall', 'Piece'] as const).find((name) => has(world, eid, BIT[name]));
  if (!kind) return undefined;
  if (!onBoard(world, target)) return `A ${kind.toLowerCase()} must stay on the board.`;
  const taken = kind !== 'Piece' && hasPoint(kind === 'Robot' ? world.robots : world.walls, target);
  return taken ? `Another ${kind.toLowerCase()} is on that square.` : undefined;
}

/** The reason, if the world would be left in a state that the rules cannot reach. */
export function refuseEdit(world: MazeWorld, eid: number, edit: Edit): string | undefined {
  const { component, field, value } = edit;
  if (field === PRESENT) return refuseTrait(world, eid, edit);
  if (!(withoutImplied(world.tables.masks[eid]) & BIT[component as Component])) {
    return `${component} is fixed for this kind of thing. Only pieces have traits of their own.`;
  }
  if (field === 'lives' && !Number.isInteger(value)) return 'Lives are a whole number.';
  if (field === 'shots' && !Number.isInteger(value)) return 'Shots are a whole number.';
  return component === 'Position' ? refuseMove(world, eid, edit) : undefined;
}
