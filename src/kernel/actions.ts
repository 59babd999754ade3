// All that can move a run on. Each action is logged, so that the run can be replayed.
import { refuseEdit, writeEdit } from './edit.ts';
import { checkpointIfDue, dropFuture } from './history.ts';
import { complete } from './job.ts';
import { enterStage, nextStage, systemsOf, type Action, type Run } from './run.ts';
import { startTick } from './tick.ts';

/** Nothing is allowed while a tick is open, and no move once the level has ended. */
export function allows(run: Run, action: Action): boolean {
  if (run.cursor !== undefined) return false;
  if (typeof action === 'string') return run.world.status === 'playing';
  if (action.type === 'advance') return nextStage(run) !== undefined;
  return action.type === 'switch' || refuseEdit(run, action) === undefined;
}

/** No system has run yet when this returns. */
function openTick(run: Run, move: string): void {
  run.ticks++;
  run.cursor = 0;
  run.world.off = run.off;
  startTick(run.game, run.world, move);
}

/** Applies an advance, a switch or an edit. */
function applyBetweenTicks(run: Run, action: Exclude<Action, string>): void {
  if (action.type === 'advance') {
    return complete(enterStage(run, nextStage(run)!));
  }
  if (action.type === 'switch') run.off = action.off;
  else writeEdit(run.world, action);
  run.game.reindex?.(run.world);
}

/** Takes up the next action in the log. A move leaves its tick open, for `stepSystem`. */
export function beginLogged(run: Run): void {
  const action = run.log[run.position];
  const allowed = allows(run, action); // only a log made under other rules holds one that is not
  run.position++;
  if (allowed && typeof action === 'string') return openTick(run, action);
  if (allowed && typeof action !== 'string') applyBetweenTicks(run, action);
  checkpointIfDue(run);
}

/** Logs an action and takes it up, leaving a move's tick open. Returns false if it is not allowed. */
export function begin(run: Run, action: Action): boolean {
  if (run.pendingSeek || !allows(run, action)) return false;
  if (run.queuedOff) switchOff(run, run.queuedOff);
  dropFuture(run);
  run.log.push(action);
  beginLogged(run);
  return true;
}

/** Ends the open tick, and makes a switch that was waiting for that. */
function closeTick(run: Run): void {
  run.game.endTick?.(run.world);
  run.cursor = undefined;
  checkpointIfDue(run);
  if (run.queuedOff) switchOff(run, run.queuedOff);
}

/** Runs the next system of the open tick, or its next round. One that is off is passed. */
export function stepSystem(run: Run, systems = systemsOf(run)): void {
  if (run.cursor === undefined) return;
  const system = systems[run.cursor];
  const isOn = !run.off.includes(system.name);
  if (isOn && run.probe) run.probe(system, run.world);
  else if (isOn) system.run(run.world);
  run.round = isOn && system.runsAgain?.(run.world) ? (run.round ?? 0) + 1 : 0;
  if (run.round === 0 && ++run.cursor === systems.length) closeTick(run);
}

/** Runs what is left of the open tick, if there is one. */
export function finishTick(run: Run): void {
  const systems = systemsOf(run);
  while (run.cursor !== undefined) stepSystem(run, systems);
}

/** For a move, this plays a whole tick. Returns false if the action is not allowed now. */
export function perform(run: Run, action: Action): boolean {
  if (!begin(run, action)) return false;
  finishTick(run);
  return true;
}

/** Leaves a won level for the next. Returns false if there is none to go on to. */
export function advance(run: Run): boolean {
  return perform(run, { type: 'advance' });
}

/** Switches the named systems off and the rest on, as soon as no tick is open. */
export function switchOff(run: Run, names: readonly string[]): void {
  const off = run.game.systems.map(({ name }) => name).filter((name) => names.includes(name));
  run.queuedOff = run.cursor === undefined ? undefined : off;
  if (!run.queuedOff && off.join() !== run.off.join()) perform(run, { type: 'switch', off });
}
