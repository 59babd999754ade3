// The results of meetings. meetings.ts finds them, and harm.ts says what each does.
import type { Point } from '../../../../grid/square.ts';
import { choice } from '../../../../kernel/components.ts';
import { hasComponent } from '../../../../kernel/ecs.ts';
import { bySerial } from '../../../../kernel/entities.ts';
import { watch } from '../board.ts';
import { destroyCrashed } from '../crowd/crashes.ts';
import { destroy, hitPlayer } from '../destroy.ts';
import { about, endShot, removePiece, removeShotsOffBoard } from '../entities.ts';
import { CAUSES, emit, type Cause, type ShotEnd } from '../events.ts';
import {
  cancels,
  deadlyCause,
  firstCause,
  hitCause,
  shotEndBy,
  sinksWith,
  strikes,
} from '../harm.ts';
import { forEachHalfwayMeeting, forEachSquareMeeting, type Meeting } from '../meetings.ts';
import { amount, tag } from '../pieces/trait.ts';
import { squareOf } from '../queries.ts';
import { noteShot } from '../reactions/triggers.ts';
import type { MazeSystem, MazeWorld } from '../world.ts';

const traits = {
  stopsShots: tag('StopsShots', 'A shot that meets it vanishes.', {
    clashes: { turnsShots: 'a shot would vanish before it could turn' },
  }),
  deadly: tag('Deadly', 'It hits a player, and kills a robot, on its square.', {
    fields: { cause: choice(CAUSES) },
    clashes: { solid: 'nobody could step onto it to be hurt' },
  }),
  hp: amount('Health', 'hp', 'The shots that it takes to destroy. One blast is always enough.', {
    forRobots: true,
    shows: { hp: 'hp' },
  }),
};

/** How a thing ends. Nothing is removed until both phases are over, so a phase's meetings act together. */
type Ending =
  | { fate: 'destroyed'; cause: Cause }
  | { fate: 'sunk' }
  | { fate: 'spent'; cause: ShotEnd; place: Point; cancelled: boolean };

interface Results {
  readonly endings: Map<number, Ending>;
  readonly damaged: number[];
  hit?: { cause: Cause; place: Point };
}

export const collision: MazeSystem<typeof traits> = {
  name: 'collision',
  summary: 'Things that swapped squares meet halfway; then things on one square meet.',
  traits,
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
    const results = meetAll(world);
    if (results) apply(world, results);
    if (world.crowd) destroyCrashed(world, world.crowd, firstEvent);
    removeShotsOffBoard(world);
  },
};

/** Goes through both phases. Nothing if nobody met. */
function meetAll(world: MazeWorld): Results | undefined {
  let results: Results | undefined;
  forEachHalfwayMeeting(world, (_, meeting) =>
    meet(world, meeting, (results ??= { endings: new Map(), damaged: [] })),
  );
  forEachSquareMeeting(world, (_, meeting) => {
    results ??= { endings: new Map(), damaged: [] };
    meet(world, withoutGone(world, meeting, results), results);
  });
  return results;
}

/** What ended halfway meets nothing more, and nor does a shot that has been turned. */
function withoutGone({ turn }: MazeWorld, meeting: Meeting, { endings }: Results): Meeting {
  const things = meeting.things.filter((eid) => !endings.has(eid) && !turn.turned.has(eid));
  return { things, others: things, place: meeting.place };
}

/** Notes what becomes of each thing. Only hp changes here; removal comes later. */
function meet(world: MazeWorld, meeting: Meeting, results: Results): void {
  const { Player, Shot, Piece } = world.components;
  const { things, others, place } = meeting;
  for (const thing of things) {
    let ending: Ending | undefined;
    if (hasComponent(world, thing, Piece)) ending = pieceEnding(world, thing, meeting, results);
    else if (hasComponent(world, thing, Shot)) ending = shotEnding(world, thing, meeting);
    else if (hasComponent(world, thing, Player)) {
      const cause = firstCause(others, (other) => hitCause(world, thing, other));
      results.hit ??= cause && { cause, place };
    }
    if (ending) results.endings.set(thing, ending);
  }
}

