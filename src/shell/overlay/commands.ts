// What the overlay's buttons and keys do to the session.
import type { Point } from '../../grid/square.ts';
import { finishTick, perform, switchOff } from '../../kernel/actions.ts';
import { refuseEdit } from '../../kernel/edit.ts';
import type { Edit } from '../../kernel/game.ts';
import { record } from '../../kernel/recording.ts';
import { systemsOf, type Run } from '../../kernel/run.ts';
import { download } from '../../platform/files.ts';
import { notify } from '../../platform/notices.ts';
import type { Change } from '../../ui/game-view.ts';
import { wantedOff } from '../play/commands.ts';
import type { Session } from '../play/session.ts';
import type { Debugger } from './debugger.ts';
import { selectSquare } from './inspect.ts';
import { systemForward, tickForward } from './stepping.ts';

/** Tells the view of a change, and draws the panels at once. */
function show({ session, redraws }: Debugger, change: Change): void {
  session.changed(change);
  redraws.value++;
}

/** Pauses the game, unless it will wait for its player anyway. */
function pauseUnlessWaiting({ session }: Debugger): void {
  const { run, driver, frozen } = session;
  const waits = driver === 'player' && run.cursor === undefined && run.game.pace(run.world) === 0;
  if (!waits) frozen.value = true;
}

/** A game that runs by itself is paused at the moment that `go` has taken it to. */
export function seekAndPause(debug: Debugger, go: (run: Run) => void): void {
  go(debug.session.run);
  pauseUnlessWaiting(debug);
  show(debug, 'jump');
}

/** The move for a tick that a step opens: a watched module's, if it is ready; the clock's; or else the bot's. */
function moveForStep(session: Session): string | undefined {
  if (session.servedBot) return session.servedBot.move;
  const { game, world } = session.run;
  const mayWait = game.pace(world) > 0 || session.view.controls.some(({ id }) => id === 'wait');
  return mayWait ? session.nextMove() : session.botMove();
}

/** Runs one system, or the rest of one tick, and pauses after it. */
export function step(debug: Debugger, unit: 'system' | 'tick'): void {
  const { session } = debug;
  const { run } = session;
  const { world, ticks, cursor } = run;
  const nextMove = mayAlter(debug) ? () => moveForStep(session) : undefined;
  (unit === 'system' ? systemForward : tickForward)(run, nextMove);
  pauseUnlessWaiting(debug);
  if (run.world !== world) show(debug, 'start');
  else if (run.cursor !== undefined) show(debug, 'system');
  else show(debug, run.ticks > ticks || cursor !== undefined ? 'tick' : 'jump');
}

/** Runs what is left of a half-run tick, if there is one. */
function closeTick(debug: Debugger): void {
  if (debug.session.run.cursor === undefined) return;
  finishTick(debug.session.run);
  show(debug, 'tick');
}

/** Ends a pause, and finishes a half-run tick. */
export function resume(debug: Debugger): void {
  debug.session.frozen.value = false;
  debug.stop.value = undefined;
  closeTick(debug);
}

/** Resuming also finishes a half-run tick. */
export function togglePause(debug: Debugger): void {
  if (debug.session.frozen.peek()) resume(debug);
  else debug.session.frozen.value = true;
}

/** Whether the run takes new switches and edits. A recording does not. */
export function mayAlter(debug: Debugger): boolean {
  return debug.session.driver !== 'recording';
}

/** `index` counts this level's systems. In mid-tick the switch waits for the tick's end. */
export function toggleSystem(debug: Debugger, index: number): void {
  const { run } = debug.session;
  const name = systemsOf(run).at(index)?.name;
  if (!name || !mayAlter(debug)) return;
  const off = wantedOff(run);
  switchOff(run, off.includes(name) ? off.filter((other) => other !== name) : [...off, name]);
  debug.session.announce(`${name} ${off.includes(name) ? 'on' : 'off'}`);
  show(debug, 'jump');
}

/** Those who stand there now are followed when they move off it. */
export function pickSquare({ session, selection }: Debugger, square: Point): void {
  selection.value = selectSquare(session.run.world, square, session.view.squareSize);
}

/** Returns the reason, if the edit is refused. */
export function makeEdit(debug: Debugger, edit: Edit): string | undefined {
  // The kernel allows this, so that recordings which hold such an edit still replay.
  if (debug.session.run.world.status === 'lost') {
    return 'This game is lost, and no edit changes that. Step back a tick first, then edit.';
  }
  const refusal = refuseEdit(debug.session.run, edit);
  if (refusal) return refusal;
  perform(debug.session.run, edit);
  show(debug, 'jump');
  return undefined;
}

/** Downloads the recording up to now. An open tick is finished first. */
export function saveAsTest(debug: Debugger): void {
  closeTick(debug);
  const { run } = debug.session;
  const name = `${run.game.id}-seed-${run.plan.seed}-tick-${run.ticks}.json`;
  download(name, `${JSON.stringify(record(run))}\n`);
  notify(`Saved ${name}. Put it in tests/replays/ and it runs as a test.`);
}
