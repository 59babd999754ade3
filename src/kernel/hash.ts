// A world's fingerprint: 16 hex digits that are the same in every engine and storage order.
// Zeros count for nothing, so a field added later leaves earlier recordings' hashes as they were.
import type { Archetype } from './archetypes.ts';
import type { Column } from './components.ts';
import { allEntities, groupByArchetype } from './entities.ts';
import { complete, inChunks, type Job } from './job.ts';
import { mix, mixText } from './random.ts';
import type { World } from './world.ts';

/** The entities that have a component, the serial numbers by id, and the value that counts as zero. */
interface Members {
  eids: readonly number[];
  serial: Uint32Array;
  usual: number;
}

const bits = new DataView(new ArrayBuffer(8));

/** Mixes a float's 64 bits into 32, the same on any byte order. */
function foldReal(value: number): number {
  bits.setFloat64(0, value);
  return mix(bits.getInt32(0)) ^ bits.getInt32(4);
}

/**
 * Each term depends on the label, the serial number and the value, so their order cannot matter. A
 * zero adds nothing.
 */
function addColumn(sums: Int32Array, label: string, members: Members, column: Column): void {
  const { eids, serial, usual } = members;
  const salt = mixText(label);
  let first = sums[0];
  let second = sums[1];
  for (let i = 0; i < eids.length; i++) {
    const value = column[eids[i]] - usual;
    if (value === 0) continue;
    const owner = mix(serial[eids[i]] ^ salt);
    const word = (value | 0) === value ? value | 0 : foldReal(value);
    first = (first + mix((owner + word) | 0)) | 0;
    second = (second + mix(Math.imul(owner, 0x2c1b3c6d) ^ word)) | 0;
  }
  sums.set([first, second]);
}

/** A replacer for JSON.stringify: sorts the keys, and drops those that hold 0, false or nothing. */
function canonical(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  const entries = Object.entries(value).filter(([, member]) => member);
  return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Eight digits for each sum. */
function toHex(sums: Int32Array): string {
  return Array.from(sums, (sum) => (sum >>> 0).toString(16).padStart(8, '0')).join('');
}

/** 16 hex digits. It shows damage; it is no proof against forgery. */
export function hashText(text: string): string {
  return toHex(Int32Array.of(mixText(text, 1), mixText(text, 2)));
}

/** Having a component counts, as well as its values, unless the component is implied. */
function addEntities(sums: Int32Array, world: World, { names }: Archetype, eids: number[]): void {
  const { serial, components } = world;
  const implied = world.implied?.(names) ?? {};
  for (const name of names) {
    if (!implied[name]) addColumn(sums, name, { eids, serial, usual: 0 }, serial);
    for (const [field, column] of Object.entries(components[name])) {
      const usual = implied[name]?.[field] ?? 0;
      addColumn(sums, `${name}.${field}`, { eids, serial, usual }, column);
    }
  }
}

/** What is hashed of a world beside its entities. */
function progressText({ seed, levelNumber, tick, status, score, nextSerial, vars }: World): string {
  return JSON.stringify([seed, levelNumber, tick, status, score, nextSerial, vars], canonical);
}

/** Works the hash out, in a pass over every entity. The world must not change before that ends. */
export function* hashing(world: World): Job<string> {
  const text = progressText(world);
  const sums = Int32Array.of(mixText(text, 1), mixText(text, 2));
  const eids = allEntities(world);
  yield* inChunks(eids.length, (from, to) => {
    const groups = groupByArchetype(world, eids.slice(from, to));
    for (const [archetype, group] of groups) addEntities(sums, world, archetype, group);
  });
  return toHex(sums);
}

/** Blocks until it is done, which takes a while in a large world. */
export function hashWorld(world: World): string {
  return complete(hashing(world));
}
