// The floor and the walls, and the slide from one endless room into the next.
import { DX, DY } from '../../../../grid/direction.ts';
import type { Point } from '../../../../grid/square.ts';
import type { Area } from '../../../../platform/graphics/area.ts';
import { Floor } from '../../../../platform/graphics/floor.ts';
import type { Stage } from '../../../../platform/graphics/stage.ts';
import type { MazeWorld } from '../../rules/world.ts';
import { paletteIn } from './art.ts';
import { Walls } from './walls.ts';

const SLIDE_SECONDS = 0.55;

export class Background {
  readonly walls: Walls;
  readonly #floor: Floor;
  /** The room just left, where it lies, and when it began to slide away. */
  #behind?: { room: MazeWorld; shift: Point; since: number };

  /** It is empty until `build`. */
  constructor(readonly stage: Stage) {
    this.#floor = new Floor(stage);
    this.walls = new Walls(stage);
  }

  /** Whether the room before is on the stage. */
  get sliding(): boolean {
    return this.#behind !== undefined;
  }

  /** Starts to slide away a room that the player has left in that direction. */
  slideFrom(room: MazeWorld, direction: number): void {
    const shift = { x: -DX[direction] * room.width, y: -DY[direction] * room.height };
    this.#behind = { room, shift, since: this.stage.time };
  }

  /** The camera's area, moved back by what is left of the slide. */
  slide(area: Area): Area {
    if (!this.#behind) return area;
    const { shift, since } = this.#behind;
    const done = Math.min(1, (this.stage.time - since) / SLIDE_SECONDS);
    const left = 1 - done * done * (3 - 2 * done);
    if (done === 1) this.#behind = undefined;
    return { ...area, x: area.x + shift.x * left, y: area.y + shift.y * left };
  }

  /** Replaces both layers. The floor is laid whole, and the walls only within the area. */
  build(room: MazeWorld, area: Area): void {
    this.#floor.clear();
    this.walls.clear();
    this.#addRoom(room, area, { x: 0, y: 0 });
    if (this.#behind) this.#addRoom(this.#behind.room, area, this.#behind.shift);
  }

  /** In its own level's colours. */
  #addRoom(room: MazeWorld, area: Area, shift: Point): void {
    const { walls, width, height } = room;
    const { floor, wall } = paletteIn(room);
    this.#floor.lay({ ...shift, width, height }, floor);
    this.walls.build(walls, area, wall, shift);
  }
}
