// Copying a small world, stepping it and putting it back, many thousands of times a second.
// Bots, hints, the solver and forks look ahead in this way. To keep a world, see snapshot.ts.
import { columnsOf } from './columns.ts';
import type { Column } from './components.ts';
import { addNumbered } from './entities.ts';
import type { Game, IndexUpdates } from './game.ts';
import { archetypeOf, Not, query, removeEntity, setArchetype } from './tables.ts';
import type { Progress, World } from './world.ts';

/** Entities one after another, each as its archetype's id, its serial number and then its `columnsOf`. */
export type Rows = number[];

/** Plain data, which fits any world of the same level in the same thread. It leaves out the scenery. */
export interface WorldCopy extends Progress {
  rows: Rows;
}

/** The numbers in a row before its values. */
export const ROW_HEADER = 2;

/** A deep copy of plain JSON. `structuredClone` takes longer than a whole small turn. */
export function cloneJson<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(cloneJson) as Value;
  const clone = { ...value };
  for (const key in clone) clone[key] = cloneJson(clone[key]);
  return clone;
}

/** All the entities but the scenery, as a live list. */
export function changeableEntities(world: World): readonly number[] {
  const terms = world.scenery.map((name) => Not(world.components[name]));
  return query(world, terms);
}

/** The entities that a copy holds, in a new array. */
export function copiedEntities(world: World): number[] {
  return changeableEntities(world).slice();
}

/** Call it between two ticks. By default it holds every entity but the scenery. */
export function copyWorld(world: World, eids = copiedEntities(world)): WorldCopy {
  const { tick, status, score, nextSerial, input, events, vars } = world;
  const rows: Rows = [];
  for (const eid of eids) {
    const archetype = archetypeOf(world.tables, eid);
    rows.push(archetype.id, world.serial[eid]);
    for (const column of columnsOf(world, archetype)) rows.push(column[eid]);
  }
  return { tick, status, score, nextSerial, input, events, vars: cloneJson(vars), rows };
}

/** Whether an entity has the values that start at `at` in the rows. */
export function hasValues(
  columns: readonly Column[],
  eid: number,
  rows: Rows,
  at: number,
): boolean {
  for (let i = 0; i < columns.length; i++) if (columns[i][eid] !== rows[at + i]) return false;
  return true;
}

/** Gives an entity, or a new one for id 0, the row that starts at `at`. Returns its id. */
// oxlint-disable-next-line max-lines-per-function -- one pass, and the hottest code of any search
export function writeRow<W extends World>(
  world: W,
  old: number,
  rows: Rows,
  at: number,
  index?: IndexUpdates<W>,
): number {
  const archetype = world.tables.archetypes.byId[rows[at]];
  const eid = old || addNumbered(world, 0, archetype);
  const columns = columnsOf(world, archetype);
  const first = at + ROW_HEADER;
  const isAlike = archetypeOf(world.tables, eid) === archetype;
  world.serial[eid] = rows[at + 1];
  if (old && isAlike && hasValues(columns, eid, rows, first)) return eid;
  if (old) index?.remove(world, eid);
  if (!isAlike) setArchetype(world.tables, eid, archetype);
  for (let i = 0; i < columns.length; i++) columns[i][eid] = rows[first + i];
  index?.add(world, eid);
  return eid;
}

/** Any id will do for any row, so the ids in use are kept, and only the difference is added or removed. */
function writeRows<W extends World>(world: W, rows: Rows, index?: IndexUpdates<W>): void {
  const eids = copiedEntities(world);
  let used = 0;
  for (let at = 0; at < rows.length; used++) {
    writeRow(world, used < eids.length ? eids[used] : 0, rows, at, index);
    at += ROW_HEADER + columnsOf(world, world.tables.archetypes.byId[rows[at]]).length;
  }
  for (; used < eids.length; used++) {
    index?.remove(world, eids[used]);
    removeEntity(world, eids[used]);
  }
}

/** A tick starts a new list of events, so the copy's list can be shared. */
function writeProgress(world: World, copy: Progress): void {
  world.tick = copy.tick;
  world.status = copy.status;
  world.score = copy.score;
  world.nextSerial = copy.nextSerial;
  world.input = copy.input;
  world.events = copy.events;
  world.cues = [];
  world.vars = cloneJson(copy.vars);
}

/** The world must have the same scenery. Its indexes are brought up to date too. */
export function restoreCopy<W extends World>(
  game: Pick<Game<W>, 'reindex' | 'indexUpdates'>,
  world: W,
  copy: WorldCopy,
): void {
  writeRows(world, copy.rows, game.indexUpdates);
  writeProgress(world, copy);
  if (!game.indexUpdates) game.reindex?.(world);
}
