// The robots, the Hunter, the player and the shots, as sprites that glide from their last squares.
import { opposite, STILL } from '../../../../grid/direction.ts';
import { positionOf } from '../../../../grid/position.ts';
import { clampToBoard, onBoard, type Point } from '../../../../grid/square.ts';
import { contains } from '../../../../platform/graphics/area.ts';
import { RECTANGLE } from '../../../../platform/graphics/atlas.ts';
import type { Batch } from '../../../../platform/graphics/batch.ts';
import { along, angleOf, forEachIn, middle } from '../../../../platform/graphics/squares.ts';
import { sideLeft } from '../../rules/edges.ts';
import { cuesOf } from '../../rules/events.ts';
import { playerOf, robotAt, shotsOf } from '../../rules/queries.ts';
import { isClassic } from '../../rules/stored.ts';
import { hunterOf } from '../../rules/systems/hunter.ts';
import { playerFacing, playerSquare } from '../nearby.ts';
import { playerLook, shotColour, shotLook } from './art.ts';
import type { Layers, DrawContext } from './draw-context.ts';
import { claimStep, glideTo, shifted, stepOf, type Glide } from './glide.ts';
import { drawPiece } from './pieces.ts';

/** With more squares in view than this, robots are too small to be worth a glow. */
const MOST_GLOWING = 4000;
/** The opacity of each piece of a shot's trail. */
const TRAIL = [0.8, 0.6, 0.4, 0.25, 0.12];
/** How high a step lifts whoever takes it, in squares. */
const HOP = 0.1;
/** How far the player gets into something solid before bouncing back, in squares. */
const BUMP = 0.3;

/** Adds the figures in view, with the light that they shed. Shots lie above robots. */
export function drawFigures(layers: Layers, context: DrawContext): void {
  const { world, palette } = context;
  const square = playerSquare(world);
  drawRobots(layers, context);
  if (world.status === 'lost')
    layers.figures.add({ sprite: 'cross', ...middle(square), width: 0.6, tint: palette.danger });
  if (world.status === 'playing' && onBoard(world, square)) drawPlayer(layers, context, square);
  else if (world.status === 'playing') pointOffBoard(layers.figures, context, square);
  drawHunter(layers, context);
  for (const shot of shotsOf(world)) drawShot(layers, context, shot);
}

/** Adds the robots in view. Without pieces they are all alike, and no entity need be looked up. */
function drawRobots(layers: Layers, context: DrawContext): void {
  const { world, area, palette, turn } = context;
  const { robotSprite: sprite, robot: tint } = palette;
  const glow = area.width * area.height > MOST_GLOWING ? 0 : 0.45;
  forEachIn(world.robots, area, (square) => {
    const step = turn ? claimStep(turn, square) : STILL;
    const glide = { ...glideTo(square, step), hop: step === STILL ? 0 : HOP };
    if (!isClassic(world.level)) return drawPiece(layers, context, robotAt(world, square)!, glide);
    const { x, y, fromX, fromY, hop } = glide;
    const phase = (square.x * 3 + square.y * 5) % 8;
    layers.figures.add({ sprite, x, y, fromX, fromY, tint, phase, hop, glow });
    if (glow) layers.pools.add({ shape: 'pool', ...glide, tint, radius: 1.35, strength: 0.2 });
  });
}

/** Adds the player, with a pointer that shows the way of the next shot. A blocked step bounces back. */
function drawPlayer({ figures, pools }: Layers, context: DrawContext, square: Point): void {
  const { world, palette, turn } = context;
  const facing = playerFacing(world);
  const step = stepOf(context, playerOf(world));
  const bumped = turn && cuesOf(world).some(({ type }) => type === 'blocked');
  const glide = bumped ? glideTo(square, opposite(facing), BUMP) : glideTo(square, step);
  const look = playerLook(facing, step !== STILL && world.tick % 2 === 1);
  figures.add({ ...look, ...glide, hop: step === STILL ? 0 : HOP, glow: 0.6 });
  const pointer = { sprite: 'chevron', height: 0.25, rotation: angleOf(facing) };
  figures.add({ ...pointer, ...glideTo(along(square, facing, 0.68), step), tint: palette.safe });
  pools.add({ shape: 'pool', ...glide, tint: palette.safe, radius: 2.8, strength: 0.26 });
}

/** Adds a marker on the edge, which points to a player who has walked off the board. */
function pointOffBoard(batch: Batch, { world, palette }: DrawContext, outside: Point): void {
  const side = sideLeft(world, outside);
  const edge = middle(clampToBoard(world, outside));
  const arrow = { sprite: 'arrow', rotation: angleOf(side), tint: palette.notice };
  batch.add({ sprite: 'life', ...along(edge, opposite(side), 0.3) });
  batch.add({ ...arrow, ...along(edge, side, 0.35) });
}

/** Adds the Hunter, if it has entered. */
function drawHunter({ figures, pools }: Layers, context: DrawContext): void {
  const hunter = hunterOf(context.world);
  if (hunter === undefined) return;
  const glide = glideTo(positionOf(context.world, hunter), stepOf(context, hunter));
  figures.add({ sprite: 'hunter', ...glide, width: 1.1, fps: 3, glow: 1.4 });
  pools.add({ shape: 'pool', ...glide, tint: context.palette.hunter, radius: 3.2, strength: 0.45 });
}

/** Adds a shot with its trail, if it is in view. */
function drawShot({ figures, pools }: Layers, context: DrawContext, shot: number): void {
  const { world, area, palette } = context;
  const square = positionOf(world, shot);
  if (!contains(area, square)) return;
  const { Shot, Step } = world.components;
  const glide = glideTo(square, stepOf(context, shot));
  const tint = shotColour(palette, Shot.owner[shot]);
  drawTrail(figures, glide, Step.direction[shot] || Shot.heading[shot], tint);
  figures.add({ ...shotLook(Shot.owner[shot], Shot.heading[shot]), ...glide });
  pools.add({ shape: 'pool', ...glide, tint, radius: 1.7, strength: 0.4 });
}

/** The direction is the one that the shot came in, which on a mirror is not its heading. */
function drawTrail(batch: Batch, glide: Glide, direction: number, tint: string): void {
  const streak = { sprite: RECTANGLE, width: 0.11, rotation: angleOf(direction), tint, glow: 0 };
  TRAIL.forEach((alpha, i) => {
    const place = shifted(glide, along({ x: 0, y: 0 }, direction, -0.36 - i * 0.15));
    batch.add({ ...streak, ...place, height: 0.19 - i * 0.03, alpha });
  });
}
