// The debugger's ways through time: a system or a tick, forward or back, and straight to any tick.
import { advance, begin, beginLogged, finishTick, stepSystem } from '../../kernel/actions.ts';
import { systemsOf, type Action, type Run } from '../../kernel/run.ts';
import { seek, seekWithinTick } from '../../kernel/seek.ts';

/** An action that is no move, and the tick that it followed. */
export interface TimelineMark {
  tick: number;
  type: 'advance' | 'switch' | 'edit';
}

/** Gives the move of a new tick, or nothing if none is to be had yet. */
type NextMove = () => string | undefined;

/** Only a move makes a tick. */
function isMove(action: Action | undefined): action is string {
  return typeof action === 'string';
}

/** Counts the log's ticks, those ahead included, and keeps only the newest marks. */
export function timelineOf({ log }: Run, most = 100): { ticks: number; marks: TimelineMark[] } {
  const marks: TimelineMark[] = [];
  let ticks = 0;
  for (const action of log) {
    if (isMove(action)) ticks++;
    else marks.push({ tick: ticks, type: action.type });
  }
  return { ticks, marks: marks.slice(-most) };
}

/** The position in the log just after that many moves. */
function positionAfter(log: readonly Action[], ticks: number): number {
  let position = 0;
  for (let seen = 0; seen < ticks && position < log.length; position++) {
    if (isMove(log[position])) seen++;
  }
  return position;
}

/** A tick ends after its switches and edits, but before a change of level in mid-run. */
function endOfTick(log: readonly Action[], tick: number): number {
  const start = positionAfter(log, tick);
  let end = start;
  while (end < log.length && !isMove(log[end])) end++;
  const change = log.slice(start, end).findIndex((it) => !isMove(it) && it.type === 'advance');
  return end < log.length && change >= 0 ? start + change : end;
}

/** Switches the probe off meanwhile, since nobody looks at the ticks on the way. */
function seekUnwatched(run: Run, position: number): void {
  const { probe } = run;
  if (position < run.position || run.cursor !== undefined) run.assists.add('undo');
  run.probe = undefined;
  seek(run, position);
  run.probe = probe;
}

/** Lets the probe see the last tick on the way, so that the panels can show what it changed. */
function seekWatched(run: Run, position: number): void {
  let lastMove = position - 1;
  while (lastMove > 0 && !isMove(run.log[lastMove])) lastMove--;
  if (position < run.position) run.assists.add('undo');
  seekUnwatched(run, Math.max(0, lastMove));
  seek(run, position);
}

/** A seek drops a switch that is waiting for a tick's end. This keeps it waiting. */
function keepingSwitch(run: Run, go: () => void): void {
  const { queuedOff } = run;
  go();
  run.queuedOff = queuedOff;
}

/** The position in the log just before the move of the latest tick. */
export function latestMove(run: Run): number {
  return positionAfter(run.log, run.ticks) - 1;
}

/** The index of the system that has just run, in whole or for a round, while a tick is open. */
export function justStepped({ cursor, round }: Run): number | undefined {
  return round ? cursor : cursor ? cursor - 1 : undefined;
}

/** Ticks are counted over all levels. What lies ahead in the log is kept. */
export function scrubTo(run: Run, tick: number): void {
  keepingSwitch(run, () => seekWatched(run, endOfTick(run.log, tick)));
}

/** Opens the latest tick again, and stops just before that system, or after so many of its rounds. */
export function rewindToSystem(run: Run, index: number, rounds = 0): void {
  const position = latestMove(run);
  keepingSwitch(run, () => {
    seekUnwatched(run, position);
    seekWithinTick(run, position, index);
    for (let round = 0; round < rounds; round++) stepSystem(run);
  });
}

/** Stops just before the last round of a system. How many it has is known only by running them. */
function rewindToLastRound(run: Run, index: number): void {
  rewindToSystem(run, index);
  if (!systemsOf(run)[index].runsAgain) return;
  let rounds = 0;
  keepingSwitch(run, () => {
    run.queuedOff = undefined;
    for (stepSystem(run); run.cursor === index; stepSystem(run)) rounds++;
  });
  rewindToSystem(run, index, rounds);
}

/** Takes back a system, or one round of it. Between ticks, a switch or an edit is one step too. */
export function systemBack(run: Run): void {
  const { cursor, round, position } = run;
  if (round) rewindToSystem(run, cursor!, round - 1);
  else if (cursor) rewindToLastRound(run, cursor - 1);
  else if (cursor === undefined && isMove(run.log[position - 1])) {
    rewindToLastRound(run, systemsOf(run).length - 1);
  } else if (position > 0) keepingSwitch(run, () => seekWatched(run, position - 1));
}

/** Goes to the end of the tick before. */
export function tickBack(run: Run): void {
  if (run.ticks > 0) scrubTo(run, run.ticks - 1);
}

/**
 * Unless a tick is open: takes the move ahead in the log, or else asks for a new one. At a won
 * level it goes on to the next level in place of that.
 */
function openNextTick(run: Run, nextMove?: NextMove): void {
  const { world } = run;
  while (run.cursor === undefined && run.position < run.log.length && run.world === world) {
    beginLogged(run);
  }
  if (run.cursor !== undefined || run.world !== world || !nextMove) return;
  const move = world.status === 'playing' ? nextMove() : undefined;
  if (move) begin(run, move);
  else advance(run);
}

/** Runs one system, or one round of it. Past the end of the log, `nextMove` gives the move of a new tick. */
export function systemForward(run: Run, nextMove?: NextMove): void {
  openNextTick(run, nextMove);
  stepSystem(run);
}

/** Runs to the end of a tick. Past the end of the log, `nextMove` gives the move of a new one. */
export function tickForward(run: Run, nextMove?: NextMove): void {
  openNextTick(run, nextMove);
  finishTick(run);
}
