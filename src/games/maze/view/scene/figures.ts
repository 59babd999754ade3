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
import { isMine, playerOf, robotAt, shotsOf } from '../../rules/queries.ts';
import { hunterOf } from '../../rules/systems/hunter.ts';
import { playerFacing, playerSquare } from '../nearby.ts';
import { hasPlainRobots, playerLook, shotColour, shotLook } from './art.ts';
import type { Layers, DrawContext } from './draw-context.ts';
import { crowdGlide, glideOf, glideTo, shifted, trailGlide, type Glide } from './glide.ts';
import { drawPiece } from './pieces.ts';

/** With more squares in view than this, robots are too small to be worth a glow. */
const MOST_GLOWING = 4000;
/** More shots than this share the light of so many, or a volley would white the board out. */
const BRIGHT_SHOTS = 3;
/** The opacity of each piece of a shot's trail. */
const TRAIL = [0.8, 0.6, 0.4, 0.25, 0.12];
/** How far the player gets into something solid before bouncing back, in squares. */
const BUMP = 0.3;
const ORIGIN = { x: 0, y: 0 };

/** Adds the figures in view, with the light that they shed. Shots lie above robots. */
export function drawFigures(layers: Layers, context: DrawContext): void {
  const { world, palette, turn } = context;
  const square = playerSquare(world);
  drawRobots(layers, context);
  if (turn) drawPlayer(layers, context);
  else if (world.status === 'lost')
    layers.figures.add({ sprite: 'cross', ...middle(square), width: 0.6, tint: palette.danger });
  else if (onBoard(world, square)) drawPlayer(layers, context);
  else if (world.status === 'playing') pointOffBoard(layers.figures, context, square);
  drawHunter(layers, context);
  for (const shot of shotsOf(world)) drawShot(layers, context, shot);
}

/** Adds the robots in view. Without pieces they are all alike, and no entity need be looked up. */
function drawRobots(layers: Layers, context: DrawContext): void {
  const { world, area, palette } = context;
  const { robotSprite: sprite, robot: tint } = palette;
  const glow = area.width * area.height > MOST_GLOWING ? 0 : 0.45;
  forEachIn(world.robots, area, (square) => {
    if (!hasPlainRobots(world)) return drawRobot(layers, context, square);
    const glide = crowdGlide(context, square);
    const { x, y, fromX, fromY, hop } = glide;
    const phase = (square.x * 3 + square.y * 5) % 8;
    layers.figures.add({ sprite, x, y, fromX, fromY, tint, phase, hop, glow });
    if (glow) layers.pools.add({ shape: 'pool', ...glide, tint, radius: 1.35, strength: 0.2 });
  });
}

/** Adds the robot on a square, as the piece that it is. */
function drawRobot(layers: Layers, context: DrawContext, square: Point): void {
  const { world } = context;
  const robot = robotAt(world, square)!;
  const untracked = world.crowd ? crowdGlide : (): Glide => glideTo(square, STILL);
  drawPiece(
    layers,
    context,
    robot,
    trailGlide(context, world.serial[robot]) ?? untracked(context, square),
  );
}

/** The player's glide. A blocked step bounces back, and one who has not moved is where any hit came. */
function playerGlide(context: DrawContext): Glide {
  const { world, turn, round } = context;
  const cues = turn ? cuesOf(world) : [];
  const blocked = round === 0 && cues.find(({ type }) => type === 'blocked');
  if (blocked) return glideTo(blocked, opposite(playerFacing(world)), BUMP);
  const rest = cues.find(({ type }) => type === 'hit') ?? playerSquare(world);
  return trailGlide(context, world.serial[playerOf(world)]) ?? glideTo(rest, STILL);
}

/** Adds the player, with a pointer that shows the way of the next shot. After the round of a hit there is none. */
function drawPlayer({ figures, pools }: Layers, context: DrawContext): void {
  const { world, palette, turn, round = 0 } = context;
  if (turn?.timeline.cues().some((cue) => cue.what.type === 'hit' && cue.round < round)) return;
  const facing = playerFacing(world);
  const glide = playerGlide(context);
  figures.add({
    ...playerLook(facing, Boolean(glide.hop) && world.tick % 2 === 1),
    ...glide,
    glow: 0.6,
  });
  const pointer = { sprite: 'chevron', height: 0.25, rotation: angleOf(facing), hop: 0 };
  figures.add({ ...shifted(glide, along(ORIGIN, facing, 0.68)), ...pointer, tint: palette.safe });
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
  const glide = glideOf(context, hunter);
  figures.add({ sprite: 'hunter', ...glide, width: 1.1, fps: 3, glow: 1.4 });
  pools.add({ shape: 'pool', ...glide, tint: context.palette.hunter, radius: 3.2, strength: 0.45 });
}

/** Adds a shot with its trail, if it is in view. */
function drawShot({ figures, pools }: Layers, context: DrawContext, shot: number): void {
  const { world, area, palette } = context;
  const square = positionOf(world, shot);
  const { Shot } = world.components;
  if (!contains(area, square) || isMine(world, shot)) return; // descent/layer.ts draws a mine
  const glide = glideOf(context, shot);
  const tint = shotColour(palette, Shot.owner[shot]);
  const came = context.turn?.timeline.legsOf(world.serial[shot]).at(0)?.direction;
  drawTrail(figures, glide, came ?? Shot.heading[shot], tint);
  figures.add({ ...shotLook(Shot.owner[shot], Shot.heading[shot]), ...glide });
  const strength = 0.4 * Math.min(1, BRIGHT_SHOTS / shotsOf(world).length);
  pools.add({ shape: 'pool', ...glide, tint, radius: 1.7, strength });
}

/** The direction is the one that the shot came in, which on a mirror is not its heading. */
function drawTrail(batch: Batch, glide: Glide, direction: number, tint: string): void {
  const streak = { sprite: RECTANGLE, width: 0.11, rotation: angleOf(direction), tint, glow: 0 };
  TRAIL.forEach((alpha, i) => {
    const place = shifted(glide, along(ORIGIN, direction, -0.36 - i * 0.15));
    batch.add({ ...streak, ...place, height: 0.19 - i * 0.03, alpha });
  });
}
