// In a room where nothing happens while the player walks, a search for any win goes from push to push.
import {
  DIRECTION_NAMES,
  DIRECTIONS,
  DX,
  DY,
  opposite,
  STILL,
} from '../../../../grid/direction.ts';
import { pointOf } from '../../../../grid/square.ts';
import type { Strides } from '../../../../kernel/game.ts';
import { moveTo } from '../movement.ts';
import { canStandOn, findOn, playerOf, squareFor, squareOf } from '../queries.ts';
import type { MazeWorld } from '../world.ts';
import { canFire, isAtRest, shotsMatter, type Facts } from './facts.ts';

/** On a larger board, finding where the player can walk would cost more than it saves. */
const MOST_SQUARES = 10_000;
const WAYS = DIRECTION_NAMES.length;

/** Whether only a push, or a step off the board, can ever change anything but where the player is. */
export function onlyPushesMatter(world: MazeWorld, facts: Facts): boolean {
  if (world.width * world.height > MOST_SQUARES || !isAtRest(world, facts)) return false;
  // A walk off a solid that was made under the player cannot be taken back.
  if (!canStandOn(world, squareOf(world, playerOf(world)))) return false;
  if (shotsMatter(world, facts) && canFire(world, facts)) return false;
  return facts.kinds.every(
    ({ traits: { on, gate, ammo, oneWay } }) => !(on ?? gate ?? ammo ?? oneWay),
  );
}

/** A stride is a walk to a square and a step from it, numbered as the square times 5 plus the direction. */
export class PushStrides implements Strides {
  readonly #world: MazeWorld;
  /** By square: the last walk that reached it, and the direction that it came by. */
  readonly #walks: Uint32Array;
  readonly #cameBy: Uint8Array;
  #walk = 0;

  /** Takes the world to stride in. */
  constructor(world: MazeWorld) {
    this.#world = world;
    this.#walks = new Uint32Array(world.board.outside);
    this.#cameBy = new Uint8Array(world.board.outside);
  }

  /** Each step at a pushable piece or off the board; and at the start a wait, since that may win. */
  list(isStart: boolean): number[] {
    const { board, components } = this.#world;
    const reached = this.#reach();
    const strides = isStart ? [reached[0] * WAYS + STILL] : [];
    for (const square of reached) {
      for (const direction of DIRECTIONS) {
        const next = this.#beside(square, direction);
        const matters =
          next === board.outside || findOn(this.#world, next, components.Pushable) !== 0;
        if (matters) strides.push(square * WAYS + direction);
      }
    }
    return strides;
  }

  /** Puts the player on the stride's square. */
  leap(stride: number): string {
    this.#put(Math.floor(stride / WAYS));
    return stride % WAYS === STILL ? 'wait' : DIRECTION_NAMES[stride % WAYS];
  }

  /** The shortest walk to the stride's square, and its step. */
  movesOf(stride: number): string[] {
    if (stride % WAYS === STILL) return ['wait'];
    const [start] = this.#reach();
    const directions = [stride % WAYS];
    for (let square = Math.floor(stride / WAYS); square !== start;) {
      directions.push(this.#cameBy[square]);
      square = this.#beside(square, opposite(this.#cameBy[square]));
    }
    return directions.reverse().map((direction) => DIRECTION_NAMES[direction]);
  }

  /** Puts the player on the first square that a walk can reach, since any of them is as good. */
  forgetPlace(): void {
    const world = this.#world;
    if (world.status !== 'playing' || squareOf(world, playerOf(world)) === world.board.outside)
      return;
    this.#put(this.#reach().reduce((first, square) => Math.min(first, square)));
  }

  /** Moves the player to a square. */
  #put(square: number): void {
    moveTo(this.#world, playerOf(this.#world), pointOf(this.#world, square));
  }

  /** The number of the square one step from another. */
  #beside(square: number, direction: number): number {
    const x = square % this.#world.width;
    return squareFor(
      this.#world,
      x + DX[direction],
      (square - x) / this.#world.width + DY[direction],
    );
  }

  /** The squares that the player can walk to, nearest first. */
  #reach(): number[] {
    const world = this.#world;
    const reached = [squareOf(world, playerOf(world))];
    this.#walks[reached[0]] = ++this.#walk;
    for (const square of reached) {
      for (const direction of DIRECTIONS) {
        const next = this.#beside(square, direction);
        if (next === world.board.outside || this.#walks[next] === this.#walk) continue;
        this.#walks[next] = this.#walk;
        this.#cameBy[next] = direction;
        if (canStandOn(world, next)) reached.push(next);
      }
    }
    return reached;
  }
}
