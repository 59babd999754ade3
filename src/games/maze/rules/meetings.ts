// Who meets whom in a turn, and what comes of it.
import { hasPoint, type BitGrid } from '../../../grid/bit-grid.ts';
import { DIRECTION_NAMES, opposite, STILL } from '../../../grid/direction.ts';
import { neighbour, type Point } from '../../../grid/square.ts';

export type Kind = 'player' | 'robot' | 'hunter' | 'playerShot' | 'robotShot';
export type Blame = Kind | 'wall';

/** Something that may be in a meeting. */
export interface Thing extends Point {
  eid: number;
  kind: Kind;
  /** The step that brought it here. */
  direction: number;
  serial: number;
  /** For a robot's shot: that robot's serial number. */
  shooter?: number;
}

/** The end of `thing`; for the player, a hit. */
export interface Ending {
  thing: Thing;
  blame: Blame;
  place: Point;
  /** For a shot: whether it met another, whatever else is to blame. */
  cancelled: boolean;
}

export type Perils = Readonly<Record<Kind, readonly Blame[]>>;

/** What ends each kind of thing on meeting it. Of several, the first listed is to blame. */
export const PERILS: Perils = {
  player: ['wall', 'robot', 'robotShot', 'hunter'],
  robot: ['wall', 'playerShot'],
  playerShot: ['wall', 'playerShot', 'robotShot', 'robot'],
  robotShot: ['wall', 'playerShot', 'robotShot', 'player'],
  hunter: [],
};

export const FRIENDLY_FIRE_PERILS: Perils = {
  ...PERILS,
  robot: [...PERILS.robot, 'robotShot'],
  robotShot: [...PERILS.robotShot, 'robot'],
};

/** One of the two phases of meeting. Things meet when one's `seeks` is the other's `shows`. */
interface Phase {
  shows(thing: Thing): number;
  seeks(thing: Thing): number;
  place(thing: Thing): Point;
  walls?: BitGrid;
}

/** The square that `thing` was on before its step. */
export function cameFrom(thing: Thing): Point {
  return neighbour(thing, opposite(thing.direction));
}

/** Wider than a player can walk off the board in the longest run, so that no two squares share a key. */
const KEYS_PER_ROW = 2 ** 25;

/** A number for the step in `direction` that ends on `point`. */
function stepKey({ x, y }: Point, direction: number): number {
  return (y * KEYS_PER_ROW + x) * DIRECTION_NAMES.length + direction;
}

const HALFWAY: Phase = {
  shows: (thing) => stepKey(thing, thing.direction),
  seeks: (thing) => stepKey(cameFrom(thing), opposite(thing.direction)),
  place: (thing) => ({
    x: (thing.x + cameFrom(thing).x) / 2,
    y: (thing.y + cameFrom(thing).y) / 2,
  }),
};

const ON_ONE_SQUARE: Phase = {
  shows: (thing) => stepKey(thing, STILL),
  seeks: (thing) => stepKey(thing, STILL),
  place: ({ x, y }) => ({ x, y }),
};

/** Things in one place, by kind, so that a heap of shots takes no longer to search than one. */
type Crowd = Partial<Record<Blame, Thing[]>>;

/** The crowds that `things` form in `phase`, by what they show. */
function crowdsOf(things: readonly Thing[], phase: Phase): Map<number, Crowd> {
  const crowds = new Map<number, Crowd>();
  for (const thing of things) {
    const key = phase.shows(thing);
    const crowd = crowds.get(key) ?? {};
    (crowd[thing.kind] ??= []).push(thing);
    crowds.set(key, crowd);
  }
  return crowds;
}

/** Whether `a` and `b` can meet at all: nothing meets itself, nor a robot its own shot. */
function areStrangers(a: Thing, b: Thing): boolean {
  return a !== b && a.shooter !== b.serial && b.shooter !== a.serial;
}

/** The endings among `things` in `phase`, by `perils`. All take effect together. */
function endingsIn(things: readonly Thing[], phase: Phase, perils: Perils): Ending[] {
  const crowds = crowdsOf(things, phase);
  return things.flatMap((thing) => {
    const crowd = crowds.get(phase.seeks(thing)) ?? {};
    const onWall = phase.walls !== undefined && hasPoint(phase.walls, thing);
    const met = perils[thing.kind].filter((kind) =>
      kind === 'wall' ? onWall : crowd[kind]?.some((other) => areStrangers(thing, other)),
    );
    if (met.length === 0) return [];
    const cancelled = isShot(thing.kind) && met.some(isShot);
    return [{ thing, blame: met[0], place: phase.place(thing), cancelled }];
  });
}

/** Whether `kind` is a shot, whoever fired it. */
export function isShot(kind: Blame): kind is 'playerShot' | 'robotShot' {
  return kind === 'playerShot' || kind === 'robotShot';
}

/** The endings among `things` and `walls`, by `perils`: first halfway, then on one square. */
export function findEndings(things: readonly Thing[], walls: BitGrid, perils: Perils): Ending[] {
  const stepped = things.filter(({ direction }) => direction !== STILL);
  const halfway = endingsIn(stepped, HALFWAY, perils);
  const gone = new Set(halfway.map(({ thing }) => thing));
  const left = things.filter((thing) => thing.kind === 'player' || !gone.has(thing));
  return [...halfway, ...endingsIn(left, { ...ON_ONE_SQUARE, walls }, perils)];
}
