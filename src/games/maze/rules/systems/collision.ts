// The results of this turn's meetings. meetings.ts finds them, and harm.ts says what each does.
import type { Point } from '../../../../grid/square.ts';
import { bySerial } from '../../../../kernel/entities.ts';
import { BIT } from '../components.ts';
import { destroyCrashed } from '../crowd/crashes.ts';
import { destroy, hitPlayer } from '../destroy.ts';
import { about, endShot, removePiece, removeShotsOffBoard } from '../entities.ts';
import { emit, type Cause, type ShotEnd } from '../events.ts';
import {
  cancels,
  deadlyCause,
  firstCause,
  hitCause,
  shotEndBy,
  sinksWith,
  strikes,
} from '../harm.ts';
import { halfwayMeetings, squareMeetings, type Meeting } from '../meetings.ts';
import { has } from '../queries.ts';
import type { MazeSystem, MazeWorld } from '../world.ts';

/** How a thing ends. Nothing is removed until both phases are over, so a phase's meetings act together. */
type Ending =
  | { fate: 'destroyed'; cause: Cause }
  | { fate: 'sunk' }
  | { fate: 'spent'; cause: ShotEnd; place: Point; cancelled: boolean };

interface Results {
  endings: Map<number, Ending>;
  damaged: Set<number>;
  hit?: { cause: Cause; place: Point };
}

export const collision: MazeSystem = {
  name: 'collision',
  summary: 'Things that swapped squares meet halfway; then things on one square meet.',
  events: [
    'robot-died',
    'robot-damaged',
    'piece-destroyed',
    'piece-damaged',
    'piece-sunk',
    'shots-cancelled',
    'player-hit',
  ],
  run(world) {
    const firstEvent = world.events.length;
    const results: Results = { endings: new Map(), damaged: new Set() };
    for (const meeting of halfwayMeetings(world)) meet(world, meeting, results);
    for (const meeting of squareMeetings(world, results.endings)) meet(world, meeting, results);
    if (results.damaged.size > 0) reportDamage(world, results);
    if (results.endings.size > 0) removeEnded(world, results.endings);
    if (results.hit) hitPlayer(world, results.hit.cause, results.hit.place);
    if (world.crowd) destroyCrashed(world, world.crowd, firstEvent);
    removeShotsOffBoard(world);
  },
};

/** Notes what becomes of each thing. Only hp changes here; removal comes later. */
function meet(world: MazeWorld, meeting: Meeting, results: Results): void {
  const { things, others, place } = meeting;
  for (const thing of things) {
    if (has(world, thing, BIT.Player)) {
      const cause = firstCause(others.map((other) => hitCause(world, thing, other)));
      results.hit ??= cause && { cause, place };
      continue;
    }
    const ending = has(world, thing, BIT.Shot)
      ? shotEnding(world, thing, meeting)
      : pieceEnding(world, thing, meeting, results);
    if (ending) results.endings.set(thing, ending);
  }
}

/** Cancelling with another shot comes before striking. Nothing if it flies on. */
function shotEnding(
  world: MazeWorld,
  shot: number,
  { others, place }: Meeting,
): Ending | undefined {
  const cancelled = others.some((other) => cancels(world, shot, other));
  if (cancelled) return { fate: 'spent', cause: 'shot', place, cancelled };
  const target = others.find((other) => strikes(world, shot, other));
  if (target === undefined) return undefined;
  return { fate: 'spent', cause: shotEndBy(world, target), place, cancelled };
}

/** Sinking comes first, then a deadly square, then shots. Nothing if it survives. */
function pieceEnding(
  world: MazeWorld,
  piece: number,
  { others }: Meeting,
  results: Results,
): Ending | undefined {
  if (others.some((other) => sinksWith(world, piece, other))) return { fate: 'sunk' };
  const isRobot = has(world, piece, BIT.Robot);
  const cause = isRobot && firstCause(others.map((other) => deadlyCause(world, other)));
  if (cause) return { fate: 'destroyed', cause };
  if (!takeShots(world, piece, others)) return undefined;
  results.damaged.add(piece);
  return world.components.Health.hp[piece] > 0 ? undefined : { fate: 'destroyed', cause: 'shot' };
}

/** Each shot that strikes takes 1 hp. Returns whether any did. */
function takeShots(world: MazeWorld, piece: number, others: readonly number[]): boolean {
  if (!has(world, piece, BIT.Health)) return false;
  const shots = others.filter(
    (other) => has(world, other, BIT.Shot) && strikes(world, other, piece),
  );
  world.components.Health.hp[piece] -= shots.length;
  return shots.length > 0;
}

/** Reports the things that lost hp and are still there. */
function reportDamage(world: MazeWorld, { damaged, endings }: Results): void {
  for (const eid of bySerial(world, damaged)) {
    if (endings.has(eid)) continue;
    const type = has(world, eid, BIT.Robot) ? 'robot-damaged' : 'piece-damaged';
    emit(world, { type, ...about(world, eid), hp: world.components.Health.hp[eid] });
  }
}

/** Removes and reports what has ended, oldest first; then reports each place where shots cancelled. */
function removeEnded(world: MazeWorld, endings: Map<number, Ending>): void {
  const clashes = new Set<string>();
  for (const eid of bySerial(world, endings.keys())) {
    const ending = endings.get(eid)!;
    if (ending.fate === 'destroyed') destroy(world, eid, ending.cause);
    else if (ending.fate === 'sunk') sink(world, eid);
    else {
      endShot(world, eid, ending.place, ending.cause);
      if (ending.cancelled) clashes.add(`${ending.place.x},${ending.place.y}`);
    }
  }
  clashes.forEach(() => emit(world, { type: 'shots-cancelled' }));
}

/** Removes a piece that has filled another or been filled. It does not explode. */
function sink(world: MazeWorld, piece: number): void {
  emit(world, { type: 'piece-sunk', ...about(world, piece) });
  removePiece(world, piece);
}
