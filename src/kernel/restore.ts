// Putting a snapshot back in place. Entities that both sides have are kept: adding one is the slow part.
import { commitRemovals } from 'bitecs';
import type { Column } from './components.ts';
import { addNumbered, listEntities } from './entities.ts';
import { asPart, complete, inChunks, type Job } from './job.ts';
import type { Snapshot } from './snapshot.ts';
import { despawn, preferId } from './tables.ts';
import type { Progress, World } from './world.ts';

/** What is known of each row of the snapshot. */
interface Rows {
  readonly snapshot: Snapshot;
  /** Its mask, renumbered for the components that the world has today. */
  readonly masks: Int32Array;
  /** Its entity, or 0 while it has none. */
  readonly eids: Int32Array;
  /** By serial number: the row, plus 1. */
  readonly bySerial: Int32Array;
}

/** Renumbers a snapshot's masks, as a later release may order its components differently. */
function maskTranslator(world: World, { components }: Snapshot): (saved: number) => number {
  const bits = components.map(({ name }) =>
    Object.hasOwn(world.bits, name) ? world.bits[name] : 0,
  );
  let lastSaved = 0;
  let last = 0;
  return (saved) => {
    if (saved !== lastSaved)
      last = bits.reduce((all, bit, i) => all | (bit * ((saved >>> i) & 1)), 0);
    lastSaved = saved;
    return last;
  };
}

/** Translates the masks, and indexes the rows by serial number. No row has an entity yet. */
function* readRows(world: World, snapshot: Snapshot): Job<Rows> {
  const { length } = snapshot.serials;
  const translate = maskTranslator(world, snapshot);
  const masks = new Int32Array(length);
  const bySerial = new Int32Array(world.nextSerial);
  yield* inChunks(length, (from, to) => {
    for (let row = from; row < to; row++) {
      masks[row] = translate(snapshot.masks[row]);
      bySerial[snapshot.serials[row]] = row + 1;
    }
  });
  return { snapshot, masks, bySerial, eids: new Int32Array(length) };
}

/** Gives each row the entity with its serial number and its mask, and removes the other entities. */
function keepMatching(world: World, rows: Rows): Job {
  const { eids, masks } = listEntities(world);
  return inChunks(eids.length, (from, to) => {
    for (let i = from; i < to; i++) {
      const row = rows.bySerial[world.serial[eids[i]]] - 1;
      if (row >= 0 && rows.masks[row] === masks[eids[i]]) rows.eids[row] = eids[i];
      else despawn(world, eids[i]);
    }
  });
}

/**
 * Adds an entity for each row that has none. In a fresh level ids equal serial numbers, so each gets
 * that id if it is free: neighbours on the board then stay neighbours in memory.
 */
function addMissing(world: World, { snapshot: { serials }, masks, eids }: Rows): Job {
  return inChunks(eids.length, (from, to) => {
    for (let row = from; row < to; row++) {
      if (eids[row] !== 0) continue;
      preferId(world.tables, serials[row]);
      eids[row] = addNumbered(world, serials[row], masks[row]);
    }
  });
}

/** A field that the snapshot lacks, as one added by a later release, gets 0. */
function writeField({ snapshot, eids }: Rows, bit: number, column: Column, saved?: Column): Job {
  const { masks } = snapshot;
  let written = 0;
  return inChunks(eids.length, (from, to) => {
    let next = written;
    for (let row = from; row < to; row++) {
      if ((masks[row] >>> bit) & 1) column[eids[row]] = saved ? saved[next++] : 0;
    }
    written = next;
  });
}

/** Writes the values of the components that any row has. */
function* writeValues(world: World, rows: Rows): Job {
  const { masks, components } = rows.snapshot;
  let used = 0;
  for (let row = 0; row < masks.length; row++) used |= masks[row];
  const jobs = components.flatMap(({ name, fields }, bit) => {
    const columns = (used >>> bit) & 1 ? Object.entries(world.components[name] ?? {}) : [];
    return columns.map(([field, column]) => writeField(rows, bit, column, fields[field]));
  });
  for (const [i, job] of jobs.entries()) yield* asPart(job, i, jobs.length);
}

/** Nothing may read the world meanwhile, and its indexes must then be rebuilt. */
export function* restoringSnapshot(world: World, snapshot: Snapshot): Job {
  commitRemovals(world);
  const rows = yield* asPart(readRows(world, snapshot), 0, 4);
  yield* asPart(keepMatching(world, rows), 1, 4);
  yield* asPart(addMissing(world, rows), 2, 4);
  yield* asPart(writeValues(world, rows), 3, 4);
  Object.assign(world, JSON.parse(snapshot.progress) as Progress, { cues: [] });
}

/** Does `restoringSnapshot` at once. */
export function restoreSnapshot(world: World, snapshot: Snapshot): void {
  complete(restoringSnapshot(world, snapshot));
}
