// Playing ticks in a spare world, to learn what the run's systems would do without touching the run.
import { perform } from '../../kernel/actions.ts';
import { entityCount } from '../../kernel/entities.ts';
import { checkpointBefore, takeCheckpoint, type Checkpoint } from '../../kernel/history.ts';
import { complete } from '../../kernel/job.ts';
import { openStage, type Run } from '../../kernel/run.ts';
import { restoreCheckpoint, seek } from '../../kernel/seek.ts';
import { takeSnapshot, type Snapshot } from '../../kernel/snapshot.ts';
import type { World } from '../../kernel/world.ts';
import { scoreChange } from './change-log.ts';
import { entityChanges, valueChanges, type EntityChange } from './changes.ts';
import type { EntityNamer } from './entity.ts';
import { MOST_COMPARED } from './profiler.ts';
import { notingQueries, type QueryLog } from './queries.ts';
import { latestMove } from './stepping.ts';

/** What a system that is off would have changed, by the end of a tick. */
export interface Difference {
  /** Whether that is the coming tick, since the latest ran with the system on. */
  isAhead: boolean;
  move: string;
  entities: EntityChange[];
  /** Of the values that belong to no entity, in words. */
  values: string[];
}

/** Enough, with every move tried, for the systems to reach the queries that they run only now and then. */
const REHEARSED_TICKS = 36;

/** A level whose ticks are slow gets only as many as fit in this time. */
const REHEARSAL_MS = 150;

const MOST_SQUARES = 512 * 512;

/** Setting a level up is slow, so each of the run's worlds keeps its spare one. */
const spares = new WeakMap<World, World>();

/** A large world is too slow to copy for this. */
export function canRehearse({ game, world }: Run): boolean {
  const squares = game.sizeOf?.(world.level, world.stage.number).squares ?? 0;
  return entityCount(world) <= MOST_COMPARED && squares <= MOST_SQUARES;
}

/** A run with the same log, in the spare world, as it stood at the checkpoint or else at its start. */
function spareRun(run: Run, checkpoint?: Checkpoint): Run {
  const { game, plan, world, log } = run;
  const spare = spares.get(world) ?? complete(openStage(game, plan, world.stage, world.olderRules));
  spares.set(world, spare);
  // At position 1, a seek to 0 has to start the run again.
  const progress = { log: [...log], position: 1, ticks: 0, off: [] };
  const copy: Run = { game, plan, world: spare, assists: new Set(), ...progress };
  if (checkpoint) complete(restoreCheckpoint(copy, checkpoint));
  else seek(copy, 0);
  return copy;
}

/** A spare run at a position in the log. */
function spareAt(run: Run, position: number): Run {
  const spare = spareRun(run, checkpointBefore(run, position));
  seek(spare, position);
  return spare;
}

/** Has every system run some ticks from where the run stands, and notes their queries. */
export function rehearseQueries(run: Run, log: QueryLog): void {
  if (!canRehearse(run)) return;
  const start = takeCheckpoint(spareAt(run, run.position - Number(run.cursor !== undefined)));
  const spare = spareRun(run, start);
  const moves = run.game.moves(run.world.level);
  spare.probe = (system, world) => notingQueries(log, system, world, () => system.run(world));
  const deadline = performance.now() + REHEARSAL_MS;
  for (let tick = 0; tick < REHEARSED_TICKS; tick++) {
    if (tick >= moves.length && performance.now() > deadline) return;
    spare.off = [];
    const played = perform(spare, moves[tick % moves.length]);
    if (!played) complete(restoreCheckpoint(spare, start));
  }
}

/** The world after a move from the checkpoint, with those systems off. */
function outcome(
  run: Run,
  from: Checkpoint,
  move: string,
  off: readonly string[],
): [Snapshot, score: number] {
  const spare = spareRun(run, { ...from, off: [...off] });
  perform(spare, move);
  return [takeSnapshot(spare.world), spare.world.score];
}

/** The start of the latest tick, if that ran with the system off. */
function latestTickWithout(run: Run, name: string): Checkpoint | undefined {
  const latest = run.world.tick > 0 ? spareAt(run, latestMove(run)) : undefined;
  return latest?.off.includes(name) ? takeCheckpoint(latest) : undefined;
}

/** The move that lies ahead in the log; or else waiting, in a game that allows it. */
function moveFrom({ game, log, world }: Run, { position }: Checkpoint): string {
  const logged = log[position];
  return typeof logged === 'string'
    ? logged
    : (game.readMove('wait') ?? game.moves(world.level)[0]);
}

/** Plays a tick twice, with the system off and on. Nothing unless it is off, and the world is small. */
export function differenceOf(
  run: Run,
  name: string | undefined,
  nameOf: EntityNamer,
): Difference | undefined {
  if (!name || !run.off.includes(name) || !canRehearse(run)) return undefined;
  const latest = latestTickWithout(run, name);
  const from = latest ?? takeCheckpoint(spareAt(run, run.position));
  const move = moveFrom(run, from);
  const [off, scoreOff] = outcome(run, from, move, from.off);
  const [on, scoreOn] = outcome(run, from, move, from.off.toSpliced(from.off.indexOf(name), 1));
  const entities = entityChanges(run.world, [off, on], nameOf);
  const values = [...valueChanges(off, on), ...scoreChange(scoreOn - scoreOff)];
  return { isAhead: !latest, move, entities, values };
}
