// Copying a world out of its stores, compactly and by name, so that later releases can read the copy.
import type { Column } from './components.ts';
import { listEntities, membersByBit } from './entities.ts';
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
  /** For each entity, bit n is set if it has the nth of `components`. */
  masks: Column;
  components: SavedComponent[];
}

/** What a typed array costs beside its values, in bytes. */
const COLUMN_OVERHEAD = 200;

/** Signed integers of 8, 16 or 32 bits if all the values fit, else floats. */
function narrowest(
  source: ArrayLike<number>,
  eids: ArrayLike<number>,
): new (length: number) => Column {
  let magnitudes = 0;
  for (let i = 0; i < eids.length; i++) {
    const value = source[eids[i]];
    if ((value | 0) !== value) return Float64Array;
    magnitudes |= value ^ (value >> 31);
  }
  if (magnitudes < 2 ** 7) return Int8Array;
  return magnitudes < 2 ** 15 ? Int16Array : Int32Array;
}

/** Packs one field of some entities side by side, in the narrowest array. */
function gather(source: ArrayLike<number>, eids: ArrayLike<number>): Column {
  const packed = new (narrowest(source, eids))(eids.length);
  for (let i = 0; i < eids.length; i++) packed[i] = source[eids[i]];
  return packed;
}

/** Picks out the fields that a snapshot keeps as JSON. */
function progressOf({ tick, status, score, nextSerial, input, events, vars }: World): Progress {
  return { tick, status, score, nextSerial, input, events, vars };
}

/** A copy of all that can change. */
export function takeSnapshot(world: World): Snapshot {
  const { eids, masks } = listEntities(world);
  const membersOf = membersByBit(eids, masks, Object.keys(world.specs).length);
  const components = Object.entries(world.components).map(([name, store], bit) => {
    const members = membersOf[bit];
    if (members.length === 0) return { name, fields: {} };
    const fields = Object.entries(store).map(([field, column]) => [field, gather(column, members)]);
    return { name, fields: Object.fromEntries(fields) as Record<string, Column> };
  });
  const progress = JSON.stringify(progressOf(world));
  return { progress, serials: gather(world.serial, eids), masks: gather(masks, eids), components };
}

/** An estimate, for the history's budget. */
export function snapshotBytes({ progress, serials, masks, components }: Snapshot): number {
  const columns = [serials, masks, ...components.flatMap(({ fields }) => Object.values(fields))];
  return columns.reduce(
    (sum, column) => sum + column.byteLength + COLUMN_OVERHEAD,
    progress.length,
  );
}
