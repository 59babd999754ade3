// What a system changed: the difference between two snapshots, entity by entity.
import type { Specs } from '../../kernel/components.ts';
import { savedWith, type Snapshot } from '../../kernel/snapshot.ts';
import type { Progress, World } from '../../kernel/world.ts';
import type { Point } from '../../grid/square.ts';
import { positionOf, valueText, type Components, type EntityNamer } from './entity.ts';

export interface EntityChange {
  serial: number;
  kind: string;
  /** The names of its components. */
  names: string[];
  /** What became of it, in a word. */
  fate: 'added' | 'removed' | 'moved' | 'changed';
  /** Each difference, in words. */
  notes: string[];
  from?: Point;
  to?: Point;
}

/** Each entity's components, by serial number. */
function unpack(snapshot: Snapshot): Map<number, Components> {
  const { serials, components } = snapshot;
  const entities = Array.from(serials, (): Components => ({}));
  components.forEach(({ name, fields }, component) => {
    const members = entities.filter((_, row) => savedWith(snapshot, row, component));
    members.forEach((entity, index) => {
      entity[name] = {};
      for (const field in fields) entity[name][field] = fields[field][index];
    });
  });
  return new Map(entities.map((entity, index) => [serials[index], entity]));
}

/** Phrases for one component, such as `gains Health` or `Position.x 5 → 4`. */
function notesOn(specs: Specs, name: string, before: Components, after: Components): string[] {
  const old = before[name];
  const now = after[name];
  if (!old) return now ? [`gains ${name}`] : [];
  if (!now) return [`loses ${name}`];
  return Object.entries(specs[name])
    .filter(([key]) => old[key] !== now[key])
    .map(
      ([key, field]) =>
        `${name}.${key} ${valueText(field, old[key])} → ${valueText(field, now[key])}`,
    );
}

/** What became of an entity, if anything did. It is missing from `before` if new, and from `after` if gone. */
function compare(
  specs: Specs,
  before?: Components,
  after?: Components,
): Omit<EntityChange, 'serial' | 'kind' | 'names'> | undefined {
  const from = positionOf(before);
  const to = positionOf(after);
  if (!before || !after) return { from, to, fate: after ? 'added' : 'removed', notes: [] };
  const notes = Object.keys(specs).flatMap((name) => notesOn(specs, name, before, after));
  const moved = from?.x !== to?.x || from?.y !== to?.y;
  return notes.length > 0 ? { from, to, fate: moved ? 'moved' : 'changed', notes } : undefined;
}

/** The entities that differ between two snapshots, oldest first. */
export function entityChanges(
  world: World,
  snapshots: readonly [before: Snapshot, after: Snapshot],
  nameOf: EntityNamer,
): EntityChange[] {
  const [old, now] = snapshots.map(unpack);
  const serials = [...new Set([...old.keys(), ...now.keys()])].sort((a, b) => a - b);
  return serials.flatMap((serial) => {
    const change = compare(world.specs, old.get(serial), now.get(serial));
    if (!change) return [];
    const components = (now.get(serial) ?? old.get(serial))!;
    return { ...change, serial, kind: nameOf(world, components), names: Object.keys(components) };
  });
}

/** The status and the game's own values, by name. */
function worldValues(snapshot: Snapshot): Record<string, unknown> {
  const { status, vars } = JSON.parse(snapshot.progress) as Progress;
  return { status, ...vars };
}

/** Of the values that belong to no entity. A long one is only said to have changed. */
export function valueChanges(before: Snapshot, after: Snapshot): string[] {
  const old = worldValues(before);
  const now = worldValues(after);
  return Object.keys({ ...old, ...now }).flatMap((key) => {
    const [was, is] = [old[key], now[key]].map((value) => JSON.stringify(value) ?? 'none');
    if (was === is) return [];
    return was.length + is.length > 40
      ? `${key} changed`
      : `${key} ${was} → ${is}`.replaceAll('"', '');
  });
}