/** Of several things that a shot strikes at once, the view shows the first in this order. */
const SHOT_ENDS = ['player', 'robot', 'piece', 'wall'] as const;

/** Cancelling with another shot comes before striking. Nothing if it flies on. */
function shotEnding(
  world: MazeWorld,
  shot: number,
  { others, place }: Meeting,
): Ending | undefined {
  const cancelled = others.some((other) => cancels(world, shot, other));
  if (cancelled) return { fate: 'spent', cause: 'shot', place, cancelled };
  const ends = others
    .filter((other) => strikes(world, shot, other))
    .map((target) => shotEndBy(world, target));
  const cause = SHOT_ENDS.find((end) => ends.includes(end));
  return cause && { fate: 'spent', cause, place, cancelled };
}

/** Sinking comes first, then a deadly square, then shots. Nothing if it survives. */
function pieceEnding(
  world: MazeWorld,
  piece: number,
  { others }: Meeting,
  results: Results,
): Ending | undefined {
  const { Robot, Health } = world.components;
  if (others.some((other) => sinksWith(world, piece, other))) return { fate: 'sunk' };
  const isRobot = hasComponent(world, piece, Robot);
  const cause = isRobot && firstCause(others, (other) => deadlyCause(world, other));
  if (cause) return { fate: 'destroyed', cause };
  if (!takeShots(world, piece, others)) return undefined;
  results.damaged.push(piece);
  return Health.hp[piece] > 0 ? undefined : { fate: 'destroyed', cause: 'shot' };
}

/** Each shot that strikes takes 1 hp. Returns whether the piece lost any. */
function takeShots(world: MazeWorld, piece: number, others: readonly number[]): boolean {
  const { Shot, Health } = world.components;
  const shots = others.filter(
    (other) => hasComponent(world, other, Shot) && strikes(world, other, piece),
  );
  if (shots.length > 0) noteShot(world, piece);
  if (shots.length === 0 || !hasComponent(world, piece, Health)) return false;
  Health.hp[piece] -= shots.length;
  // A crowd's robot that is hurt halfway must meet any wall on its square by the plain path.
  if (world.crowd) watch(world, squareOf(world, piece));
  return true;
}

/** Reports what lost hp and is still there; removes what has ended; and then reports a hit. */
function apply(world: MazeWorld, { damaged, endings, hit }: Results): void {
  const { Robot, Health } = world.components;
  for (const eid of damaged.length > 0 ? bySerial(world, new Set(damaged)) : damaged) {
    if (endings.has(eid)) continue;
    const type = hasComponent(world, eid, Robot) ? 'robot-damaged' : 'piece-damaged';
    emit(world, { type, ...about(world, eid), hp: Health.hp[eid] });
  }
  if (endings.size > 0) removeEnded(world, endings);
  if (hit) hitPlayer(world, hit.cause, hit.place);
}

/** Removes and reports what has ended, oldest first; then reports each place where shots cancelled. */
function removeEnded(world: MazeWorld, endings: Map<number, Ending>): void {
  let clashes: Set<string> | undefined;
  for (const eid of bySerial(world, endings.keys())) {
    const ending = endings.get(eid)!;
    if (ending.fate === 'destroyed') destroy(world, eid, ending.cause);
    else if (ending.fate === 'sunk') sink(world, eid);
    else {
      endShot(world, eid, ending.place, ending.cause);
      if (ending.cancelled) (clashes ??= new Set()).add(`${ending.place.x},${ending.place.y}`);
    }
  }
  clashes?.forEach(() => emit(world, { type: 'shots-cancelled' }));
}

/** Removes a piece that has filled another or been filled. It does not explode. */
function sink(world: MazeWorld, piece: number): void {
  emit(world, { type: 'piece-sunk', ...about(world, piece) });
  removePiece(world, piece);
}
