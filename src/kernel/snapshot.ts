// Copying a world out of its stores, compactly and by name, so that later releases can read the copy.
import { BITS_PER_MASK, type Archetype } from './archetypes.ts';
import type { Column } from './components.ts';
import { allEntities, groupByArchetype } from './entities.ts';
import type { Progress, World } from './world.ts';

/** The values of one component, for the entities that have it, in the order of `Snapshot.serials`. */
export interface SavedComponent {
  name: string;
  fields: Record<string, Column>;
}

export interface Snapshot {
  /** The world's `Progress`, as JSON. */
  progress: string;
  serials: Column;
  /** For each entity, a bit for each of the first 31 `components`; then likewise for the next 31, and so on. */
  masks: Column;
  components: SavedComponent[];
}

/** The entities of each archetype. A snapshot lists them one group after another. */
type Groups = [Archetype, number[]][];

/** What a typed array costs beside its values, in bytes. */
const COLUMN_OVERHEAD = 200;

/** Signed integers of 8, 16 or 32 bits if all the values fit, else floats. */
function narrowest(source: Column, groups: Groups): new (length: number) => Column {
  let magnitudes = 0;
  for (const [, eids] of groups) {
    for (let i = 0; i < eids.length; i++) {
      const value = source[eids[i]];
      if ((value | 0) !== value) return Float64Array;
      magnitudes |= value ^ (value >> 31);
    }
  }
  if (magnitudes < 2 ** 7) return Int8Array;
  return magnitudes < 2 ** 15 ? Int16Array : Int32Array;
}

/** Packs one field of some entities side by side, in the narrowest array. */
function gather(source: Column, groups: Groups): Column {
  const count = groups.reduce((sum, [, eids]) => sum + eids.length, 0);
  const packed = new (narrowest(source, groups))(count);
  let next = 0;
  for (const [, eids] of groups) {
    for (let i = 0; i < eids.length; i++) packed[next++] = source[eids[i]];
  }
  return packed;
}

/** The masks of all the entities, for a snapshot of the components with these names. */
function masksOf(groups: Groups, used: readonly string[], count: number): Column {
  const length = count * Math.ceil(used.length / BITS_PER_MASK);
  const masks = used.length < 16 ? new Int16Array(length) : new Int32Array(length);
  for (let first = 0, next = 0; first < used.length; first += BITS_PER_MASK) {
    const some = used.slice(first, first + BITS_PER_MASK);
    for (const [{ names }, eids] of groups) {
      const mask = some.reduce(
        (bits, name, bit) => bits | (Number(names.includes(name)) << bit),
        0,
      );
      masks.fill(mask, next, (next += eids.length));
    }
  }
  return masks;
}

/** Picks out the fields that a snapshot keeps as JSON. */
function progressOf({ tick, status, score, nextSerial, input, events, vars }: World): Progress {
  return { tick, status, score, nextSerial, input, events, vars };
}

/** A copy of all that can change. It lists only the components that some entity has. */
export function takeSnapshot(world: World): Snapshot {
  const groups = [...groupByArchetype(world, allEntities(world))];
  const components = Object.entries(world.components).flatMap(([name, store]) => {
    const holders = groups.filter(([{ names }]) => names.includes(name));
    if (holders.length === 0) return [];
    const fields = Object.entries(store).map(([field, column]) => [field, gather(column, holders)]);
    return { name, fields: Object.fromEntries(fields) as Record<string, Column> };
  });
  const serials = gather(world.serial, groups);
  const used = components.map(({ name }) => name);
  const masks = masksOf(groups, used, serials.length);
  return { progress: JSON.stringify(progressOf(world)), serials, masks, components };
}

/** Whether the entity in a row of the snapshot has the component with this index in its list. */
export function savedWith({ masks, serials }: Snapshot, row: number, index: number): boolean {
  const mask = masks[Math.floor(index / BITS_PER_MASK) * serials.length + row];
  return ((mask >>> (index % BITS_PER_MASK)) & 1) === 1;
}

/** An estimate, for the history's budget. */
export function snapshotBytes({ progress, serials, masks, components }: Snapshot): number {
  const columns = [serials, masks, ...components.flatMap(({ fields }) => Object.values(fields))];
  return columns.reduce(
    (sum, column) => sum + column.byteLength + COLUMN_OVERHEAD,
    progress.length,
  );
}
