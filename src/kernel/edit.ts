// Changing one value of one entity from outside the rules.
import { flag, type Field } from './components.ts';
import { hasComponent, removeComponent } from './ecs.ts';
import { allEntities, attach } from './entities.ts';
import type { Edit } from './game.ts';
import { formatNumber } from './limits.ts';
import type { Run } from './run.ts';
import type { World } from './world.ts';

/** The field of an edit that adds or removes its component. */
export const PRESENT = 'present';

/** The entity's id, if it lives. It searches them all. */
function findSerial(world: World, serial: number): number | undefined {
  return allEntities(world).find((eid) => world.serial[eid] === serial);
}

/** Words that follow the field's name, if the value is out of range or not whole. */
function refuseValue({ array, min, max }: Field, value: number): string | undefined {
  const whole = array !== Float64Array;
  if (value >= min && value <= max && (!whole || Number.isInteger(value))) return undefined;
  return `must be a ${whole ? 'whole ' : ''}number from ${formatNumber(min)} to ${formatNumber(max)}`;
}

/** Nothing if the entity lacks it. `present` is a flag, but only for an optional component. */
function editedField({ game, world }: Run, eid: number, edit: Edit): Field | undefined {
  const { component, field } = edit;
  if (field === PRESENT) {
    return game.optionalComponents?.(world, eid).includes(component) ? flag() : undefined;
  }
  const known =
    Object.hasOwn(world.specs, component) && Object.hasOwn(world.specs[component], field);
  if (!known || !hasComponent(world, eid, world.components[component])) return undefined;
  return world.specs[component][field];
}

/** The reason, in a sentence; nothing if the edit can be made. */
export function refuseEdit(run: Run, edit: Edit): string | undefined {
  const { game, world, cursor } = run;
  const name = `${edit.component}.${edit.field}`;
  if (cursor !== undefined) return 'Finish the tick first: edits happen between ticks.';
  const eid = findSerial(world, edit.serial);
  if (eid === undefined) return `There is no entity ${edit.serial}.`;
  const field = editedField(run, eid, edit);
  if (!field) return `Entity ${edit.serial} has no ${name}.`;
  const fault = refuseValue(field, edit.value);
  return fault ? `${name} ${fault}.` : game.refuseEdit?.(world, eid, edit);
}

/** Each field is as near to 0 as it may be. A component that is there already stays as it is. */
function addBlank(world: World, eid: number, component: string): void {
  if (hasComponent(world, eid, world.components[component])) return;
  const fields = Object.entries(world.specs[component]);
  const values = fields.map(([name, { min }]) => [name, Math.max(0, min)]);
  attach(world, eid, { [component]: Object.fromEntries(values) });
}

/** Makes an edit that has not been refused. */
export function writeEdit(world: World, { serial, component, field, value }: Edit): void {
  const eid = findSerial(world, serial)!;
  if (field !== PRESENT) world.components[component][field][eid] = value;
  else if (value === 1) addBlank(world, eid, component);
  else removeComponent(world, eid, world.components[component]);
}
