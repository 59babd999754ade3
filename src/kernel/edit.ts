// Changing one value of one entity from outside the rules.
import { hasComponent } from 'bitecs';
import type { Field } from './components.ts';
import { census } from './entities.ts';
import type { Edit } from './game.ts';
import { grouped } from './limits.ts';
import type { Run } from './run.ts';
import type { World } from './world.ts';

/** The id of the entity numbered `serial` in `world`, if it lives. */
function findSerial(world: World, serial: number): number | undefined {
  return census(world).eids.find((eid) => world.serial[eid] === serial);
}

/** Why `value` does not suit `field`, if it does not. */
function refuseValue({ array, min, max }: Field, value: number): string | undefined {
  const whole = array !== Float64Array;
  if (value >= min && value <= max && (!whole || Number.isInteger(value))) return undefined;
  return `must be a ${whole ? 'whole ' : ''}number from ${grouped(min)} to ${grouped(max)}`;
}

/** Why `edit` cannot be made in `run`; nothing if it can. */
export function refuseEdit({ game, world, cursor }: Run, edit: Edit): string | undefined {
  const { serial, component, field, value } = edit;
  if (cursor !== undefined) return 'Finish the tick first: edits happen between ticks.';
  const eid = findSerial(world, serial);
  if (eid === undefined) return `There is no entity ${serial}.`;
  const known =
    Object.hasOwn(world.specs, component) && Object.hasOwn(world.specs[component], field);
  if (!known || !hasComponent(world, eid, world.components[component])) {
    return `Entity ${serial} has no ${component}.${field}.`;
  }
  const fault = refuseValue(world.specs[component][field], value);
  return fault ? `${component}.${field} ${fault}.` : game.refuseEdit?.(world, eid, edit);
}

/** Writes `edit`, which has not been refused, to `world`. */
export function writeEdit(world: World, { serial, component, field, value }: Edit): void {
  world.components[component][field][findSerial(world, serial)!] = value;
}
