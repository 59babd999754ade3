// The bot's quick reading of a board: where not to walk, and what a shot would get to.
// These are guesses that point it somewhere. What a move really does is left to the systems.
import { forEachSquare, hasPoint } from '../../../../grid/bit-grid.ts';
import { positionOf } from '../../../../grid/position.ts';
import {
  distance,
  neighbour,
  onBoard,
  pointOf,
  squareAt,
  type Point,
} from '../../../../grid/square.ts';
import { hasComponent, query } from '../../../../kernel/ecs.ts';
import { componentNamesOf } from '../../../../kernel/entities.ts';
import { BY_ROBOT, LINE_GUN } from '../components.ts';
import { openingsOf } from '../edges.ts';
import { ammoOf } from '../progress.ts';
import { isSolid, piecesAt, robotAt, shotsOf, stopsShots } from '../queries.ts';
import { reflect } from '../systems/mirrors.ts';
import type { MazeWorld } from '../world.ts';
import type { Destination } from './route.ts';
import type { Sight } from './sight.ts';

/** It fires at a robot within this many squares; with few shots, only at one that it can hardly miss. */
const RANGE = 12;
const SHORT_RANGE = 5;
/** A robot that takes several shots would walk through the first from any nearer. */
const TOUGH_ROBOT_GAP = 2;
const BOMBER_GAP = 3;
/** A piece with any other component may do something to a player who steps on it. */
const SAFE_TO_TREAD = [
  'Position',
  'Step',
  'Piece',
  'Plate',
  'Gate',
  'Pickup',
  'Health',
  'StopsShots',
  'Target',
];

export class Survey {
  readonly sight: Sight;
  readonly #world: MazeWorld;
  /** How many of the player's shots are flying at the robot on each square. */
  readonly #incoming = new Map<number, number>();
  readonly #chasers: Point[];
  readonly #ammo: number;

  /** A survey holds only while the scratch world that it reads is unchanged. */
  constructor(sight: Sight, world: MazeWorld) {
    const { heading, owner } = world.components.Shot;
    this.sight = sight;
    this.#world = world;
    this.#ammo = ammoOf(world) ?? Infinity;
    this.#chasers = query(world, [world.components.HitsPlayer]).map((eid) => this.#squareOf(eid));
    for (const shot of shotsOf(world).filter((eid) => owner[eid] !== BY_ROBOT)) {
      const target = this.#robotInLine(this.#squareOf(shot), heading[shot], RANGE);
      const square = target ? squareAt(sight.walls, target) : -1;
      if (target) this.#incoming.set(square, (this.#incoming.get(square) ?? 0) + 1);
    }
  }

  /** A walk keeps off walls, robots, the squares beside a chaser, and any piece that is not harmless. */
  avoids(point: Point): boolean {
    if (hasPoint(this.sight.walls, point) || hasPoint(this.sight.robots, point)) return true;
    if (this.#chasers.some((chaser) => distance(chaser, point) < 2)) return true;
    return this.#piecesAt(point).some((piece) => !this.#isHarmless(piece));
  }

  /** Whether the player can step on a piece, and nothing will come of it. An open gate is as good as floor. */
  #isHarmless(piece: number): boolean {
    const names = componentNamesOf(this.#world, piece);
    return (
      !isSolid(this.#world, piece) &&
      names.every((name) => name === 'Solid' || SAFE_TO_TREAD.includes(name))
    );
  }

  /** Whether a shot `from` a square in a `direction` has a robot to harm, with `spare` squares more than it needs. */
  hasTarget(from: Point, direction: number, spare = 0): boolean {
    const isLimited = this.#ammo < Infinity;
    const range = isLimited ? SHORT_RANGE : RANGE;
    const target = this.#ammo > 0 && this.#robotInLine(from, direction, range);
    if (!target) return false;
    const robot = robotAt(this.#world, this.#inWindow(target));
    if (robot !== undefined && this.#strikesBack(robot, from, target, spare)) return false;
    const hp = robot === undefined ? 1 : this.#world.components.Health.hp[robot];
    const hpLeft = hp - (this.#incoming.get(squareAt(this.sight.walls, target)) ?? 0);
    if (hpLeft > 1) return distance(from, target) >= TOUGH_ROBOT_GAP + spare;
    return hpLeft === 1 || (!isLimited && this.#incoming.size >= this.sight.robotCount);
  }

  /** The squares to fire at a robot from. */
  get firingSquares(): Destination {
    const { walls, robots } = this.sight;
    return {
      isGoal: (point, direction) => onBoard(walls, point) && this.hasTarget(point, direction, 1),
      farSquare: () => this.#nearest((visit) => forEachSquare(robots, visit)),
    };
  }

  /** The way off the board, to win or to wrap. */
  get openings(): Destination {
    const { walls } = this.sight;
    return {
      isGoal: (point) => !onBoard(walls, point),
      farSquare: () => this.#nearest((visit) => openingsOf(walls).forEach(visit)),
    };
  }

  /** The nearest to the player of the squares that `each` visits. */
  #nearest(each: (visit: (square: number) => void) => void): Point | undefined {
    const { player, walls } = this.sight;
    let best: Point | undefined;
    each((square) => {
      const point = pointOf(walls, square);
      if (!best || distance(point, player) < distance(best, player)) best = point;
    });
    return best;
  }

  /** Whether `robot`, on `square`, would blast a player who shot it `from` there, or shoot the shot down. */
  #strikesBack(robot: number, from: Point, square: Point, spare: number): boolean {
    const world = this.#world;
    const { Explodes, Gun } = world.components;
    if (hasComponent(world, robot, Explodes) && distance(from, square) < BOMBER_GAP + spare)
      return true;
    const isLineGun = hasComponent(world, robot, Gun) && Gun.trigger[robot] === LINE_GUN;
    return isLineGun && (from.x === square.x || from.y === square.y);
  }

  /** The square of the first robot on the way of a shot, within `range`. */
  #robotInLine(from: Point, direction: number, range: number): Point | undefined {
    let heading = direction;
    let point = neighbour(from, heading);
    for (let steps = 0; steps < range && !hasPoint(this.sight.walls, point); steps++) {
      if (hasPoint(this.sight.robots, point)) return point;
      for (const piece of this.#piecesAt(point)) {
        if (stopsShots(this.#world, piece)) return undefined;
        if (hasComponent(this.#world, piece, this.#world.components.Mirror))
          heading = reflect(this.#world, piece, heading);
      }
      point = neighbour(point, heading);
    }
    return undefined;
  }

  /** The pieces on a square of the board, as far as they are seen. */
  #piecesAt(point: Point): readonly number[] {
    return piecesAt(this.#world, this.#inWindow(point));
  }

  /** A square of the board, as a square of the scratch world. */
  #inWindow({ x, y }: Point): Point {
    return { x: x - this.sight.window.x, y: y - this.sight.window.y };
  }

  /** The square of the board that an entity of the scratch world is on. */
  #squareOf(eid: number): Point {
    const { x, y } = positionOf(this.#world, eid);
    return { x: x + this.sight.window.x, y: y + this.sight.window.y };
  }
}
