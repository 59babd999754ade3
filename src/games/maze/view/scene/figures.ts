// The robots, the Hunter, the player and the shots, as sprites that glide from their last squares.
import { opposite, STILL } from '../../../../grid/direction.ts';
import { positionOf } from '../../../../grid/position.ts';
import { clampToBoard, onBoard, type Point } from '../../../../grid/square.ts';
import { contains } from '../../../../platform/graphics/area.ts';
import { RECTANGLE } from '../../../../platform/graphics/atlas.ts';
import type { Batch } from '../../../../platform/graphics/batch.ts';
import { along, angleOf, forEachIn, middle } from '../../../../platform/graphics/squares.ts';
import { sideLeft } from '../../rules/edges.ts';
import { playerOf, shotsOf } from '../../rules/queries.ts';
import { hunterOf } from '../../rules/systems/hunter.ts';
import { playerLook, shotColour, shotLook } from './art.ts';
import type { Layers, Sight } from './sight.ts';
import { claimStep } from './turn.ts';

/** With more squares in view than this, robots are too small to be worth a glow. */
const MOST_GLOWING = 4000;
/** The opacity of each piece of a shot's trail. */
const TRAIL = [0.8, 0.6, 0.4, 0.25, 0.12];
/** How high a step lifts whoever takes it, in squares. */
const HOP = 0.1;

/** The glide to the middle of `square` by a step in `direction`. */
function glideTo(square: Point, direction: number): Point & { fromX: number; fromY: number } {
  const { x, y } = middle(square);
  const from = along({ x, y }, direction, -1);
  return { x, y, fromX: from.x, fromY: from.y };
}

/** The step of entity `eid` to glide through in `sight`. */
function stepOf({ world, turn }: Sight, eid: number): number {
  return turn ? world.components.Step.direction[eid] : STILL;
}

/** Adds the figures in `sight` to `layers`, with the light that they shed. Shots lie above robots. */
export function drawFigures(layers: Layers, sight: Sight): void {
  const { world, palette } = sight;
  const square = positionOf(world, playerOf(world));
  drawRobots(layers, sight);
  if (world.status === 'lost')
    layers.figures.add({ sprite: 'cross', ...middle(square), width: 0.6, tint: palette.danger });
  if (world.status === 'playing' && onBoard(world, square)) drawPlayer(layers, sight, square);
  else if (world.status === 'playing') pointOffBoard(layers.figures, sight, square);
  drawHunter(layers, sight);
  for (const shot of shotsOf(world)) drawShot(layers, sight, shot);
}

/** Adds the robots in `sight` to `layers`. */
function drawRobots({ figures, pools }: Layers, { world, area, palette, turn }: Sight): void {
  const { chassis: sprite, robot: tint } = palette;
  const glow = area.width * area.height > MOST_GLOWING ? 0 : 0.45;
  forEachIn(world.robots, area, (square) => {
    const step = turn ? claimStep(turn, square) : STILL;
    const { x, y, fromX, fromY } = glideTo(square, step);
    const [phase, hop] = [(square.x * 3 + square.y * 5) % 8, step === STILL ? 0 : HOP];
    figures.add({ sprite, x, y, fromX, fromY, tint, phase, hop, glow });
    if (glow) pools.add({ shape: 'pool', x, y, fromX, fromY, tint, radius: 1.35, strength: 0.2 });
  });
}

/** Adds the player on `square` in `sight` to `layers`, with a pointer that shows the way of the next shot. */
function drawPlayer({ figures, pools }: Layers, sight: Sight, square: Point): void {
  const { world, palette } = sight;
  const eid = playerOf(world);
  const [facing, step] = [world.components.Player.facing[eid], stepOf(sight, eid)];
  const [glide, tint] = [glideTo(square, step), palette.safe];
  const look = playerLook(facing, step !== STILL && world.tick % 2 === 1);
  figures.add({ ...look, ...glide, hop: step === STILL ? 0 : HOP, glow: 0.6 });
  const ahead = glideTo(along(square, facing, 0.68), step);
  figures.add({ sprite: 'chevron', ...ahead, height: 0.25, rotation: angleOf(facing), tint });
  pools.add({ shape: 'pool', ...glide, tint, radius: 2.8, strength: 0.26 });
}

/** Adds to `batch` a marker on the edge in `sight`, which points to a player who is at `outside`. */
function pointOffBoard(batch: Batch, { world, palette }: Sight, outside: Point): void {
  const side = sideLeft(world, outside);
  const edge = middle(clampToBoard(world, outside));
  const arrow = { sprite: 'arrow', rotation: angleOf(side), tint: palette.notice };
  batch.add({ sprite: 'life', ...along(edge, opposite(side), 0.3) });
  batch.add({ ...arrow, ...along(edge, side, 0.35) });
}

/** Adds the Hunter to `layers`, if it is in the world in `sight`. */
function drawHunter({ figures, pools }: Layers, sight: Sight): void {
  const hunter = hunterOf(sight.world);
  if (hunter === undefined) return;
  const glide = glideTo(positionOf(sight.world, hunter), stepOf(sight, hunter));
  figures.add({ sprite: 'hunter', ...glide, width: 1.1, fps: 3, glow: 1.4 });
  pools.add({ shape: 'pool', ...glide, tint: sight.palette.hunter, radius: 3.2, strength: 0.45 });
}

/** Adds `shot` to `layers`, with its trail, if it is in `sight`. */
function drawShot({ figures, pools }: Layers, sight: Sight, shot: number): void {
  const { world, area, palette } = sight;
  const [square, step] = [positionOf(world, shot), stepOf(sight, shot)];
  if (!contains(area, square)) return;
  const [heading, owner] = [world.components.Shot.heading[shot], world.components.Shot.owner[shot]];
  const tint = shotColour(palette, owner);
  const streak = { sprite: RECTANGLE, width: 0.11, rotation: angleOf(heading), tint, glow: 0 };
  TRAIL.forEach((alpha, i) => {
    const glide = glideTo(along(square, heading, -0.36 - i * 0.15), step);
    figures.add({ ...streak, ...glide, height: 0.19 - i * 0.03, alpha });
  });
  figures.add({ ...shotLook(owner, heading), ...glideTo(square, step) });
  pools.add({ shape: 'pool', ...glideTo(square, step), tint, radius: 1.7, strength: 0.4 });
}
