// Putting a snapshot back in place. Entities that both sides have are kept: adding one is the slow part.
import { archetypeNamed, extended, type Archetype } from './archetypes.ts';
import type { Column, Specs, Values } from './components.ts';
import { addNumbered, allEntities, attach } from './entities.ts';
import { asPart, complete, inChunks, type Job } from './job.ts';
import { savedWith, type Snapshot } from './snapshot.ts';
import { archetypeOf, preferId, removeEntity } from './tables.ts';
import type { Progress, World } from './world.ts';

/** What a set of saved components comes to in today's world. */
interface Layout {
  readonly archetype: Archetype;
  /** By the index of each of the snapshot's components, whether the rows have it. */
  readonly saved: readonly boolean[];
  /** The implied components that an older release did not save, if any. */
  readonly missing?: Values<Specs>;
}

/** Rows in a stretch, without its end, that have the same components. */
interface Stretch {
  readonly from: number;
  to: number;
  readonly layout: Layout;
}

/** What is known of each row of the snapshot. */
interface Rows {
  readonly snapshot: Snapshot;
  readonly stretches: Stretch[];
  readonly archetypeIds: Int32Array;
  /** Its entity, or 0 while it has none. */
  readonly eids: Int32Array;
  /** By serial number: the row, plus 1. */
  readonly bySerial: Int32Array;
}

/** Goes by the components' names, as a later release may have more of them, in another order. */
function layoutOf(world: World, snapshot: Snapshot, row: number): Layout {
  const { archetypes } = world.tables;
  const saved = snapshot.components.map((_, index) => savedWith(snapshot, row, index));
  const names = snapshot.components.flatMap(({ name }, index) => (saved[index] ? name : []));
  const lacking = Object.entries(world.implied?.(names) ?? {}).filter(
    ([name]) => !names.includes(name),
  );
  const missing = Object.fromEntries(lacking);
  const archetype = extended(archetypes, archetypeNamed(archetypes, names), missing);
  return { archetype, saved, missing: lacking.length > 0 ? missing : undefined };
}

/** Whether a row has the same masks as the one before it. */
function continues({ masks, serials }: Snapshot, row: number): boolean {
  for (let at = row; at < masks.length; at += serials.length)
    if (masks[at] !== masks[at - 1]) return false;
  return true;
}

/** Splits the rows wherever their components change. */
function findStretches(world: World, snapshot: Snapshot): Stretch[] {
  const { masks, serials } = snapshot;
  const layouts = new Map<string, Layout>();
  const stretches: Stretch[] = [];
  for (let from = 0, to = 1; from < serials.length; from = to++) {
    while (to < serials.length && continues(snapshot, to)) to++;
    let key = '';
    for (let at = from; at < masks.length; at += serials.length) key += `${masks[at]} `;
    if (!layouts.has(key)) layouts.set(key, layoutOf(world, snapshot, from));
    stretches.push({ from, to, layout: layouts.get(key)! });
  }
  return stretches;
}

/** Indexes the rows by serial number. No row has an entity yet. */
function* readRows(world: World, snapshot: Snapshot): Job<Rows> {
  const { length } = snapshot.serials;
  const stretches = findStretches(world, snapshot);
  const archetypeIds = new Int32Array(length);
  const bySerial = new Int32Array(world.nextSerial);
  for (const { from, to, layout } of stretches) archetypeIds.fill(layout.archetype.id, from, to);
  yield* inChunks(length, (from, to) => {
    for (let row = from; row < to; row++) bySerial[snapshot.serials[row]] = row + 1;
  });
  return { snapshot, stretches, archetypeIds, bySerial, eids: new Int32Array(length) };
}

/** Gives each row the entity with its serial number and its components, and removes the other entities. */
function keepMatching(world: World, rows: Rows): Job {
  const eids = allEntities(world);
  return inChunks(eids.length, (from, to) => {
    for (let i = from; i < to; i++) {
      const row = rows.bySerial[world.serial[eids[i]]] - 1;
      const fits = row >= 0 && rows.archetypeIds[row] === archetypeOf(world.tables, eids[i]).id;
      if (fits) rows.eids[row] = eids[i];
      else removeEntity(world, eids[i]);
    }
  });
}

/**
 * Adds an entity for each row that has none. In a fresh level ids equal serial numbers, so each gets
 * that id if it is free: neighbours on the board then stay neighbours in memory.
 */
function addMissing(world: World, { snapshot: { serials }, archetypeIds, eids }: Rows): Job {
  const { byId } = world.tables.archetypes;
  return inChunks(eids.length, (from, to) => {
    for (let row = from; row < to; row++) {
      if (eids[row] !== 0) continue;
      preferId(world.tables, serials[row]);
      eids[row] = addNumbered(world, serials[row], byId[archetypeIds[row]]);
    }
  });
}

/** A field that the snapshot lacks, as one added by a later release, gets 0. */
function writeField(
  { stretches, eids }: Rows,
  index: number,
  column: Column,
  saved?: Column,
): void {
  let next = 0;
  for (const { from, to, layout } of stretches) {
    if (!layout.saved[index]) continue;
    for (let row = from; row < to; row++) column[eids[row]] = saved ? saved[next++] : 0;
  }
}

/** Writes the values of the saved components, a field at a time. */
function* writeValues(world: World, rows: Rows): Job {
  const { components } = rows.snapshot;
  const total = components.flatMap(({ name }) => Object.keys(world.specs[name] ?? {})).length;
  let written = 0;
  for (const [index, { name, fields }] of components.entries()) {
    for (const [field, column] of Object.entries(world.components[name] ?? {})) {
      writeField(rows, index, column, fields[field]);
      yield ++written / total;
    }
  }
}

/** Gives the rows the implied components that they were saved without. */
function writeMissing(world: World, { stretches, eids }: Rows): void {
  for (const { from, to, layout } of stretches) {
    for (let row = from; layout.missing && row < to; row++)
      attach(world, eids[row], layout.missing);
  }
}

/** Nothing may read the world meanwhile, and its indexes must then be rebuilt. */
export function* restoringSnapshot(world: World, snapshot: Snapshot): Job {
  const rows = yield* asPart(readRows(world, snapshot), 0, 4);
  yield* asPart(keepMatching(world, rows), 1, 4);
  yield* asPart(addMissing(world, rows), 2, 4);
  yield* asPart(writeValues(world, rows), 3, 4);
  writeMissing(world, rows);
  Object.assign(world, JSON.parse(snapshot.progress) as Progress, { cues: [] });
}

/** Does `restoringSnapshot` at once. */
export function restoreSnapshot(world: World, snapshot: Snapshot): void {
  complete(restoringSnapshot(world, snapshot));
}
