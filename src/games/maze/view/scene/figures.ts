// The robots, the Hunter, the player and the shots, as sprites that glide from their last squares.
import { opposite, STILL } from '../../../../grid/direction.ts';
import { clampToBoard, onBoard, type Point } from '../../../../grid/square.ts';
import { contains, type Area } from '../../../../platform/graphics/area.ts';
import { RECTANGLE } from '../../../../platform/graphics/atlas.ts';
import type { Batch, SpriteLook } from '../../../../platform/graphics/batch.ts';
import { along, angleOf, forEachIn, middle } from '../../../../platform/graphics/squares.ts';
import { BY_PLAYER } from '../../rules/components.ts';
import { sideLeft } from '../../rules/edges.ts';
import { hunterOf, playerOf, positionOf, shotsOf } from '../../rules/entities.ts';
import type { MazeWorld } from '../../rules/world.ts';
import { playerLook, shotLook, type Palette } from './art.ts';
import { claimStep, type Turn } from './window.ts';

/** What one drawing of a world works from. */
export interface Sight {
  world: MazeWorld;
  /** The squares to draw. */
  area: Area;
  palette: Palette;
  /** The turn that is being glided through, if any. */
  turn?: Turn;
}

/** With more squares in view than this, robots are too small to be worth a glow. */
const MOST_GLOWING = 6000;
const TRAIL = [0.55, 0.4, 0.27, 0.16, 0.08];

/** The glide to the middle of `square` by a step in `direction`. */
function glideTo(square: Point, direction: number): Omit<SpriteLook, 'sprite'> {
  const { x, y } = middle(square);
  const from = along({ x, y }, direction, -1);
  return { x, y, fromX: from.x, fromY: from.y };
}

/** The step of entity `eid` to glide through in `sight`. */
function stepOf({ world, turn }: Sight, eid: number): number {
  return turn ? world.components.Step.direction[eid] : STILL;
}

/** Fills `batch` with the figures in `sight`. Shots come last, to lie above the robots. */
export function drawFigures(batch: Batch, sight: Sight): void {
  batch.clear();
  drawRobots(batch, sight);
  drawPlayer(batch, sight);
  const hunter = hunterOf(sight.world);
  if (hunter !== undefined) {
    const glide = glideTo(positionOf(sight.world, hunter), stepOf(sight, hunter));
    batch.add({ sprite: 'hunter', ...glide, width: 1.1, fps: 3, glow: 1.6 });
  }
  for (const shot of shotsOf(sight.world)) drawShot(batch, sight, shot);
}

/** Adds the robots in `sight` to `batch`. */
function drawRobots(batch: Batch, { world, area, palette, turn }: Sight): void {
  const glow = area.width * area.height > MOST_GLOWING ? 0 : undefined;
  forEachIn(world.robots, area, (square) => {
    const { x, y, fromX, fromY } = glideTo(square, turn ? claimStep(turn, square) : STILL);
    const phase = (square.x * 3 + square.y * 5) % 8;
    batch.add({ sprite: 'robot', x, y, fromX, fromY, tint: palette.robot, phase, glow });
  });
}

/** Adds the player in `sight` to `batch`, with a sight that shows the way of the next shot. */
function drawPlayer(batch: Batch, sight: Sight): void {
  const { world, palette } = sight;
  const eid = playerOf(world);
  const square = positionOf(world, eid);
  if (world.status === 'won') return;
  if (!onBoard(world, square)) return pointOffBoard(batch, sight, square);
  if (world.status === 'lost')
    return batch.add({ sprite: 'cross', ...middle(square), width: 0.6, tint: palette.danger });
  const [facing, step] = [world.components.Player.facing[eid], stepOf(sight, eid)];
  batch.add({ ...playerLook(facing, step !== STILL), ...glideTo(square, step) });
  const ahead = glideTo(along(square, facing, 0.68), step);
  const look = { height: 0.25, rotation: angleOf(facing), tint: palette.safe };
  batch.add({ sprite: 'chevron', ...ahead, ...look });
}

/** Adds to `batch` a marker on the edge in `sight`, which points to a player who is at `outside`. */
function pointOffBoard(batch: Batch, { world, palette }: Sight, outside: Point): void {
  const side = sideLeft(world, outside);
  const edge = middle(clampToBoard(world, outside));
  batch.add({ sprite: 'life', ...along(edge, opposite(side), 0.3) });
  batch.add({
    sprite: 'arrow',
    ...along(edge, side, 0.4),
    rotation: angleOf(side),
    tint: palette.notice,
  });
}

/** Adds `shot` to `batch`, with its trail, if it is in `sight`. */
function drawShot(batch: Batch, sight: Sight, shot: number): void {
  const { world, area, palette } = sight;
  const square = positionOf(world, shot);
  if (!contains(area, square)) return;
  const [heading, owner] = [world.components.Shot.heading[shot], world.components.Shot.owner[shot]];
  const tint = owner === BY_PLAYER ? palette.notice : palette.danger;
  const streak = { sprite: RECTANGLE, width: 0.13, rotation: angleOf(heading), tint, glow: 0 };
  TRAIL.forEach((alpha, i) => {
    const glide = glideTo(along(square, heading, -0.36 - i * 0.15), stepOf(sight, shot));
    batch.add({ ...streak, ...glide, height: 0.17 - i * 0.025, alpha: alpha * 1.5 });
  });
  batch.add({ ...shotLook(owner, heading), ...glideTo(square, stepOf(sight, shot)) });
}
