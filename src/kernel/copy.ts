// Copying a small world, stepping it and putting it back, many thousands of times a second.
// Bots, hints, the solver and forks look ahead in this way. To keep a world, see snapshot.ts.
import { commitRemovals } from 'bitecs';
import { columnsOf } from './columns.ts';
import type { Column } from './components.ts';
import { addNumbered } from './entities.ts';
import type { Game } from './game.ts';
import { despawn, setComponents } from './tables.ts';
import type { Progress, World } from './world.ts';

/** Entities one after another, each as its mask, its serial number and then its `columnsOf`. */
export type Rows = number[];

/** Plain data, which fits any world of the same level. It leaves out the scenery. */
export interface WorldCopy extends Progress {
  rows: Rows;
}

/** The numbers in a row before its values. */
export const ROW_HEADER = 2;

/** A deep copy of plain JSON. `structuredClone` takes longer than a whole small turn. */
function cloneJson<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(cloneJson) as Value;
  const clone = { ...value };
  for (const key in clone) clone[key] = cloneJson(clone[key]);
  return clone;
}

/** The entities that a copy holds: all but the scenery. */
export function copiedEntities({ tables, sceneryMask }: World): number[] {
  const { dense, aliveCount } = tables.context.entityIndex;
  const eids = [];
  for (let i = 0; i < aliveCount; i++) {
    if ((tables.masks[dense[i]] & sceneryMask) === 0) eids.push(dense[i]);
  }
  return eids;
}

/** Call it between two ticks. By default it holds every entity but the scenery. */
export function copyWorld(world: World, eids = copiedEntities(world)): WorldCopy {
  const { tick, status, score, nextSerial, input, events, vars } = world;
  const rows: Rows = [];
  for (const eid of eids) {
    const mask = world.tables.masks[eid];
    rows.push(mask, world.serial[eid]);
    for (const column of columnsOf(world, mask)) rows.push(column[eid]);
  }
  return { tick, status, score, nextSerial, input, events, vars: cloneJson(vars), rows };
}

/** Any id will do for any row, so the ids in use are kept, and only the difference is added or removed. */
// oxlint-disable-next-line max-lines-per-function -- one pass, and the hottest loop of any search
function writeRows(world: World, rows: Rows): void {
  const eids = copiedEntities(world);
  const { masks } = world.tables;
  let used = 0;
  let columns: Column[] = [];
  for (let at = 0, lastMask = -1; at < rows.length; used++) {
    const mask = rows[at++];
    const eid = used < eids.length ? eids[used] : addNumbered(world, 0, mask);
    if (masks[eid] !== mask) setComponents(world.tables, eid, mask);
    if (mask !== lastMask || used >= eids.length) columns = columnsOf(world, (lastMask = mask));
    world.serial[eid] = rows[at++];
    for (let i = 0; i < columns.length; i++) columns[i][eid] = rows[at++];
  }
  for (; used < eids.length; used++) despawn(world, eids[used]);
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

/** The world must have the same scenery. Its indexes are rebuilt too. */
export function restoreCopy<W extends World>(
  game: Pick<Game<W>, 'reindex'>,
  world: W,
  copy: WorldCopy,
): void {
  commitRemovals(world);
  writeRows(world, copy.rows);
  writeProgress(world, copy);
  game.reindex?.(world, { sameScenery: true });
}
