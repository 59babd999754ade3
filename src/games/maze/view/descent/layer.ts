// What upgrades and Descent add to the board: the floor's art, the exits' signs, mines, stuns and the gun's shots.
import { LEFT, RIGHT, UP } from '../../../../grid/direction.ts';
import { positionOf } from '../../../../grid/position.ts';
import { query } from '../../../../kernel/ecs.ts';
import { mixText, rollBelow } from '../../../../kernel/random.ts';
import { createAtlas } from '../../../../platform/graphics/atlas.ts';
import { Batch } from '../../../../platform/graphics/batch.ts';
import { along, middle, squaresIn } from '../../../../platform/graphics/squares.ts';
import type { Stage } from '../../../../platform/graphics/stage.ts';
import { settings } from '../../../../platform/settings.ts';
import type { DrawnRoom } from '../../rules/descent/room.ts';
import { ammoOf } from '../../rules/progress.ts';
import { isMine, shotsOf } from '../../rules/queries.ts';
import { playerSquare } from '../nearby.ts';
import { PIXEL } from '../scene/art.ts';
import type { DrawContext } from '../scene/draw-context.ts';
import { openingsIn } from '../scene/openings.ts';
import { DESCENT_SHEET } from './art.ts';

/** The tiles to draw from, by number. The first is the plainest. */
const TILES = [0, 0, 0, 0, 1, 2, 3];
/** A gun that holds more shots than this shows them only in the HUD. */
const MOST_SHELLS = 4;

export class DescentLayer {
  readonly #stage: Stage;
  /** Made for the first level that has upgrades. */
  #batches?: { floor: Batch; signs: Batch };

  /** It costs a level without upgrades nothing. */
  constructor(stage: Stage) {
    this.#stage = stage;
  }

  /** Rewrites both layers. The signs on figures wait until those have come to rest. */
  paint(context: DrawContext): void {
    const { level, status } = context.world;
    for (const batch of Object.values(this.#batches ?? {})) batch.clear();
    if (!level.upgrades) return;
    const { floor, signs } = (this.#batches ??= this.#createBatches());
    if (level.drawn) drawFloor(floor, context, level.drawn);
    if (level.drawn) drawExits(signs, context, level.drawn);
    drawMines(floor, context);
    if (context.turn || status !== 'playing') return;
    drawStuns(signs, context);
    drawShells(signs, context);
  }

  /** One just above the floor, and one above the figures. */
  #createBatches(): { floor: Batch; signs: Batch } {
    const atlas = createAtlas(DESCENT_SHEET);
    const [floor, signs] = [-60, 1.5].map(
      (order) => new Batch(this.#stage, atlas, { pixel: PIXEL, order }),
    );
    return { floor, signs };
  }
}

/** The sector's tiles, which are left out in high contrast. */
function drawFloor(batch: Batch, { world, palette }: DrawContext, room: DrawnRoom): void {
  if (settings.value.highContrast) return;
  const look = { width: 1, tint: palette.wall, alpha: 0.3, glow: 0 };
  for (const square of squaresIn({ x: 0, y: 0, width: world.width, height: world.height })) {
    const tile = TILES[rollBelow(TILES.length, mixText(`${square.x} ${square.y}`, room.depth))];
    batch.add({ ...look, ...middle(square), sprite: `${room.theme}-${tile}` });
  }
}

/** Above each side's door, the prize that lies behind it. */
function drawExits(batch: Batch, { world, area }: DrawContext, { exits }: DrawnRoom): void {
  const openings = openingsIn(world.walls, area);
  for (const { side, prize } of exits) {
    const door = openings.find(({ direction }) => direction === (side === 'left' ? LEFT : RIGHT));
    if (!door || prize === 'none') continue;
    const place = along(middle(door), UP, 1);
    batch.rectangle({ x: place.x - 0.36, y: place.y - 0.36, width: 0.72, height: 0.72 }, '#04030c');
    batch.add({ sprite: `prize-${prize}`, ...place, width: 0.6 });
  }
}

/** A mine is a shot that stays where it is. */
function drawMines(batch: Batch, { world }: DrawContext): void {
  for (const shot of shotsOf(world)) {
    if (!isMine(world, shot)) continue;
    batch.add({ sprite: 'mine', ...middle(positionOf(world, shot)), width: 0.62, fps: 3 });
  }
}

/** Stars over each robot that will miss its next turn. */
function drawStuns(batch: Batch, { world }: DrawContext): void {
  for (const robot of query(world, [world.components.Stunned])) {
    const place = along(middle(positionOf(world, robot)), UP, 0.45);
    batch.add({ sprite: 'stars', ...place, width: 0.85, fps: 4, glow: 1.5 });
  }
}

/** The gun's shots, full and spent, in a column at the player's side. */
function drawShells(batch: Batch, { world }: DrawContext): void {
  const { ammo = 0, reload } = world.level.rules;
  if (!reload || ammo > MOST_SHELLS) return;
  const { x, y } = playerSquare(world);
  for (let i = 0; i < ammo; i++) {
    const sprite = i < ammoOf(world)! ? 'shell' : 'shell-empty';
    batch.add({ sprite, x: x + 0.08, y: y + 0.85 - 0.28 * i, width: 0.18, glow: 0 });
  }
}
