// The floor and the walls, and the slide from one endless room into the next.
import type { BitGrid } from '../../../../grid/bit-grid.ts';
import { DX, DY } from '../../../../grid/direction.ts';
import type { Point } from '../../../../grid/square.ts';
import type { Area } from '../../../../platform/graphics/area.ts';
import { Floor } from '../../../../platform/graphics/floor.ts';
import type { Stage } from '../../../../platform/graphics/stage.ts';
import type { Palette } from './art.ts';
import { Walls } from './walls.ts';

export interface Room {
  walls: BitGrid;
  palette: Palette;
}

const SLIDE_SECONDS = 0.55;
const HERE = { x: 0, y: 0 };

export class Background {
  readonly walls: Walls;

  readonly #stage: Stage;
  readonly #floor: Floor;
  /** The room just left, where it lies, and when it began to slide away. */
  #behind?: Room & { shift: Point; since: number };

  /** Adds an empty terrain to `stage`. */
  constructor(stage: Stage) {
    this.#stage = stage;
    this.#floor = new Floor(stage);
    this.walls = new Walls(stage);
  }

  /** Whether the room before is on the stage. */
  get sliding(): boolean {
    return this.#behind !== undefined;
  }

  /** Starts to slide away `room`, which the player left in `direction`. */
  slideFrom(room: Room, direction: number): void {
    const { walls } = room;
    const shift = { x: -DX[direction] * walls.width, y: -DY[direction] * walls.height };
    this.#behind = { ...room, shift, since: this.#stage.time };
  }

  /** `area`, moved back by what is left of the slide. */
  slid(area: Area): Area {
    if (!this.#behind) return area;
    const { shift, since } = this.#behind;
    const done = Math.min(1, (this.#stage.time - since) / SLIDE_SECONDS);
    const left = 1 - done * done * (3 - 2 * done);
    if (done === 1) this.#behind = undefined;
    return { ...area, x: area.x + shift.x * left, y: area.y + shift.y * left };
  }

  /** Lays `room` afresh, so far as it is in `area`. */
  build(room: Room, area: Area): void {
    this.#floor.clear();
    this.walls.clear();
    for (const { walls, palette, shift } of [
      { ...room, shift: HERE },
      ...(this.#behind ? [this.#behind] : []),
    ]) {
      this.#floor.lay({ ...shift, width: walls.width, height: walls.height }, palette.floor);
      this.walls.build(walls, area, palette.wall, shift);
    }
  }
}
